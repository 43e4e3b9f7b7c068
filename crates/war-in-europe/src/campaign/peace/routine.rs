//! The phases in which the Soviet Union, at Peace, has nothing to decide.

use engine::ensure;

use super::is_at_peace;
use crate::{Front, Nation, Phase, Plan, Routine, Ruling, Side, Situation, Tally, air};

/// Whether it is the Soviets who play, at Peace and with no neutral's war to fight.
pub fn is_quiet(now: &Situation) -> bool {
    now.player == Side::Soviet
        && is_at_peace(now)
        && now.army(Side::Soviet).all(|(unit, _)| unit.nation() == Nation::Soviet)
}

/// Whether a phase passes by itself, whatever could be done in it.
pub fn is_idle(now: &Situation) -> bool {
    is_resting(now) || matches!(now.phase, Phase::AirCommitment | Phase::Interdiction) && is_quiet(now)
}

pub fn is_resting(now: &Situation) -> bool {
    now.tally(Tally::Resting) > 0 && now.phase.is_in_player_turn()
}

pub(super) fn may_rest(now: &Situation) -> Ruling {
    let is_allowed = now.player == Side::Soviet && is_at_peace(now) && now.phase.is_in_player_turn();
    ensure!(is_allowed, "4.2", "Only the Soviets, at Peace, pass their whole turn");
    Ok(())
}

pub(super) fn rest(plan: &mut Plan) {
    plan.count(Tally::Resting, 1);
    plan.then(Routine::Close);
}

/// 45.23: seven points must fly ground missions, and with no enemy the rest have nothing else to do.
pub(super) fn ground_aircraft(plan: &mut Plan) {
    let ground = air::commitment::available(plan, Side::Soviet, Front::East, &[]);
    if is_quiet(plan) && ground > 0 {
        air::refit(plan, Side::Soviet, Front::East, |missions| missions.ground = ground);
    }
}
