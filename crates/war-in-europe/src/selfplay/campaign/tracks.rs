//! The U-boat war, and all that comes and goes by the cycle record tracks (22, 23, U1, U2, W1, E1).

use rand::Rng;

use crate::{Answer, Decision, Event, Position, Situation};

pub fn at_random(_now: &Situation, _decision: &Decision, _rng: &mut impl Rng) -> Option<Answer> {
    None
}

pub fn audit(_now: &Situation, _before: &Position, _events: &[Event]) -> Result<(), String> {
    Ok(())
}
