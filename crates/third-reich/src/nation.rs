use std::{
    fmt,
    ops::{BitAnd, BitOr},
};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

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

/// A set of nations.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Nation>", into = "Vec<Nation>")]
pub struct Nations(u64);

impl Nations {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Nation::VARIANTS.len()) - 1);

    pub fn contains(self, nation: Nation) -> bool {
        self.meets(nation.into())
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    #[must_use]
    pub fn without(self, other: impl Into<Self>) -> Self {
        Self(self.0 & !other.into().0)
    }

    pub fn iter(self) -> impl Iterator<Item = Nation> + Clone {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.map_while(|rest| Nation::VARIANTS.get(rest.trailing_zeros() as usize).copied())
    }

    pub fn majors(self) -> impl Iterator<Item = Nation> + Clone {
        self.iter().take_while(|nation| nation.is_major())
    }
}

impl From<Nation> for Nations {
    fn from(nation: Nation) -> Self {
        Self(1 << nation as u8)
    }
}

impl<T: Into<Self>> BitOr<T> for Nations {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitAnd for Nations {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Nation> for Nations {
    fn from_iter<I: IntoIterator<Item = Nation>>(nations: I) -> Self {
        nations.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl From<Vec<Nation>> for Nations {
    fn from(nations: Vec<Nation>) -> Self {
        nations.into_iter().collect()
    }
}

impl From<Nations> for Vec<Nation> {
    fn from(nations: Nations) -> Self {
        nations.iter().collect()
    }
}

impl fmt::Debug for Nations {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
