//! What saves hold of sea zones and their boxes. A change here needs a migration.

use serde::{Deserialize, Serialize};

use crate::Position;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct State {}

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
