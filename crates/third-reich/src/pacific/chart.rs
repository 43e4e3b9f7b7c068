//! The part of the charts that the Pacific map brings.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{News, Theatre, Track, tracks::TOP_OF_US_ENTRY};
use crate::{
    Map, Nation, Turn,
    charts::NationChart,
    data::{check, check_figure},
    markers::Marker,
};

/// How many boxes each marker moves.
pub type Shifts = BTreeMap<Track, i8>;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PacificChart {
    /// What each nation has on this map.
    pub nations: BTreeMap<Nation, NationChart>,
    /// 7.5: the limit for both maps together.
    pub world_redeployments: BTreeMap<Nation, u8>,
    /// 18.46: what the combined game adds to Britain's base.
    pub british_east: i32,
    /// 3.14: the markers that join the Pacific cup on each turn, in both games and in only one of them.
    pub markers: BTreeMap<Turn, Vec<Marker>>,
    pub world_markers: BTreeMap<Turn, Vec<Marker>>,
    pub pacific_game_markers: BTreeMap<Turn, Vec<Marker>>,
    /// 23.4: the boxes of each American track, from the first.
    pub us_entry: BTreeMap<Theatre, Vec<Level>>,
    pub news: BTreeMap<News, Shifts>,
    /// When the Pacific game hears of what happens in Europe.
    pub news_from_europe: BTreeMap<News, Turn>,
    pub every_spring: Shifts,
    /// What moves the markers on every turn, from each of these on.
    pub every_turn_from: BTreeMap<Turn, Shifts>,
    /// 14.83
    pub garrisons: BTreeMap<String, Garrison>,
}

/// One box of an American entry track.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Level {
    /// 23.43: this map's part of the base.
    pub base: i32,
    /// 14.94: BRPs in a year for Europe. 23.48: BRPs in a turn for China.
    pub aid: u8,
    /// 23.1: SRs in a turn between the West Coast and the Pacific map.
    pub redeployments: u8,
    /// 23.46: how many of the Atlantic boxes, from the west, may be patrolled.
    pub patrols: u8,
}

/// The ground units that a territory needs while its holder is at peace with the majors of the Pacific, and at war.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Garrison {
    pub peace: u8,
    pub war: u8,
}

impl PacificChart {
    pub(crate) fn vet(&self, map: &Map) -> Result<(), String> {
        for (nation, chart) in &self.nations {
            chart.vet(&format!("pacific.nations.{nation}"), map)?;
        }
        for (nation, &limit) in &self.world_redeployments {
            check_figure(&format!("pacific.world_redeployments.{nation}"), limit, 0, 50)?;
        }
        check_figure("pacific.british_east", self.british_east, 0, 1_000)?;
        let cups = [&self.markers, &self.world_markers, &self.pacific_game_markers];
        let markers: usize = cups.iter().flat_map(|cup| cup.values()).map(Vec::len).sum();
        check_figure("pacific.markers, their number", markers, 0, 200)?;
        for theatre in Theatre::BOTH {
            let (field, boxes) = (format!("pacific.us_entry.{theatre}"), self.us_entry.get(&theatre));
            let is_whole = boxes.is_some_and(|boxes| boxes.len() == usize::from(TOP_OF_US_ENTRY));
            check(is_whole, || format!("{field}: it needs {TOP_OF_US_ENTRY} boxes"))?;
            boxes
                .into_iter()
                .flatten()
                .try_for_each(|it| check_figure(&format!("{field}, base"), it.base, 0, 1_000))?;
        }
        check_figure("pacific.every_turn_from, the number of its entries", self.every_turn_from.len(), 0, 10)?;
        let shifts = self.news.values().chain(self.every_turn_from.values()).chain([&self.every_spring]);
        shifts.flat_map(Shifts::values).try_for_each(|&by| check_figure("pacific, a move on a track", by, -10, 10))?;
        map.check_names("pacific.garrisons", self.garrisons.keys())
    }
}
