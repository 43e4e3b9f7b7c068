//! What saves hold of the optional rules. A change here needs a migration.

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
    pub(crate) fn apply(&self, position: &mut Position) {
        match *self {}
    }
}

impl State {
    /// Forgets what lasts only a turn.
    pub(crate) fn begin_turn(&mut self) {}
}

impl From<Event> for crate::Event {
    fn from(event: Event) -> Self {
        Self::Variants(event)
    }
}

impl From<Action> for crate::Action {
    fn from(action: Action) -> Self {
        Self::Variants(action)
    }
}
