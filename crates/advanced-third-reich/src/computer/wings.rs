//! Where the computer bases its aircraft.

use itertools::Itertools;

use crate::{
    Detachment, Hex, Marker, Nation, Order, Service, Situation,
    air::{self, bases},
    combat::{attack::Battle, strength::Strengths, support},
    computer::{Staff, aims, survey::Survey},
    land::{self, bridgehead},
};

/// Within this many hexes of the fighting, aircraft reach it and the hexes behind it.
const NEAR: u32 = 2;

/// Less is better. A base is close to the fighting, and not where the enemy can walk in.
pub fn remoteness(survey: &Survey, focus: Hex, base: Hex) -> u32 {
    let is_exposed = !survey.is_offensive
        && survey.contact.to(base).is_some_and(|it| it <= 2)
        && !survey.lines.occupied.contains(base);
    base.distance(focus).max(if survey.is_offensive { NEAR } else { NEAR + 1 }) + 3 * u32::from(is_exposed)
}

/// An island fortress keeps its aircraft, and so does a front of their own.
pub fn is_spare(survey: &Survey, focus: Hex, base: Hex) -> bool {
    let is_fortress = land::fortress(survey.now, base) == Some(crate::Fortress::Permanent);
    !is_fortress && (base.distance(focus) <= 16 || survey.contact.to(base).is_none_or(|it| it > 5))
}

pub(super) fn stage<'a>(survey: &Survey<'a>, staff: &mut Staff<'a>) {
    let (now, Some(focus)) = (survey.now, survey.focus()) else { return };
    let wings = now.ready(survey.nations, Service::Air).filter_map(|it| Some((it, it.from.hex()?)));
    for (mut wing, base) in wings.filter(|it| is_spare(survey, focus, it.1)).sorted_by_key(|it| it.1.distance(focus)) {
        let (here, range) = (remoteness(survey, focus, base), air::range(now, survey.camp, [base], air::STAGING_RANGE));
        let is_better = |hex: &Hex| range.to(*hex).is_some() && remoteness(survey, focus, *hex) < here;
        let is_served = bases::of(&staff.plan, wing.nation, Service::Air)
            .filter(is_better)
            .any(|hex| hex.distance(focus) <= NEAR + 1 && bases::room(&staff.plan, Service::Air, hex) >= wing.factors);
        if !is_served && here > NEAR + 1 && wing.factors >= 3 && survey.is_strong() {
            let sites = focus.within(NEAR as u8 + 1).filter(is_better).filter(|&hex| survey.lines.held.contains(hex));
            open_airbase(staff, wing, focus, sites.sorted_by_key(|&hex| remoteness(survey, focus, hex)).collect());
        }
        let better = bases::of(&staff.plan, wing.nation, Service::Air).filter(is_better);
        for hex in better.sorted_by_key(|&hex| remoteness(survey, focus, hex)).collect_vec() {
            let force = Detachment { factors: wing.factors.min(bases::room(&staff.plan, Service::Air, hex)), ..wing };
            if force.factors > 0 && staff.give(Order::Base { service: Service::Air, force, to: hex.into() }) {
                wing.factors -= force.factors;
            }
        }
    }
}

/// With a spare counter, or else with the furthest that nothing needs.
fn open_airbase(staff: &mut Staff, wing: Detachment, focus: Hex, sites: Vec<Hex>) {
    let (plan, power) = (&staff.plan, staff.plan.lead(wing.nation));
    let idle = plan
        .airbases
        .iter()
        .filter(|&(&hex, &owner)| owner == power && bases::room(plan, Service::Air, hex) >= Service::Air.counter());
    let from = idle.map(|it| *it.0).filter(|hex| hex.distance(focus) > NEAR + 1).max_by_key(|hex| hex.distance(focus));
    let from = from.filter(|_| bridgehead::spare(plan, power, Marker::Airbase) == 0);
    sites.into_iter().any(|to| staff.give(Order::Airbase { power, from, to }));
}

/// A capital that it has just taken has all the support that can be flown, if that spoils the enemy's odds.
pub fn cover(now: &Situation, nation: Nation, battle: &Battle) -> Option<Vec<Detachment>> {
    let ((able, most), strengths) = (support::available(now, nation, battle), Strengths::of(now, battle));
    let air = Detachment::first(&able, most);
    let is_at_stake = aims::captured_capitals(now, now.camp(nation)).any(|hex| hex == battle.attack.target);
    (is_at_stake && !air.is_empty() && 2 * (strengths.defence + Detachment::total(&air)) > strengths.attack)
        .then_some(air)
}
