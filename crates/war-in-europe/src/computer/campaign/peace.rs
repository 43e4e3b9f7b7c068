//! The Soviet Union short of Total War: the Pact, the Winter War and Limited War (38 to 40, 45).

use engine::computer::Character;

use crate::{Answer, Decision, Situation};

pub fn counsel(_now: &Situation, _decision: &Decision, _character: Character) -> Option<(Answer, &'static str)> {
    None
}
