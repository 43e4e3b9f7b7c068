//! German and Soviet production (26 to 32).

mod log;
mod planner;
mod reports;
mod sites;
mod words;

pub use self::{
    log::describe,
    reports::sheets,
    sites::{add_orders, idle_marker, inspect, markers},
};
use crate::{
    Phase,
    campaign::{cycle::Stage, production},
    screen::desk::{Desk, Topic},
};

/// Returns whether the phase, or the topic in hand, was this subject's to lay out.
pub fn lay_out(desk: &mut Desk) -> bool {
    let is_stage =
        desk.now.phase == Phase::Cycle(Stage::Production) && production::has_economy(desk.now, desk.now.player);
    match desk.draft.topic {
        Topic::LendLease => sites::lend_lease(desk),
        Topic::More if is_stage => sites::centres(desk),
        Topic::Disbanding if is_stage => sites::disband(desk),
        _ if is_stage => planner::lay_out(desk),
        _ => return false,
    }
    true
}
