//! The political part of the charts.

use std::collections::BTreeMap;

use geography::Hex;
use serde::Deserialize;

use crate::{Nation, Nations};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PoliticsChart {
    /// 16.1: the minors with a track, and the majors that have a marker for each.
    pub tracks: BTreeMap<Nation, Nations>,
    /// 16.21: how a minor takes a major's declaration of war on a nation.
    pub reactions: BTreeMap<Nation, BTreeMap<Nation, i8>>,
    /// 17.1: how a minor takes the gift of a territory.
    pub gifts: BTreeMap<Nation, BTreeMap<String, i8>>,
    /// The regions that count by themselves only once they have been split off.
    pub partitions: BTreeMap<String, Partition>,
    /// 14.81: the part of a major's base that lies off the map.
    pub overseas: BTreeMap<Nation, i32>,
    /// 18.46: Britain's base before any growth.
    pub british_base: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Partition {
    pub brps: u8,
    pub keys: Vec<Hex>,
}
