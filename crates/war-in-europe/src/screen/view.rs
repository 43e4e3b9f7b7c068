//! The pieces on the board, and what stands beside it.

use std::{cmp::Reverse, collections::BTreeMap};

use engine::screen::{Counter, Holding, Presence, Stack, Symbol, Track, TrackBox, View};
use itertools::Itertools;
use strum::IntoEnumIterator;

use super::{
    counted,
    counters::{self, PLAIN},
    front, space, spaces,
};
use crate::{
    Country, Hex, Mark, Nation, Phase, Side, Situation, Unit, Weather, Whereabouts,
    campaign::cycle::{self, Stage},
};

/// Markers are told from units, and from each other, by kinds above every unit's id.
const FIRST_MARKER: u32 = 1 << 16;
/// All of a campaign's turns would bury the other tracks.
const CAMPAIGN_TURNS_SHOWN: usize = 20;

pub fn view(now: &Situation) -> View {
    View {
        stacks: stacks(now),
        holdings: Side::ALL.into_iter().filter_map(|side| holding(now, side)).collect(),
        theatres: front::theatres(now),
        headline: headline(now),
        treasuries: super::campaign::treasuries(now),
        tracks: [turns(now)].into_iter().chain(stages(now)).chain([phases(now)]).collect(),
        ..View::default()
    }
}

fn stacks(now: &Situation) -> Vec<Stack> {
    let empty = |hex| Stack { space: space(hex), counters: Vec::new(), beside: Vec::new(), presences: Vec::new() };
    let mut stacks = BTreeMap::new();
    let rank = |unit: &Unit| {
        (is_storming(now, unit), Reverse((unit.is_combat_unit(), unit.face().attack.max(unit.face().defence))))
    };
    for (hex, unit) in now.units.iter().filter_map(|unit| Some((unit.hex()?, unit))).sorted_by_key(|it| rank(it.1)) {
        let stack = stacks.entry(hex).or_insert_with(|| empty(hex));
        let counter = counters::counter(unit);
        let has_fought = now.phase == Phase::Combat && unit.is(Mark::Attacked);
        let pile = if is_storming(now, unit) { &mut stack.beside } else { &mut stack.counters };
        pile.push(Counter { spent: counter.spent || has_fought, ..counter });
        stack.presences.push(Presence { kind: unit.id.0.into(), amount: 1 + u32::from(unit.can_form_battlegroup()) });
    }
    for (hex, marker) in markers(now).into_iter().chain(super::campaign::production::markers(now)) {
        let stack = stacks.entry(hex).or_insert_with(|| empty(hex));
        let kind = FIRST_MARKER + 64 * hex.index() as u32 + marker.symbol as u32;
        stack.presences.push(Presence { kind, amount: 0 });
        stack.beside.push(marker);
    }
    stacks.into_values().collect()
}

/// It has landed or dropped on the enemy, whom it must not hide.
fn is_storming(now: &Situation, unit: &Unit) -> bool {
    let is_defended = |hex| now.stack(hex).any(|other| now.owner(other) != now.owner(unit));
    unit.is_assaulting() && unit.hex().is_some_and(is_defended)
}

fn markers(now: &Situation) -> Vec<(Hex, Counter)> {
    let forts = now.forts.iter().map(|(&hex, until)| {
        let label = until.map_or("Fortification".into(), |turn| format!("Fortification, unfinished until turn {turn}"));
        (hex, Counter { spent: until.is_some(), ..counters::marker(Side::Axis.livery(), Symbol::Fortress, label) })
    });
    let ruins = now.ruins.iter().map(|&hex| (hex, counters::marker(PLAIN, Symbol::Fortress, "Ruined fortification")));
    let raids = Side::ALL.into_iter().flat_map(|side| {
        let label = format!("Interdicted by the {}", side.name());
        let marker = counters::marker(side.livery(), Symbol::TacticalBomber, label);
        now.interdiction[side].iter().map(move |&hex| (hex, marker.clone()))
    });
    let beachheads = now.beachheads.iter().map(|(&hex, beachhead)| {
        let label = format!("Beachhead of {}", counted(beachhead.points, "point"));
        let marker = counters::marker(beachhead.side.livery(), Symbol::Beachhead, label);
        (hex, Counter { figures: beachhead.points.to_string(), ..marker })
    });
    let ports = now.suppressed.iter().map(|&hex| (hex, counters::marker(PLAIN, Symbol::Bomber, "Suppressed port")));
    forts
        .chain(ruins)
        .chain(raids)
        .chain(beachheads)
        .chain(ports)
        .chain(super::campaign::bombing::markers::all(now))
        .collect()
}

/// The nation whose land, or colony, the map prints a country as.
fn sovereign(country: Country) -> Option<Nation> {
    use Country::*;
    match country {
        Albania | Libya | Rhodes => Some(Nation::Italian),
        Morocco | Algeria | Tunisia | LevantStates => Some(Nation::French),
        Egypt | Palestine | TransJordan | Iraq | Cyprus | Malta | Gibraltar => Some(Nation::Commonwealth),
        _ => Nation::iter().find(|nation| nation.home() == Some(country)),
    }
}

fn holding(now: &Situation, side: Side) -> Option<Holding> {
    let mut taken = now.control[side].clone();
    taken.keep_only(&now.scenario.area);
    let is_own = |&country: &Country| sovereign(country).and_then(|nation| now.side_of(nation)) == Some(side);
    Country::iter().filter(is_own).for_each(|country| taken.remove_all(now.map.country(country)));
    (!taken.is_empty()).then(|| Holding { livery: side.livery(), spaces: spaces(taken.iter()) })
}

fn headline(now: &Situation) -> Vec<String> {
    let turn = if now.turn == 0 { "Set-up".into() } else { format!("Turn {} of {}", now.turn, now.scenario.turns) };
    vec![turn, format!("{} {} ({})", now.date.month(), now.date.year(), now.date), now.weather().to_string()]
}

fn turns(now: &Situation) -> Track {
    let arrivals = now.units_of(now.player).filter_map(|unit| match unit.at {
        Whereabouts::Due { turn, .. } => Some(turn),
        _ => None,
    });
    let arrivals = arrivals.counts();
    let turn = |turn: u16| TrackBox {
        label: match now.charts.weather_on(now.scenario.begins.after(turn - 1)) {
            Weather::Clear => turn.to_string(),
            weather => format!("{turn} {weather}"),
        },
        marker: arrivals.get(&turn).map(|count| (now.player.livery(), format!("+{count}"))),
        current: turn == now.turn,
    };
    let note = "A turn is a week. A marker counts the reinforcements of the player on the move.".into();
    let first = if now.is_campaign() { now.turn.max(1) } else { 1 };
    let shown = if now.is_campaign() { CAMPAIGN_TURNS_SHOWN } else { usize::MAX };
    Track { name: "Turn", note, boxes: (first..=now.scenario.turns).take(shown).map(turn).collect() }
}

fn stages(now: &Situation) -> Option<Track> {
    let stage = |(side, stage): (Side, Stage)| TrackBox {
        label: stage.name().into(),
        marker: Some((side.livery(), String::new())),
        current: (now.player, now.phase) == (side, Phase::Cycle(stage)),
    };
    let boxes = cycle::stages(now.form()).filter(|&(_, stage)| stage != Stage::Record).map(stage).collect();
    let note =
        format!("It comes before the first week of every four. The next is {}.", now.date.cycles_on(1).as_cycle());
    now.is_campaign().then_some(Track { name: "Strategic cycle", note, boxes })
}

fn phases(now: &Situation) -> Track {
    use Phase::*;
    let current = match now.phase {
        AirCombat | PortSuppression => AirCommitment,
        Fortification => Combat,
        phase => phase,
    };
    let phase = |phase: Phase| TrackBox { label: phase.name().into(), marker: None, current: phase == current };
    let boxes = [AirCommitment, Reinforcement, Movement, Rail, Sea, Air, Combat, Mechanized, Interdiction].map(phase);
    Track { name: "Phase", note: "A phase with nothing to do passes by itself.".into(), boxes: boxes.into() }
}
