//! The computer's decisions in a campaign, by subject.

mod bombing;
mod partisans;
mod peace;
mod politics;
mod production;
mod tracks;

use engine::computer::Character;

use crate::{Answer, Decision, Situation};

/// An answer and its reason. The decision is put again after each, until no subject has anything more to do.
pub fn counsel(now: &Situation, decision: &Decision, character: Character) -> Option<(Answer, &'static str)> {
    [politics::counsel, tracks::counsel, bombing::counsel, production::counsel, partisans::counsel, peace::counsel]
        .into_iter()
        .find_map(|counsel| counsel(now, decision, character))
}
