//! Centres that change hands or are bombed, and what it takes to restore them (26.72, 27.33, 30.15, 30.81, 37.53).

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::{Event, placement};
use crate::{Arm, Asset, Cause, Country, Hex, Plan, Ruling, Side, Situation, Stock};

fn printed_centres(now: &Situation, hex: Hex) -> u16 {
    now.map.places.get(&hex).map_or(0, |place| u16::from(place.resources) + u16::from(place.manufacturing))
}

/// A side is about to take a hex.
pub(crate) fn capture(plan: &mut Plan, side: Side, hex: Hex) {
    if printed_centres(plan, hex) > 0 && plan.campaign.production.shut.get(&hex) != Some(&None) {
        plan.produce(Event::Shut { hex, until: None });
    }
    if plan.are_hostile(side, Side::Axis) && placement::can_be_lost(plan, hex) {
        plan.produce(Event::Disbanded { hex, on: true });
    }
    if plan.holds(Side::Soviet, hex) {
        let works = plan.stack(hex).filter(|unit| unit.arm() == Arm::ArmsCentre).map(|unit| unit.id).collect_vec();
        works.into_iter().for_each(|id| plan.destroy(id, Cause::Capture));
    }
}

/// As a cycle begins.
pub(super) fn review(plan: &mut Plan) {
    let shut = &plan.campaign.production.shut;
    let ready = shut.iter().filter(|(_, until)| until.is_some_and(|date| date <= plan.date)).map(|(&hex, _)| hex);
    let ready = ready.collect_vec();
    // 26.62: these must be paid for however the Axis comes by them, even by treaty.
    let is_enemys = |&hex: &Hex| plan.holds(Side::Allies, hex) && !shut.contains_key(&hex);
    let enemys = plan.map.hexes_of(|place| place.manufacturing).filter(is_enemys).collect_vec();
    ready.into_iter().for_each(|hex| plan.produce(Event::Reopened(hex)));
    enemys.into_iter().for_each(|hex| plan.produce(Event::Shut { hex, until: None }));
}

/// What the phasing player pays to restore a hex's centres, and the cycles that it takes.
pub fn terms(now: &Situation, hex: Hex) -> Ruling<(Vec<(Asset, u16)>, i16)> {
    let is_idle = now.campaign.production.shut.get(&hex) == Some(&None) && now.holds(now.player, hex);
    ensure!(is_idle, "26.72", "You hold no captured centre there that is still to be paid for");
    let centres = printed_centres(now, hex);
    match (now.player, now.map.site(hex).country) {
        // 26.67: 50 points for the two.
        (Side::Axis, Some(Country::Iraq)) => Ok((vec![(Asset::Production, 25 * centres)], 2)),
        (Side::Axis, _) => Ok((vec![(Asset::Production, 10 * centres)], 2)),
        (Side::Soviet, Some(Country::Ussr | Country::Rumania)) => {
            Ok((vec![(Asset::Personnel, centres), (Asset::Arms, 10 * centres)], 3))
        }
        _ => Err(Refusal::new("37.53", "Only the Caucasus and Ploesti give the Soviets oil")),
    }
}

/// The hexes that the phasing player could pay for.
pub fn idle(now: &Situation) -> Vec<Hex> {
    now.campaign.production.shut.keys().copied().filter(|&hex| terms(now, hex).is_ok()).collect()
}

pub(super) fn reopen(plan: &mut Plan, hex: Hex) -> Ruling {
    let ((costs, cycles), side) = (terms(plan, hex)?, plan.player);
    for &(pool, points) in &costs {
        let rule = if side == Side::Axis { "26.72" } else { "30.81" };
        ensure!(plan.stock(Stock::of(side, pool)) >= points, rule, "That takes {points} {pool} points");
    }
    costs.into_iter().for_each(|(pool, points)| plan.spend(Stock::of(side, pool), points, Cause::Choice));
    plan.produce(Event::Shut { hex, until: Some(plan.date.cycles_on(cycles)) });
    Ok(())
}
