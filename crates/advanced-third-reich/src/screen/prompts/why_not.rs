//! Why a hex that has been tapped cannot be chosen.

use engine::{Refusal, ensure};

use super::{building, phase, proposal, reach, war};
use crate::{
    Decision, Hex, Phase, Place, Question, Ruling, Service, Situation, Unit,
    air::{self, bases},
    combat::{attack, attrition, exploitation, overrun},
    deployment,
    economy::industry,
    land::{self, stacking},
    politics::diplomacy,
    redeployment,
    screen::desk::{Draft, Hand, Quest},
    sea::{invasion, voyage},
};

pub fn why_not(now: &Situation, decision: &Decision, draft: &Draft, hex: Hex) -> Ruling {
    let place = now.map.boxes.iter().find(|it| *it.1 == hex).map_or(Place::Hex(hex), |it| Place::Box(*it.0));
    match (&decision.question, draft) {
        (Question::Claim(pressure), _) => attrition::may_claim(now, pressure, hex),
        (Question::Retreat(..), _) => Err(Refusal::new("R16", "A unit retreats to an adjacent hex of its own camp")),
        (Question::Phase, Draft::Hand(hand)) if now.phase != Phase::Raiders => carry(now, hand, place, hex),
        (_, &Draft::Airbase(power, from)) => bases::may_place(now, power, from, hex),
        (_, &Draft::Industry(from)) => industry::check(now, from, Some(hex)),
        (_, Draft::Build(basket)) => building::may_place(now, basket, place),
        (_, Draft::Seeking(Quest::Landing)) => {
            invasion::may_invade(now, hex)?;
            Err(Refusal::new(
                "R27",
                "A landing needs a hostile shore, on a sea where your troops and fleets share a port",
            ))
        }
        (_, Draft::Seeking(Quest::Drop)) => {
            proposal::paratroops(now).try_for_each(|(unit, _)| attack::may_drop(now, unit, hex))
        }
        (_, Draft::Seeking(Quest::Raid)) => Err(Refusal::new(
            "R26",
            format!("A raid needs an enemy base within {} hexes of ready aircraft", air::MISSION_RANGE),
        )),
        (Question::Phase, Draft::Blank) => begin(now, place, hex),
        _ => Ok(()),
    }
}

/// With nothing in hand.
fn begin(now: &Situation, place: Place, hex: Hex) -> Ruling {
    let country = now.map.site(hex).country;
    match phase(now) {
        Phase::Diplomacy => country.map_or(Ok(()), |it| diplomacy::may_name(now, it)),
        Phase::Declarations => {
            let deeds = country.map(|it| war::deeds(now, it)).unwrap_or_default();
            ensure!(deeds.iter().all(|it| it.cost.is_err()), "9.22", "Tap the marked hex of that country");
            deeds.into_iter().try_for_each(|it| it.cost.map(drop))
        }
        Phase::Combat | Phase::ExploitationCombat => strike(now, hex),
        Phase::SetUp | Phase::Movement | Phase::Exploitation | Phase::Redeployment => {
            let mut here = now.units.iter().filter(|it| it.at == place);
            here.try_for_each(|unit| now.own(unit.id).and_then(|_| reach::may_lift(now, unit)))
        }
        _ => Ok(()),
    }
}

fn strike(now: &Situation, hex: Hex) -> Ruling {
    let Some(defender) = now.stack(hex).next() else { return Ok(()) };
    ensure!(!now.acting().contains(defender.nation()), "R15", "Tap the enemy hex first, and then choose the attackers");
    let near: Vec<_> = proposal::own_units(now).filter(|it| it.1.distance(hex) == 1).collect();
    ensure!(!near.is_empty(), "R15", "None of your units is next to {}", now.map.name(hex));
    near.iter().try_for_each(|(unit, _)| attack::check(now, &crate::Attack::on(hex, vec![unit.id])).map(drop))
}

fn carry(now: &Situation, hand: &Hand, place: Place, hex: Hex) -> Ruling {
    let units: Vec<Unit> = hand.units.iter().map(|&id| *now.unit(id)).collect();
    match (hand.force, phase(now)) {
        _ if place == hand.from => Ok(()),
        (Some((Service::Fleet, fleet)), Phase::Movement) if place.hex().is_some() => {
            voyage::check(now, &reach::passage(now, hand, fleet, hex)).map(drop)
        }
        (Some((service, force)), _) => {
            reach::may_base(now, &reach::reach_of(now, service, force)?, service, force, place)
        }
        (None, Phase::SetUp) => units.iter().try_for_each(|unit| deployment::may_post(now, unit.id, place)),
        (None, Phase::Redeployment) => units.iter().try_for_each(|unit| {
            redeployment::check(now, &redeployment::reach_of(now, unit.id)?, unit.id, place).map(drop)
        }),
        (None, phase) => {
            let Some((unit, from)) = units.first().zip(hand.from.hex()) else { return Ok(()) };
            if let Some(order) = proposal::overrun(now, &hand.units, hex).filter(|_| phase == Phase::Movement) {
                return overrun::check(now, &order).map(drop);
            }
            let last = now.map.by_land(hex).min_by_key(|it| it.distance(from)).unwrap_or(from);
            land::may_enter(now, unit.nation(), hex)?;
            land::step(now, unit, last, hex)?;
            if phase == Phase::Exploitation {
                stacking::check_room(now, &units, hex)?;
                let link = exploitation::LINK;
                return Err(Refusal::new(
                    "R15",
                    format!(
                        "Armour stops within {link} hexes of the breakthrough or of the chain, and within its move"
                    ),
                ));
            }
            stacking::check_company(now, &units, hex)?;
            let toll = land::DISENGAGING;
            Err(Refusal::new(
                "R10",
                format!("That is too far. Each hex costs 1, and leaving one next to enemy armour {toll} more"),
            ))
        }
    }
}
