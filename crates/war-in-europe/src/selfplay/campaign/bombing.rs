//! The strategic air war (24, 25).

use rand::Rng;

use crate::{Answer, Decision, Event, Position, Situation};

pub fn at_random(_now: &Situation, _decision: &Decision, _rng: &mut impl Rng) -> Option<Answer> {
    None
}

pub fn audit(_now: &Situation, _before: &Position, _events: &[Event]) -> Result<(), String> {
    Ok(())
}
