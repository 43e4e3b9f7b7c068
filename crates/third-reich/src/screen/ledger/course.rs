//! What is plotted over the course of a game.

use engine::screen::{Measure, Reading};

use crate::{
    Berth, Cause, Event, Nation, Nations, Place, Position, Post, Scenario, Situation, screen::counters::livery,
    victory::tables,
};

const BRPS: Measure = Measure { title: "BRPs", note: "The stockpile at the end of each turn." };
const OBJECTIVES: Measure = Measure { title: "Objectives", note: "Those that count toward victory." };
const GROUND: Measure =
    Measure { title: "Ground losses", note: "Steps lost so far. A minor ally counts with its major." };
const AIR: Measure = Measure { title: "Air losses", note: "Factors lost so far." };
const NAVAL: Measure = Measure { title: "Naval losses", note: "Factors sunk so far." };

pub const PLOTS: [Measure; 5] = [BRPS, OBJECTIVES, GROUND, AIR, NAVAL];

pub fn levels(now: &Situation) -> Vec<Reading> {
    let reading = |measure, nation, value| Reading { measure, nation: livery(nation), value };
    let treasuries = now.powers.iter().filter(|(nation, _)| nation.is_major() || !now.scenario.whole_war);
    let mut levels: Vec<_> =
        treasuries.filter_map(|(&nation, power)| Some(reading(BRPS, nation, power.economy?.stockpile))).collect();
    if now.scenario.objectives.is_empty() && now.scenario.whole_war {
        let held = |major: Nation| reading(OBJECTIVES, major, tables::objectives(now, major.into()).into());
        levels.extend(
            Nations::ALL
                .majors()
                .filter(|&it| now.powers.contains_key(&it) || now.map.has(it.home_theatre()))
                .map(held),
        );
    }
    let holders = now.scenario.objectives.iter().filter_map(|&hex| now.controller(hex));
    levels.extend(holders.map(|holder| reading(OBJECTIVES, bloc(now.scenario, now, holder), 1)));
    levels
}

/// The nation whose line a minor's fortunes go on: its major, if the scenario has that in play.
fn bloc(scenario: &Scenario, position: &Position, nation: Nation) -> Nation {
    let major = position.power(nation).controller;
    major.filter(|&major| scenario.whole_war || position.power(major).economy.is_some()).unwrap_or(nation)
}

pub fn loss(scenario: &Scenario, position: &Position, event: &Event) -> Option<Reading> {
    let (measure, nation, amount, cause) = match *event {
        Event::Flipped { unit, reduced: true, cause } => {
            (GROUND, position.units.get(usize::from(unit.0))?.nation, 1, cause)
        }
        Event::Placed { unit, place: Place::Pool | Place::PoolFrom(_) | Place::Lost, cause } => {
            let unit = position.units.get(usize::from(unit.0))?;
            (GROUND, unit.nation, 1 + u8::from(unit.can_be_reduced()), cause)
        }
        Event::AirMoved { squadron, to: Post::Pool | Post::PoolFrom(_), cause } => {
            (AIR, squadron.nation(), squadron.factors, cause)
        }
        Event::ShipsMoved { flotilla, to: Berth::Pool | Berth::PoolFrom(_) | Berth::Lost, cause } => {
            (NAVAL, flotilla.nation, flotilla.factors, cause)
        }
        _ => return None,
    };
    is_a_casualty(cause).then(|| Reading {
        measure,
        nation: livery(bloc(scenario, position, nation)),
        value: amount.into(),
    })
}

/// Not so what is disbanded, interned or given up in a surrender.
fn is_a_casualty(cause: Cause) -> bool {
    use Cause::*;
    matches!(cause, Battle | NoRetreat | FailedDrop | Overstacking | Isolation | AirBattle | Strafing | Overrun)
        || matches!(cause, NoBase | Raiding | NavalBattle | Landing | NoPort | Bombing | Scuttling | Kamikaze)
}
