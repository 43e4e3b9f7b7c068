//! A small position on a level map, and a game that is played on from it.

mod fixture;
mod game;
mod ground;
mod orders;

pub use fixture::Fixture;
pub use game::Game;
pub use hexfront_war_in_europe::{
    Side::{Allies, Axis, Soviet},
    map::Feature,
    *,
};

/// The verdict on an order that no rule refuses.
pub const ALLOWED: &str = "allowed";

/// Weeks of 1941, by their weather.
pub const CLEAR: &str = "1/7/41";
pub const MUD: &str = "1/11/41";
pub const SNOW: &str = "1/12/41";

pub const INFANTRY: &str = "German 6-5/1-5 infantry division";
pub const PANZER: &str = "German 10-8/2-8 armour division";
pub const BRITISH: &str = "Commonwealth 6-5/1-5 infantry division";
pub const FRENCH: &str = "French 3-4 infantry division";
pub const RIFLES: &str = "Soviet 1-4 infantry division";
pub const RIFLE_CORPS: &str = "Soviet 4-4/1-4 infantry corps";

#[track_caller]
pub fn hex(number: &str) -> Hex {
    number.parse().unwrap()
}

/// In the order written. A run down a column, such as `D1010-14`, or up one, counts as all its hexes.
#[track_caller]
pub fn hexes(list: &str) -> Vec<Hex> {
    let mut all = Vec::new();
    for run in list.split_whitespace() {
        let (first, row) = run.split_once('-').unwrap_or((run, &run[3..]));
        let (from, to) = (hex(first).index(), hex(&format!("{}{row}", &first[..3])).index());
        all.extend(
            (0..=from.abs_diff(to)).map(|step| Hex::from_index(if from < to { from + step } else { from - step })),
        );
    }
    all
}

/// The same, and `D0505..D0909` is the block between two corners.
#[track_caller]
pub fn area(list: &str) -> HexSet {
    let mut area = HexSet::default();
    for part in list.split_whitespace() {
        let Some((one, other)) = part.split_once("..") else {
            area.extend(hexes(part));
            continue;
        };
        let (one, other) = (hex(one).on_grid(), hex(other).on_grid());
        for column in one.column..=other.column {
            area.extend((one.row..=other.row).filter_map(|row| Hex::from_grid(geography::Hex::new(column, row))));
        }
    }
    area
}
