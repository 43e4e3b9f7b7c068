//! The U-boat war, and all that comes and goes by the cycle record tracks (22, 23, U1, U2, W1, E1).

mod state;

use serde::{Deserialize, Serialize};
pub use state::*;

use crate::{Action, Plan, Position, Ruling, Side, Situation};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tables {}

const MOST_OWED: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {}

#[derive(Clone, Debug)]
pub enum Routine {}

#[derive(Clone, Debug)]
pub enum Roll {}

impl Tables {
    pub(crate) fn validate(&self) -> Result<(), String> {
        Ok(())
    }
}

impl Event {
    pub(crate) fn apply(&self, _position: &mut Position) {
        match *self {}
    }
}

impl Command {
    pub(crate) fn give(&self, _plan: &mut Plan) -> Ruling {
        match *self {}
    }
}

impl Question {
    pub(crate) fn judge(&self, _plan: &mut Plan, _side: Side, _action: &Action) -> Ruling {
        match *self {}
    }

    pub(crate) fn usual(&self, _now: &Situation, _side: Side) -> Action {
        match *self {}
    }
}

impl Routine {
    pub(crate) fn run(self, _plan: &mut Plan) {
        match self {}
    }
}

impl Roll {
    pub(crate) fn read(self, _plan: &mut Plan, _faces: &[u8]) {
        match self {}
    }
}

pub(super) fn open(_plan: &mut Plan) {}

pub(super) fn has_business(_now: &Situation) -> bool {
    false
}

pub(super) fn usual(_now: &Situation) -> Option<Action> {
    None
}

pub(super) fn close(_plan: &mut Plan) {}
