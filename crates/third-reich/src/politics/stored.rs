//! What saves hold of war and diplomacy. A change here needs a migration.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Nation, Position, Turn};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct State {
    /// 16.1: for each minor with a track, the box of each major's marker.
    pub influence: BTreeMap<Nation, BTreeMap<Nation, u8>>,
    /// 19.61: from 1, which is A4, through 5 to 9, which is G4.
    pub vichy_attitude: Option<u8>,
    /// What the rules remember, with the turn in which it came about.
    pub facts: Vec<(Fact, Turn)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Fact {
    /// A declaration of war that was not forced by another.
    Declared { by: Nation, on: Nation },
    /// 19.22
    VichyFounded { patron: Nation },
    /// 17.2
    CroatiaFounded,
    /// 20.3
    SaloFounded,
}

impl Position {
    /// When a fact last came about.
    pub fn since(&self, fact: Fact) -> Option<Turn> {
        self.politics.facts.iter().rev().find(|&&(known, _)| known == fact).map(|&(_, turn)| turn)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {}

impl Event {
    pub(crate) fn apply(&self, _position: &mut Position) {
        match *self {}
    }
}
