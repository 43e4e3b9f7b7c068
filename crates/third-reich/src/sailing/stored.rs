//! What saves hold of ships under way. A change here needs a migration.

use geography::Hex;
use serde::{Deserialize, Serialize};

use super::Kind;
use crate::{Flotilla, Nation, Position, Squadron, Volley, Zone, position::is_default};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct State {
    /// 11.91: carrier factors that have lost their aircraft.
    #[serde(skip_serializing_if = "is_default")]
    pub downed: Vec<Flotilla>,
}

/// Where a naval battle is fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    Zone(Zone),
    Port(Hex),
}

/// Factors that fight, or that are hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Ships(Flotilla),
    Air(Squadron),
    /// So many factors of a nation's own choice.
    Navy(Nation, u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Assigns all the hits at once.
    Assign(Vec<Target>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    Fired { scene: Scene, in_the_air: bool, volleys: Vec<(Kind, Volley)> },
    Downed(Flotilla),
    Rearmed,
}

impl Event {
    pub(crate) fn apply(&self, position: &mut Position) {
        let state = &mut position.sailing;
        match self {
            Self::Fired { .. } => {}
            Self::Downed(carriers) => state.downed.push(*carriers),
            Self::Rearmed => state.downed.clear(),
        }
    }
}

impl From<Event> for crate::Event {
    fn from(event: Event) -> Self {
        Self::Sailing(event)
    }
}

impl From<Action> for crate::Action {
    fn from(action: Action) -> Self {
        Self::Sailing(action)
    }
}
