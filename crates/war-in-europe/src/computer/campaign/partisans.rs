//! Partisan warfare (49 to 51).

use engine::computer::Character;

use crate::{Answer, Decision, Situation};

pub fn counsel(_now: &Situation, _decision: &Decision, _character: Character) -> Option<(Answer, &'static str)> {
    None
}
