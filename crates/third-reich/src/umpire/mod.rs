//! What an umpire may change. Edits are stored in saves, so a change here needs a migration.

use serde::{Deserialize, Serialize};

use crate::Position;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {}

impl Edit {
    pub(crate) fn apply(&self, _position: &mut Position) {}
}
