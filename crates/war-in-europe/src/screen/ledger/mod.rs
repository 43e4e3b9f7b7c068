//! Plots, dice statistics and the odds calculator.

mod calculator;

use engine::screen::{Calculator, Ledger, Measure, Needs, Reading, Rolled};

use super::log::needs;
use crate::{Asset, Cause, Event, Nation, Position, Side, Trial, Unit, WarInEurope, Whereabouts, victory};

const OBJECTIVES: Measure = Measure { title: "Objectives", note: "Those held at the end of each turn." };
const STRENGTH: Measure = Measure { title: "Ground strength", note: "The printed strength of the units on the map." };
const UNSUPPLIED: Measure = Measure { title: "Out of supply", note: "Units, at the end of each turn." };
const AIR: Measure = Measure { title: "Air points", note: "On all fronts." };
const GROUND_LOSSES: Measure = Measure { title: "Ground losses", note: "The printed strength lost so far." };
const AIR_LOSSES: Measure = Measure { title: "Air losses", note: "Points lost so far." };

fn reading(measure: Measure, nation: Nation, value: impl Into<i32>) -> Reading {
    Reading { measure, nation: nation.livery(), value: value.into() }
}

fn strength(unit: &Unit) -> u8 {
    if unit.is_combat_unit() { unit.face().attack.max(unit.face().defence) } else { 0 }
}

/// Not so what is disbanded, re-formed, withdrawn or given up in a surrender.
fn is_a_casualty(cause: Cause) -> bool {
    use Cause::*;
    matches!(cause, Combat | Overrun | NoRetreat | ForcedMarch | Overstacking | AtSea | Evacuation | Stranded)
        || matches!(cause, AirCombat | Winter)
}

impl Ledger for WarInEurope {
    const PLOTS: &'static [Measure] = &[OBJECTIVES, STRENGTH, UNSUPPLIED, AIR, GROUND_LOSSES, AIR_LOSSES];

    fn calculator() -> Calculator {
        calculator::calculator()
    }

    fn rolls(&self, position: &Position, event: &Event) -> Vec<Rolled> {
        let rolled = |side: Side, kind, faces, hits_on| Rolled {
            seat: Some(self.seat_of(side).id.clone()),
            kind,
            faces,
            hits_on,
        };
        let kills_on = |points| Some(Needs::AtMost(self.charts.kills_on(points)));
        match *event {
            Event::Battle { die, .. } => vec![rolled(position.player, "Land", vec![die], None)],
            Event::Breakout { by, die, .. } => vec![rolled(by, "Land", vec![die], None)],
            Event::SeaStrike { by, die, .. } => vec![rolled(by, "Sea", vec![die], None)],
            Event::AirCombat { attacker, defender, ref attacks, ref replies, .. } => {
                let attacks = attacks.iter().map(|&(points, die)| rolled(attacker, "Air", vec![die], kills_on(points)));
                attacks.chain([rolled(defender, "Air", replies.clone(), kills_on(1))]).collect()
            }
            Event::Bombing(ref event) => {
                let rolls = super::campaign::bombing::rolls(&self.situation(position), event);
                rolls.into_iter().map(|(by, faces)| rolled(by, "Bombing", faces, None)).collect()
            }
            Event::Tried { trial, by, die, on } => {
                // A hit is what the roller hopes for, so stragglers and crashes are none.
                let (kind, hits_on) = match trial {
                    Trial::ForcedMarch(_) => ("Forced marches", None),
                    Trial::AirTransport => ("Air", None),

                    Trial::Vichy => ("Politics", None),
                    Trial::Fortify(_) => ("Fortifying", needs(on)),
                    Trial::NorthSea(_) | Trial::Intervention(_) | Trial::Escorts | Trial::SupplyRun => {
                        ("Sea", needs(on))
                    }
                    Trial::Italians(_) | Trial::Rally(_) | Trial::Siberia(_) | Trial::Uprising(_) => {
                        ("Politics", needs(on))
                    }
                };
                vec![rolled(by, kind, vec![die], hits_on)]
            }
            _ => Vec::new(),
        }
    }

    fn toll(&self, position: &Position, event: &Event) -> Option<Reading> {
        match *event {
            Event::Sent { unit, to: Whereabouts::Dead | Whereabouts::Gone, cause } if is_a_casualty(cause) => {
                position.find(unit).map(|unit| reading(GROUND_LOSSES, unit.nation(), strength(unit)))
            }
            Event::Reduced { unit, cause } if is_a_casualty(cause) => {
                let unit = position.find(unit)?;
                let left = unit.counter.back.map(|back| back.attack.max(back.defence))?;
                Some(reading(GROUND_LOSSES, unit.nation(), strength(unit).saturating_sub(left)))
            }
            Event::Stocked { stock, now, cause } if stock.asset == Asset::Air && is_a_casualty(cause) => {
                Some(reading(AIR_LOSSES, stock.nation, position.stock(stock).saturating_sub(now)))
            }
            _ => None,
        }
    }

    fn levels(&self, position: &Position) -> Vec<Reading> {
        let now = self.situation(position);
        let holders = victory::objectives(&now).into_iter().filter_map(|hex| now.holder(hex));
        let objectives = holders.map(|side| Reading { measure: OBJECTIVES, nation: side.livery(), value: 1 });
        let fielded = || now.units.iter().filter(|unit| unit.hex().is_some() && now.owner(unit).is_some());
        let starved =
            fielded().filter(|unit| unit.is(crate::Mark::Unsupplied)).map(|it| reading(UNSUPPLIED, it.nation(), 1));
        let air = now.stocks.iter().filter(|(stock, _)| stock.asset == Asset::Air);
        (objectives.chain(fielded().map(|unit| reading(STRENGTH, unit.nation(), strength(unit)))))
            .chain(starved)
            .chain(air.map(|(stock, &points)| reading(AIR, stock.nation, points)))
            .collect()
    }

    fn closes_turn(&self, position: &Position, event: &Event) -> Option<String> {
        (position.turn > 0 && matches!(event, Event::TurnBegan { .. })).then(|| format!("Turn {}", position.turn))
    }
}
