//! The U-boat war, and all that comes and goes by the cycle record tracks (22, 23, U1, U2, W1, E1).

use engine::computer::Character;

use crate::{Answer, Decision, Situation};

pub fn counsel(_now: &Situation, _decision: &Decision, _character: Character) -> Option<(Answer, &'static str)> {
    None
}
