//! Plots, dice statistics and the odds calculator.

use engine::screen::{Calculator, Field, FieldGroup, Ledger, Measure, Needs, Reading, Reckoned, Rolled};

use super::battle_board;
use crate::{
    Cause, Event, Global, Group, Kind, Position, Power, Profiles, Purpose, Unit,
    economy::income,
    odds::{Matchup, Theatre},
};

const INCOME: Measure =
    Measure { title: "Income", note: "The printed value of each power's land, in IPCs, as a round ends." };
const FORCES: Measure = Measure { title: "Forces", note: "The cost of each power's units, in IPCs, as a round ends." };
const LOSSES: Measure = Measure { title: "Losses", note: "The cost of the units lost so far, in IPCs." };

const UNITS: [(&str, Kind, bool); 16] = [
    ("Infantry", Kind::Infantry, false),
    ("Mech. inf.", Kind::Mechanized, false),
    ("Artillery", Kind::Artillery, false),
    ("Tanks", Kind::Tank, false),
    ("Fighters", Kind::Fighter, false),
    ("Tactical", Kind::Tactical, false),
    ("Bombers", Kind::Strategic, false),
    ("Submarines", Kind::Submarine, false),
    ("Transports", Kind::Transport, false),
    ("Destroyers", Kind::Destroyer, false),
    ("Cruisers", Kind::Cruiser, false),
    ("Carriers", Kind::Carrier, false),
    ("CV, damaged", Kind::Carrier, true),
    ("Battleships", Kind::Battleship, false),
    ("BB, damaged", Kind::Battleship, true),
    ("AAA", Kind::Aaa, false),
];

impl Global {
    fn worth(&self, Group(count, unit): Group) -> i32 {
        let kinds = unit.cargo.iter().map(|passenger| passenger.kind).chain([unit.kind]);
        i32::from(count) * kinds.map(|kind| i32::from(self.profiles.of(kind).cost)).sum::<i32>()
    }
}

impl Ledger for Global {
    const PLOTS: &'static [Measure] = &[INCOME, FORCES, LOSSES];

    fn calculator() -> Calculator {
        let side = |units: &[(&'static str, Kind, bool)], starts: [u8; 4]| {
            let field = |(index, &(label, ..)): (usize, &(_, _, _))| Field {
                label,
                start: starts.get(index).map_or(0, |&it| it),
                most: 99,
            };
            units.iter().enumerate().map(field).collect()
        };
        let toggle = |label, start| Field { label, start, most: 1 };
        let groups = vec![
            FieldGroup {
                name: "Attack",
                hint: "Cruisers and battleships with land units bombard.",
                fields: side(&UNITS[..15], [3, 0, 0, 2]),
            },
            FieldGroup { name: "Defence", hint: "", fields: side(&UNITS, [4, 0, 1, 0]) },
            FieldGroup {
                name: "Rules",
                hint: "",
                fields: vec![toggle("House rules", 1), toggle("Keep a land unit to the last", 0)],
            },
        ];
        Calculator { groups, reckon }
    }

    fn rolls(&self, _: &Position, event: &Event) -> Vec<Rolled> {
        let Event::Rolled { power, at, purpose, ref throws } = *event else { return Vec::new() };
        let kind = match purpose {
            Purpose::Flak | Purpose::Dogfight | Purpose::Bombing | Purpose::Rocket => "Air",
            Purpose::Convoy | Purpose::Research | Purpose::Breakthrough | Purpose::WarBonds => "Economy",
            _ if at.is_some_and(|at| at.is_sea()) => "Sea",
            _ => "Land",
        };
        let seat = Some(self.seating.seat(power).id.clone());
        let rolled = |it: &crate::Throw| Rolled {
            seat: seat.clone(),
            kind,
            faces: it.faces.clone(),
            hits_on: it.scores_on.map(Needs::AtMost),
        };
        throws.iter().map(rolled).collect()
    }

    fn toll(&self, _: &Position, event: &Event) -> Option<Reading> {
        let Event::Removed { groups, cause: Cause::Battle | Cause::NoLanding, .. } = event else { return None };
        let power = groups.first().map(|group| group.1.power).filter(|power| power.is_player())?;
        Some(Reading { measure: LOSSES, nation: power.livery(), value: groups.iter().map(|&it| self.worth(it)).sum() })
    }

    fn levels(&self, position: &Position) -> Vec<Reading> {
        let now = self.situation(position);
        let readings = Power::PLAYERS.into_iter().flat_map(|power| {
            let income = power.economies().map(|economy| income::of_land(&now, economy) as i32).sum();
            let forces = now.everywhere().filter(|it| it.1.1.power == power).map(|(_, group)| self.worth(group)).sum();
            [(INCOME, income), (FORCES, forces)].map(|(measure, value)| Reading {
                measure,
                nation: power.livery(),
                value,
            })
        });
        readings.collect()
    }

    fn closes_turn(&self, position: &Position, event: &Event) -> Option<String> {
        let closes = matches!(event, Event::TurnBegun { power: Power::Germany, .. } | Event::Ended(_));
        closes.then(|| format!("Round {}", position.round))
    }
}

fn reckon(values: &[u8]) -> Result<Reckoned, String> {
    let force = |power, first: usize, kinds: usize| -> Vec<Group> {
        let counts = UNITS[..kinds].iter().zip(values.iter().skip(first)).filter(|it| *it.1 > 0);
        counts
            .map(|(&(_, kind, damaged), &count)| Group(count.into(), Unit { damaged, ..Unit::new(power, kind) }))
            .collect()
    };
    let is_on = |index: usize| values.get(2 * UNITS.len() - 1 + index) == Some(&1);
    let forces = [force(Power::Germany, 0, UNITS.len() - 1), force(Power::Ussr, UNITS.len() - 1, UNITS.len())];
    let has = |is: fn(Kind) -> bool| forces.iter().flatten().any(|group| is(group.kind()));
    let theatre = if has(Kind::is_ship) && !has(Kind::is_land) { Theatre::Sea } else { Theatre::Amphibious };
    let profiles = Profiles::standard(is_on(0))?;
    let matchup = Matchup { keeps_a_land_unit: is_on(1), ..Matchup::staged(&profiles, theatre, forces)? };
    let odds = matchup.odds();
    Ok(Reckoned {
        headline: battle_board::figures(&matchup, &odds),
        board: battle_board::sheet("Battle".into(), &matchup, Some(&odds)),
    })
}
