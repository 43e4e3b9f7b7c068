//! The Soviet Union short of Total War: the Pact, the Winter War and Limited War (38 to 40, 45).

use rand::Rng;

use crate::{Answer, Decision, Event, Position, Situation};

pub fn at_random(_now: &Situation, _decision: &Decision, _rng: &mut impl Rng) -> Option<Answer> {
    None
}

pub fn audit(_now: &Situation, _before: &Position, _events: &[Event]) -> Result<(), String> {
    Ok(())
}
