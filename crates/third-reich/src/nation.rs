use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{Member, Set};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
pub enum Nation {
    Germany,
    Italy,
    Britain,
    France,
    #[serde(rename = "USSR")]
    #[strum(serialize = "USSR")]
    Ussr,
    #[serde(rename = "United States")]
    #[strum(serialize = "United States")]
    UnitedStates,
    Belgium,
    Bulgaria,
    Croatia,
    Denmark,
    Estonia,
    Finland,
    Greece,
    Hungary,
    Ireland,
    Latvia,
    Lithuania,
    Luxembourg,
    Netherlands,
    Norway,
    Poland,
    Portugal,
    Romania,
    Slovakia,
    Spain,
    Sweden,
    Switzerland,
    Turkey,
    Yugoslavia,
    Austria,
    Czechoslovakia,
    #[serde(rename = "Free France")]
    #[strum(serialize = "Free France")]
    FreeFrance,
    Ukraine,
    Vichy,
    #[serde(rename = "Saló")]
    #[strum(serialize = "Saló")]
    Salo,
}

impl Nation {
    pub fn is_major(self) -> bool {
        self <= Self::UnitedStates
    }

    /// 27.3
    pub fn is_axis(self) -> bool {
        matches!(self, Self::Germany | Self::Italy)
    }

    /// Also the name of its homeland on the map.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Nation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Member for Nation {
    fn index(self) -> u8 {
        self as u8
    }
}

pub type Nations = Set<Nation>;

impl engine::Ranked for Nation {
    fn is_major(self) -> bool {
        self.is_major()
    }
}
