//! The surrenders that only a campaign knows (42.38, 42.48, 43.48, 47.0).

use super::{CHARTERS, Charter, Fall, Milestone, is_britain_conquered, is_in_force, lands, points, reach, reached};
use crate::{
    Asset, Country, Event, Front, Hex, Nation, Plan, Region, Side, Situation, Unit,
    campaign::partisans,
    nations::surrender,
    places::{ANKARA, GLASGOW, LIVERPOOL, LONDON},
    supply,
};

/// 42.28: Italy holds on at this total.
pub const ITALY_HOLDS: u16 = 60;
/// 47.48: Turkey, as an ally of the Axis, outlasts the loss of Ankara at this total.
const TURKEY_HOLDS: u16 = 30;

/// 42.38, 42.48: whether the total is too low to keep an ally of the Axis in the war.
pub fn has_lost_heart(now: &Situation, nation: Nation) -> bool {
    is_in_force(now) && Charter::of(nation).is_some_and(|charter| points(now) < charter.deserts)
}

fn is_beaten(now: &Situation, charter: &Charter, side: Side) -> bool {
    let (nation, has_lost) = (charter.nation, |hex| now.is_occupied_against(side, hex));
    let is_home = |hex: Hex| now.map.site(hex).country == nation.home();
    let at_home = || now.army(side).filter(|&(_, hex)| is_home(hex)).map(|(unit, _)| unit);
    match charter.falls {
        Fall::AsUsual => false,
        Fall::Cities(cities) => cities.iter().copied().all(has_lost),
        Fall::Army => {
            let is_shaken = nation == Nation::Turkish && side == Side::Axis && points(now) < TURKEY_HOLDS;
            at_home().all(|unit| unit.nation() != nation) || is_shaken && has_lost(ANKARA)
        }
        Fall::Ports => {
            let mut ports = now.map.hexes_of(|place| place.port.is_some() && is_home(place.hex));
            let is_helping = |unit: &Unit| unit.nation() != nation && supply::is_supplied(now, unit);
            ports.all(|hex| !now.holds(side, hex)) && !at_home().any(is_helping)
        }
    }
}

/// At the end of a game turn.
pub(super) fn review(plan: &mut Plan) {
    for charter in &CHARTERS {
        let nation = charter.nation;
        let Some(side) = plan.side_of(nation).filter(|_| lands::is_fighting(plan, nation)) else { continue };
        match nation {
            // 47.38: the turn must have begun with both cities lost.
            Nation::Yugoslav if reached(plan, Milestone::YugoslaviaOverrun).is_some() => {
                plan.emit(Event::Surrendered { nation, date: plan.date });
                partisans::take_to_the_hills(plan);
            }
            _ if !is_beaten(plan, charter, side) => {}
            Nation::Yugoslav => reach(plan, Milestone::YugoslaviaOverrun),
            // 47.28
            Nation::Greek => {
                plan.emit(Event::Surrendered { nation, date: plan.date });
                let crete = plan.map.region(Region::Crete);
                surrender::remove(plan, nation, |_, unit| unit.hex().is_none_or(|hex| !crete.contains(hex)));
            }
            _ => surrender::disarm(plan, nation),
        }
    }
    if !is_britain_conquered(plan) && [LONDON, LIVERPOOL, GLASGOW].iter().all(|&hex| plan.occupies(Side::Axis, hex)) {
        conquer_britain(plan);
    }
}

/// 43.48
fn conquer_britain(plan: &mut Plan) {
    reach(plan, Milestone::BritainConquered);
    let nation = Nation::Commonwealth;
    surrender::remove(plan, nation, |now, unit| {
        unit.hex().is_some_and(|hex| now.map.is_in(hex, Country::GreatBritain))
    });
    surrender::drop_points(plan, |stock| {
        stock.nation == nation && stock.front == Some(Front::West) && stock.asset != Asset::AirTransport
    });
}
