//! Random orders and invariants of a campaign, by subject.

mod bombing;
mod partisans;
mod peace;
mod politics;
mod production;
mod tracks;

use rand::Rng;

use crate::{Answer, Decision, Event, Position, Situation};

pub fn at_random(now: &Situation, decision: &Decision, rng: &mut impl Rng) -> Option<Answer> {
    [
        peace::at_random,
        politics::at_random,
        tracks::at_random,
        bombing::at_random,
        production::at_random,
        partisans::at_random,
    ]
    .into_iter()
    .find_map(|at_random| at_random(now, decision, rng))
}

pub fn audit(now: &Situation, before: &Position, events: &[Event]) -> Result<(), String> {
    [peace::audit, politics::audit, tracks::audit, bombing::audit, production::audit, partisans::audit]
        .into_iter()
        .try_for_each(|audit| audit(now, before, events))
}
