//! Political points, and each nation's entry into the war and exit from it (36, 41 to 43, 47, 48).

use engine::computer::Character;

use crate::{Answer, Decision, Situation};

pub fn counsel(_now: &Situation, _decision: &Decision, _character: Character) -> Option<(Answer, &'static str)> {
    None
}
