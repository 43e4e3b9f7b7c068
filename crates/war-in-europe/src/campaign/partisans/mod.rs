//! Partisan warfare (49 to 51).

use serde::{Deserialize, Serialize};

use crate::{Action, Arm, Counter, Face, Mark, Nation, Plan, Position, Ruling, Side, Situation, Size};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tables {}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct State {}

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

impl State {
    pub(crate) fn validate(&self, _now: &Situation) -> Result<(), String> {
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

/// 47.38: at Yugoslavia's surrender, each of its units becomes a cadre where it stands.
pub(super) fn take_to_the_hills(plan: &mut Plan) {
    let counter = Counter {
        nation: Nation::Yugoslav,
        arm: Arm::Cadre,
        size: Size::Unit,
        front: Face { attack: 0, defence: 5, movement: 0 },
        back: None,
    };
    let army = plan.units.iter().filter(|unit| unit.nation() == Nation::Yugoslav && unit.hex().is_some());
    for unit in army.map(|unit| unit.id).collect::<Vec<_>>() {
        plan.emit(crate::Event::Rebuilt { unit, counter });
        plan.mark([unit], Mark::Entrained, false);
    }
}
