//! Plots, dice statistics and the odds calculator.

mod calculator;

use engine::screen::{Calculator, Ledger, Measure, Reading, Rolled};

use super::log::needs;
use crate::{AdvancedThirdReich, Cause, Event, Nation, Position, Service, Trial, victory};

const OBJECTIVES: Measure = Measure { title: "Objectives", note: "Those held at the end of each turn." };
const BRPS: Measure = Measure { title: "BRPs", note: "What is left at the end of each turn." };
const BASE: Measure = Measure { title: "BRP base", note: "It grows with what is left as a year ends." };
const STRENGTH: Measure = Measure { title: "Ground factors", note: "On the map, with each power's minor countries." };
const GROUND_LOSSES: Measure = Measure { title: "Ground losses", note: "Factors lost so far." };
const AIR_LOSSES: Measure = Measure { title: "Air losses", note: "Factors lost so far." };
const NAVAL_LOSSES: Measure = Measure { title: "Naval losses", note: "Factors lost so far." };

fn reading(measure: Measure, nation: Nation, value: impl Into<i32>) -> Reading {
    Reading { measure, nation: nation.livery(), value: value.into() }
}

/// Not so what is disbanded, or given up in a surrender.
fn is_a_casualty(cause: Cause) -> bool {
    use Cause::*;
    matches!(cause, Combat | Attrition | Isolation | Overstacking | Sinking | Displacement)
}

impl Ledger for AdvancedThirdReich {
    const PLOTS: &'static [Measure] = &[OBJECTIVES, BRPS, BASE, STRENGTH, GROUND_LOSSES, AIR_LOSSES, NAVAL_LOSSES];

    fn calculator() -> Calculator {
        calculator::calculator()
    }

    fn rolls(&self, position: &Position, event: &Event) -> Vec<Rolled> {
        let rolled = |by: Option<Nation>, kind, faces: &[u8], hits_on| {
            let seat = by.map(|by| self.seating.seat(position, position.commander(by)).id.clone());
            Rolled { seat, kind, faces: faces.into(), hits_on }
        };
        match *event {
            Event::Battle { by, die: Some(die), .. } => vec![rolled(Some(by), "Land", &[die], None)],
            Event::Attrition { by, die, .. } => vec![rolled(Some(by), "Attrition", &[die], None)],
            Event::Clash { service, nations: [first, second], ref dice, .. } => {
                let kind = if service == Service::Air { "Air" } else { "Sea" };
                [Some(first), Some(second), None]
                    .into_iter()
                    .zip(dice)
                    .map(|(by, &die)| rolled(by, kind, &[die], None))
                    .collect()
            }
            Event::Tried { trial, by, ref dice, .. } => {
                use Trial::*;
                let (by, kind) = match trial {
                    Overrun(_) => (Some(by), "Land"),
                    AirStrike { .. } => (Some(by), "Air"),
                    Interception { .. } => (Some(by), "Sea"),
                    Raiders { .. } | SubmarineHunt { .. } | AirDefence { .. } | Murmansk => {
                        (Some(by), "Strategic warfare")
                    }
                    ItalianFleet | Winter { .. } | IraqiRevolt => (Some(by), "Politics"),
                    Diplomacy(_) | Colony(_) => (None, "Politics"),
                };
                vec![rolled(by, kind, dice, needs(trial))]
            }
            _ => Vec::new(),
        }
    }

    fn toll(&self, position: &Position, event: &Event) -> Option<Reading> {
        match *event {
            Event::Sent { unit, to, cause } if !to.is_in_play() && is_a_casualty(cause) => position
                .find(unit)
                .map(|unit| reading(GROUND_LOSSES, position.lead(unit.nation()), unit.counter.strength)),
            Event::Shifted { group, to, cause, .. } if !to.is_in_play() && is_a_casualty(cause) => {
                let measure = if group.service == Service::Air { AIR_LOSSES } else { NAVAL_LOSSES };
                Some(reading(measure, position.lead(group.nation), group.factors))
            }
            _ => None,
        }
    }

    fn levels(&self, position: &Position) -> Vec<Reading> {
        let now = self.situation(position);
        let powers = Nation::MAJORS.into_iter().filter(|&power| now.is_standing(power)).flat_map(|power| {
            let (books, held) = (now.power(power), victory::objectives(&now, power.into()));
            [reading(OBJECTIVES, power, held), reading(BRPS, power, books.brps), reading(BASE, power, books.base)]
        });
        powers
            .chain(now.fielded().map(|(unit, _)| reading(STRENGTH, now.lead(unit.nation()), unit.counter.strength)))
            .collect()
    }

    fn closes_turn(&self, position: &Position, event: &Event) -> Option<String> {
        matches!(event, Event::Dawned(_)).then(|| position.turn.to_string())
    }
}
