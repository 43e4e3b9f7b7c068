//! The units that are not on the map, and those that must leave it.

use engine::screen::{Counter, Section};
use itertools::Itertools;

use super::filled;
use crate::screen::capitalised;
use crate::{
    Date, Mark, Nation, Script, Side, Situation, Unit, UnitId, Whereabouts,
    nations::east,
    reinforcement::{arrival, replacement},
    screen::{
        counters,
        terms::{self, adjective, count, list},
    },
};

/// Each kind of unit once, as it would be on the map, with how many there are.
fn kinds<'a>(units: impl IntoIterator<Item = &'a Unit>) -> impl Iterator<Item = (usize, Unit)> {
    let kinds = units.into_iter().map(|unit| (unit.counter, unit.is(Mark::Reduced))).sorted().dedup_with_count();
    kinds.map(|(number, (counter, is_reduced))| {
        let mut unit = Unit::new(UnitId(0), counter, Whereabouts::Gone);
        unit.marks.set(Mark::Reduced, is_reduced);
        (number, unit)
    })
}

fn piles<'a>(units: impl IntoIterator<Item = &'a Unit>) -> impl Iterator<Item = (Counter, String)> {
    kinds(units).map(|(number, unit)| (counters::counter(&unit), format!("× {number}")))
}

fn roll_call<'a>(units: impl IntoIterator<Item = &'a Unit>) -> String {
    kinds(units).map(|(number, unit)| format!("{number} × {unit}")).join("; ")
}

pub fn due(now: &Situation) -> Vec<Section> {
    let sides = now.scenario.players.iter().copied().map(Some).chain([None]);
    let sections = sides.map(|side| {
        let arrivals = now.units.iter().filter(|unit| now.owner(unit) == side).filter_map(|unit| {
            let Whereabouts::Due { turn, .. } = unit.at else { return None };
            let entry = arrival::place(now, unit).unwrap_or("home cities");
            Some(((turn.max(now.turn), entry), unit)).filter(|_| turn <= now.scenario.turns)
        });
        let arrivals = arrivals.sorted_by_key(|(key, _)| *key).collect_vec();
        let rows = arrivals.chunk_by(|one, other| one.0 == other.0).map(|party| {
            let (turn, entry) = party[0].0;
            let when = if turn == now.turn { "Now".into() } else { capitalised(terms::turn(now, turn)) };
            [when, roll_call(party.iter().map(|(_, unit)| *unit)), capitalised(entry)]
        });
        Section::new(side.map_or("Not yet at war", Side::name)).columns(["Due", "Units", "Entry"]).rows(rows)
    });
    filled(sections, Some(&now.scenario.provenance))
}

pub fn away(now: &Situation) -> Vec<Section> {
    let sections = now.scenario.players.iter().map(|&side| {
        let is_away =
            |unit: &&Unit| unit.is_alive() && !matches!(unit.at, Whereabouts::Hex(_) | Whereabouts::Due { .. });
        let away = now.units_of(side).filter(is_away).map(|unit| (terms::whereabouts(now, unit.at), unit));
        let away = away.sorted_by(|one, other| one.0.cmp(&other.0)).collect_vec();
        let rows = away.chunk_by(|one, other| one.0 == other.0);
        Section::new(side.name())
            .rows(rows.map(|party| [capitalised(&party[0].0), roll_call(party.iter().map(|it| it.1))]))
    });
    filled(sections, None)
}

pub fn lost(now: &Situation) -> Vec<Section> {
    let sections = now.scenario.players.iter().flat_map(|&side| {
        let dead = now.units_of(side).filter(|unit| unit.at == Whereabouts::Dead);
        // 18.17
        let (open, lost): (Vec<_>, Vec<_>) =
            dead.partition(|unit| unit.counter.back.is_none() && replacement::price(unit).is_some());
        let section = |what: &str, units: Vec<&Unit>| {
            Section::new(format!("{}, {what}", count(units.len(), &format!("{} unit", adjective(side)))))
                .counters(piles(units))
        };
        [section("which replacements can rebuild", open), section("lost for good", lost)]
    });
    filled(sections, None)
}

pub fn withdrawals(now: &Situation) -> Vec<Section> {
    if !now.script().is_eastern() {
        return Vec::new();
    }
    let is_ahead = |date: &Date| *date > now.date && *date < now.scenario.begins.after(now.scenario.turns);
    let is_fielded = |nation| now.army(Side::Axis).any(|(unit, _)| unit.nation() == nation);
    let germans = east::next_withdrawal(now).map(|(date, demand)| {
        let owed =
            demand.0.iter().dedup_with_count().map(|(units, strength)| format!("{units} of strength {strength}"));
        match list(owed) {
            owed if owed.is_empty() => (date, "Enough German units have left by the west edge (E2.22).".into()),
            owed => (date, format!("German units must have left by the west edge: {owed}, or stronger (E2.22).")),
        }
    });
    let air =
        east::AIR_WITHDRAWALS.map(|date| (date, format!("{} German air points leave (E2.21).", east::AIR_WITHDRAWN)));
    let allies = [
        (Nation::Italian, east::ITALIAN_RECALL, "Every Italian unit is withdrawn (E2.21)."),
        (Nation::Hungarian, east::HUNGARIAN_RECALL, "Hungarian units outside Hungary are withdrawn (42.39)."),
    ];
    let allies = allies.into_iter().filter(|it| is_fielded(it.0)).map(|(_, date, text)| (date, text.to_owned()));
    let dated = germans.into_iter().chain(air).chain(allies).filter(|(date, _)| is_ahead(date)).sorted();

    let exits = [Side::Soviet, Side::Axis].into_iter().filter(|_| now.is_standard(Script::ArmyGroupCenter));
    let sections = [
        Section::new("Owed by the Axis").rows(dated.map(|(date, text)| [format!("As {date} begins"), text])),
        Section::new("Strength sent off the west edge")
            .text("The Axis gets no replacements while it has sent less than the Soviets (S9.51).")
            .rows(exits.map(|side| [side.name().to_owned(), east::exited(now, side).to_string()])),
    ];
    let source = engine::Provenance::Given("The dates and strengths are those of its rules.".into());
    filled(sections, Some(&source))
}
