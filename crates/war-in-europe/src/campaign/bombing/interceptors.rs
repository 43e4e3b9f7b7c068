//! The German air points that are kept back to defend the centres (24.5).

use std::collections::BTreeMap;

use engine::ensure;

use super::{Event, bases};
use crate::{
    Asset, Cause, Date, Front, Nation, Plan, Ruling, Side, Situation, Stock, air,
    campaign::{production::spiral, tracks},
    position::MOST_POINTS,
};

/// 24.0: the reinforcement marker brings the first bombers in the cycle after this.
const EVE_OF_BOMBING: Date = Date::new(1, 13, 42);
/// The latest turn before which a scenario has its first cycle.
const FIRST_CYCLE: u16 = 5;

fn tactical(front: Front) -> Stock {
    Stock::on(front, Nation::German, Asset::Air)
}

/// The percentage of a front's points that may intercept.
pub fn share(now: &Situation) -> u16 {
    now.charts.bombing.interceptors.on(now.date)
}

/// Italian points count toward the share, though only German ones can serve.
pub fn limit(now: &Situation, front: Front) -> u16 {
    let serving = now.campaign.bombing.interceptors_on(front);
    let all = u32::from(serving) + u32::from(air::strength(now, Side::Axis, front));
    let share = (all * u32::from(share(now)) / 100).min(MOST_POINTS.into()) as u16;
    share.min(serving + now.stock(tactical(front)))
}

/// Those that can fly. A collapsed economy grounds them (26.43).
pub fn ready(now: &Situation, front: Front) -> u16 {
    if now.campaign.production.collapsed { 0 } else { now.campaign.bombing.interceptors_on(front) }
}

pub(super) fn check(now: &Situation, points: &BTreeMap<Front, u16>) -> Ruling {
    for (&front, &points) in points {
        let most = limit(now, front);
        ensure!(points <= most, "24.5", "The {front} front can spare no more interceptors than {most}");
    }
    Ok(())
}

pub(super) fn assign(plan: &mut Plan, points: &BTreeMap<Front, u16>) {
    for front in Front::ALL {
        let (before, now) = (plan.campaign.bombing.interceptors_on(front), points.get(&front).copied().unwrap_or(0));
        if now != before {
            plan.spend(tactical(front), now.saturating_sub(before), Cause::Choice);
            plan.gain(tactical(front), before.saturating_sub(now), Cause::Choice);
            plan.emit(Event::Interceptors { front, now }.into());
        }
    }
}

/// All go back to their fronts.
pub(crate) fn stand_down(plan: &mut Plan) {
    assign(plan, &BTreeMap::new());
}

/// A scenario that opens with bombers at their bases has had no deployment (24.1 H). Its set-up lists every air point
/// as tactical, so the share is only drawn from them as the first cycle begins.
pub(super) fn muster(plan: &mut Plan) {
    let opening = &plan.scenario.position.campaign.bombing;
    if plan.turn <= FIRST_CYCLE && opening.interceptors.is_empty() && opening.bases.iter().any(|it| it.bombers > 0) {
        let shares = Front::ALL.into_iter().map(|front| (front, limit(plan, front))).collect();
        assign(plan, &shares);
    }
}

/// They can be rebuilt like any other air points (26.94).
pub(super) fn lose(plan: &mut Plan, front: Front, points: u16) {
    if points > 0 {
        let now = plan.campaign.bombing.interceptors_on(front).saturating_sub(points);
        plan.emit(Event::Interceptors { front, now }.into());
        spiral::salvage(plan, Nation::German, points);
    }
}

/// The Axis is asked only once bombers could come in the next cycle.
pub(super) fn has_business(now: &Situation) -> bool {
    let are_bombers_due = bases::force(now)[0] > 0 || tracks::reinforcement_date(now) >= EVE_OF_BOMBING;
    let is_threatened = are_bombers_due && bases::open(now).next().is_some();
    !now.campaign.bombing.interceptors.is_empty() || is_threatened && Front::ALL.iter().any(|&it| limit(now, it) > 0)
}
