use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, EnumString, VariantArray};

use crate::{Hex, Turn};

/// 4.9
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    VariantArray,
    SerializeDisplay,
    DeserializeFromStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum OffMap {
    Us,
    StrategicWarfare,
    Murmansk,
    SouthAfrica,
    India,
    SiberiaWest,
    SiberiaEast,
}

impl OffMap {
    pub fn name(self) -> &'static str {
        ["US box", "SW box", "Murmansk box", "South Africa", "India", "Siberian railway", "Siberia"][self as usize]
    }
}

/// Where a counter is. It is written as `L31`, `murmansk`, `unbuilt`, `Spring 1942` or `gone`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub enum Place {
    Hex(Hex),
    Box(OffMap),
    /// 7.291: it is an allowable build.
    Unbuilt,
    /// It becomes one in that turn.
    Due(Turn),
    Gone,
}

impl Place {
    pub fn hex(self) -> Option<Hex> {
        if let Self::Hex(hex) = self { Some(hex) } else { None }
    }

    pub fn is_in_play(self) -> bool {
        matches!(self, Self::Hex(_) | Self::Box(_))
    }
}

impl From<Hex> for Place {
    fn from(hex: Hex) -> Self {
        Self::Hex(hex)
    }
}

impl From<OffMap> for Place {
    fn from(off_map: OffMap) -> Self {
        Self::Box(off_map)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hex(hex) => hex.fmt(f),
            Self::Box(off_map) => off_map.fmt(f),
            Self::Unbuilt => f.write_str("unbuilt"),
            Self::Due(turn) => turn.fmt(f),
            Self::Gone => f.write_str("gone"),
        }
    }
}

impl FromStr for Place {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (text, lower) = (text.trim(), text.trim().to_lowercase());
        let place = match lower.as_str() {
            "unbuilt" => Some(Self::Unbuilt),
            "gone" => Some(Self::Gone),
            _ => text
                .parse()
                .map(Self::Hex)
                .ok()
                .or(lower.parse().map(Self::Box).ok())
                .or(text.parse().map(Self::Due).ok()),
        };
        place.ok_or_else(|| format!("\"{text:.20}\" is no place; write one such as L31, us, unbuilt or Spring 1942"))
    }
}
