//! The random player's part in political markers, and what must hold of them.

use rand::Rng;

use super::random::Player;
use crate::{
    Action, Situation,
    markers::{Event, Question},
};

pub fn action(_player: &mut Player<impl Rng>, question: &Question) -> Option<Action> {
    match *question {}
}

pub fn audit(_now: &Situation) -> Result<(), String> {
    Ok(())
}

pub fn feat(_event: &Event) -> Option<&'static str> {
    None
}
