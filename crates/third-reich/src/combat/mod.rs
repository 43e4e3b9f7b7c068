//! Ground combat (9).

pub mod advance;
pub mod battle;
pub mod calculator;
pub mod declaration;
pub mod engagement;
pub mod force;
pub mod losses;
pub mod odds;
pub mod retreat;

pub use battle::Battle;
use geography::Hex;
use serde::{Deserialize, Serialize};

use crate::UnitId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub units: Vec<UnitId>,
    pub targets: Vec<Hex>,
}

impl Attack {
    /// The hex that the attack is known by.
    pub fn hex(&self) -> Hex {
        self.targets.first().copied().unwrap_or(Hex::NOWHERE)
    }
}

/// 9.5: what the winners of a battle may still do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advance {
    pub units: Vec<UnitId>,
    pub vacated: Vec<Hex>,
}
