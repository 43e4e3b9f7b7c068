//! The prompts, log lines and sheets of political markers.

use engine::{
    Refusal,
    screen::{LogLine, Sheet},
};
use geography::Hex;

use super::desk::Desk;
use crate::{
    Situation,
    markers::{Event, Question},
};

#[derive(Clone, Debug, Default)]
pub struct Draft {}

pub fn lay_out(_desk: &mut Desk, question: &Question) {
    match *question {}
}

pub fn why_not(_desk: &Desk, question: &Question, _hex: Hex) -> Result<(), Refusal> {
    match *question {}
}

pub fn describe(_now: &Situation, _event: &Event) -> Option<LogLine> {
    None
}

pub fn sheets(_now: &Situation) -> Vec<Sheet> {
    Vec::new()
}
