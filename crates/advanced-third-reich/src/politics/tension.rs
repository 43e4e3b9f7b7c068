//! The tension that brings the US into the war.

use engine::ensure;

use crate::{
    Nation::{self, UnitedStates},
    Plan, Ruling, Side, Situation,
    politics::diplomacy::{is_open, is_played, update},
};

pub const EACH_TURN: i32 = 2;

pub(crate) fn strain(plan: &mut Plan, more: i32) {
    if is_played(plan) && is_open(plan, UnitedStates) {
        update(plan, |diplomacy| diplomacy.tension = (diplomacy.tension + more).clamp(0, 99));
    }
}

pub(crate) fn provoke(plan: &mut Plan, by: Nation, on: Nation) {
    match (by.side(), on.is_major()) {
        (Side::Axis, true) => strain(plan, 3),
        (Side::Axis, false) => strain(plan, 1),
        (Side::Allies, _) => strain(plan, -2),
    }
}

pub(crate) fn alarm(plan: &mut Plan, fallen: Nation) {
    strain(plan, if fallen.side() == Side::Allies { 3 } else { -3 });
}

pub fn may_america_fight(now: &Situation) -> Ruling {
    let chart = &now.charts.diplomacy;
    match chart.fixed_dates.get(&UnitedStates).filter(|_| now.format.fixed_dates) {
        Some(&turn) => ensure!(now.turn >= turn, "R59", "The US stays out of the war until {turn}"),
        None => ensure!(
            now.diplomacy.tension >= chart.us_tension.into(),
            "R59",
            "The US stays out until tension reaches {}. It is at {}",
            chart.us_tension,
            now.diplomacy.tension
        ),
    }
    Ok(())
}
