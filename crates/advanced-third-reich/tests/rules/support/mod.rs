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

pub const GRENADIERS: &str = "germany 3-3 infantry";
pub const PANZERS: &str = "germany 4-6 armour";
pub const PARATROOPS: &str = "germany 3-3 airborne";
pub const RIFLES: &str = "russia 1-3 infantry";
pub const GUARDS: &str = "russia 3-3 infantry";
pub const TANKS: &str = "russia 3-5 armour";
pub const TOMMIES: &str = "britain 3-4 infantry";
pub const POILUS: &str = "france 2-3 infantry";

/// Germany has an offensive on every front, against Russia too. The plain around H50 has no city, river or rough ground.
pub fn eastern_war(phase: Phase) -> Fixture {
    Fixture::at(phase).at_war(Russia).offensive(Germany)
}

pub fn allied(phase: Phase) -> Fixture {
    Fixture::at(phase).side(Side::Allies)
}
