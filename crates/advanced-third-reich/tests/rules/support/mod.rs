//! Small positions on the real map, and a game that plays them with scripted dice.
//!
//! Wherever a test names a hex it may write `L31` or `Berlin`; several are parted by spaces.

mod fixture;
mod game;
mod orders;

use std::sync::LazyLock;

use engine::Data;
pub use fixture::Fixture;
pub use game::Game;
pub use hexfront_advanced_third_reich::{Nation::*, *};
pub use orders::*;

pub const ALLOWED: &str = "allowed";

/// The map and the charts.
static DATA: LazyLock<Data> = LazyLock::new(|| data::embedded(""));
pub static MAP: LazyLock<Map> = LazyLock::new(new_map);

fn new_map() -> Map {
    Map::new(DATA.parse("map").unwrap()).unwrap()
}

#[track_caller]
pub fn place(name: &str) -> Place {
    MAP.find(name).map_or_else(|| name.parse().unwrap(), Place::Hex)
}

#[track_caller]
pub fn hex(name: &str) -> Hex {
    place(name).hex().unwrap()
}

pub fn hexes(names: &str) -> Vec<Hex> {
    names.split_whitespace().map(hex).collect()
}

/// Units are numbered in the order in which the fixture added them, from 0.
pub fn ids(numbers: &[u16]) -> Vec<UnitId> {
    numbers.iter().copied().map(UnitId).collect()
}

#[track_caller]
pub fn turn(text: &str) -> Turn {
    text.parse().unwrap()
}
