//! The tables that the rules refer to, as data.

use std::collections::BTreeMap;

use engine::Provenance;
use serde::Deserialize;

use crate::{Nation, Nations, Turn, Weather, markers::Marker, sea::SeaChart};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charts {
    pub provenance: Provenance,
    /// 3.72: the number in each box, if it has one. The last box stands for all later ones.
    pub impulse_track: Vec<Option<u8>>,
    /// 22.4: the weather for two dice totalling 2, 3 and so on.
    pub russian_winter: [Weather; 11],
    #[serde(default)]
    pub sea: SeaChart,
    /// 3.14: the markers that join the political cup on each turn.
    #[serde(default)]
    pub political_markers: BTreeMap<Turn, Vec<Marker>>,
    #[serde(default)]
    pub politics: crate::politics::PoliticsChart,
    nations: BTreeMap<Nation, NationChart>,
    other_minors: NationChart,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NationChart {
    /// 7.5, 7.52
    pub redeployments: u8,
    /// 14.3, in hundredths.
    pub growth: u8,
    /// 14.35, for a major that has one.
    pub ceiling: Option<i32>,
    #[serde(default)]
    pub airbases: u8,
    #[serde(default)]
    pub beachheads: u8,
    #[serde(default)]
    pub attrition_chits: u8,
    #[serde(default)]
    pub air_effort_chits: u8,
    #[serde(default)]
    pub naval_chits: u8,
    #[serde(default)]
    pub general_offensive: bool,
    /// 26.1, for a minor that has limits of its own.
    pub abroad: Option<Abroad>,
}

/// 26.1: where a minor's units may go.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Abroad {
    pub countries: Vec<String>,
    /// How many units may be outside the homeland.
    pub quota: Option<u8>,
    /// The quota falls by one in each year after this one.
    pub quota_falls_after: Option<u16>,
    /// At war with this nation, units may enter its land.
    pub rival: Option<Nation>,
    /// Whether units in the rival's land count against the quota.
    #[serde(default)]
    pub quota_covers_rival: bool,
    /// How many hexes from the homeland a unit may go.
    pub leash: Option<u8>,
    #[serde(default)]
    pub never_stacks_with: Nations,
}

impl Charts {
    pub fn of(&self, nation: Nation) -> &NationChart {
        self.nations.get(&nation).unwrap_or(&self.other_minors)
    }

    /// The number in a box of the impulse track. The first box is 1.
    pub fn halt_number(&self, track_box: u8) -> Option<u8> {
        let printed = self.impulse_track.get(usize::from(track_box).saturating_sub(1));
        *printed.or(self.impulse_track.last())?
    }
}
