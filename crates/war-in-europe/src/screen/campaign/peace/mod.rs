//! The Soviet Union short of Total War: the Pact, the Winter War and Limited War (38 to 40, 45).

mod log;

pub use self::log::describe;
use engine::screen::{Help, Section};

use crate::{Situation, campaign::peace::Question, screen::desk::Desk};

/// Returns whether the phase, or the topic in hand, was this subject's to lay out.
pub fn lay_out(_desk: &mut Desk) -> bool {
    false
}

pub fn add_orders(_desk: &mut Desk) {}

pub fn ask(_desk: &mut Desk, question: &Question) -> Help {
    match *question {}
}

pub fn sheets(_now: &Situation) -> Vec<(&'static str, Vec<Section>)> {
    Vec::new()
}
