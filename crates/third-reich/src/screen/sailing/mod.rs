//! The prompts and log lines of ships under way.

mod hits;
mod log;

use engine::{Refusal, screen::Sheet};
use geography::Hex;
pub use log::describe;

use super::desk::Desk;
use crate::{
    Situation,
    sailing::{Question, Target},
};

#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// The factors that have been picked, once the player has changed the suggestion.
    picked: Option<Vec<Target>>,
}

pub fn lay_out(desk: &mut Desk, question: &Question) {
    match question {
        Question::Hits(hits) => hits::assign(desk, hits),
    }
}

pub fn why_not(_desk: &Desk, _question: &Question, _hex: Hex) -> Result<(), Refusal> {
    Ok(())
}

pub fn sheets(_now: &Situation) -> Vec<Sheet> {
    Vec::new()
}
