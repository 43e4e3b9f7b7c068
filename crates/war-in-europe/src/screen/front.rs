//! Where the armies face each other, for the camera to show.

use engine::screen::Point;
use itertools::Itertools;

use crate::{
    Hex, HexSet, Position, Scenario, Side, Situation,
    map::{flood, spread},
};

const PITCH: f64 = geography::Hex::PITCH;
/// Enemies this near to each other make the front.
const DEPTH: u8 = 4;
/// A front of more hexes than this from top to bottom is too small on a screen to command.
const TALLEST: f64 = 70.0;

pub fn opening(scenario: &Scenario) -> [Point; 2] {
    let front = front(&scenario.position);
    corners(if front.is_empty() { &scenario.area } else { &front })
}

/// Where a side show such as Finland makes the front too long: its main part, and then all of it.
pub fn theatres(now: &Situation) -> Vec<[Point; 2]> {
    let front = front(now);
    let whole @ [top, bottom] = corners(&front);
    if bottom.y - top.y <= TALLEST * PITCH {
        return Vec::new();
    }
    let troops =
        |part: &HexSet| now.units.iter().filter_map(|unit| unit.hex()).filter(|&hex| part.contains(hex)).count();
    parts(front).max_by_key(troops).map(|main| corners(&main)).into_iter().chain([whole]).dedup().collect()
}

fn front(position: &Position) -> HexSet {
    let army = |side| position.army(side).map(|(_, hex)| hex);
    let (axis, others): (HexSet, HexSet) =
        (army(Side::Axis).collect(), army(Side::Allies).chain(army(Side::Soviet)).collect());
    let mut front = spread(&axis, DEPTH, |_| true);
    front.keep_only(&spread(&others, DEPTH, |_| true));
    front
}

fn parts(mut left: HexSet) -> impl Iterator<Item = HexSet> {
    std::iter::from_fn(move || {
        let start = left.iter().next()?;
        let part = flood([start], |_, to| left.contains(to));
        left.remove_all(&part);
        Some(part)
    })
}

fn corners(hexes: &HexSet) -> [Point; 2] {
    let centres = hexes.iter().map(Hex::centre).map(|(x, y)| Point { x, y });
    let [least, most] = Point::corners(centres).unwrap_or_default();
    [(least, -2.0 * PITCH), (most, 2.0 * PITCH)].map(|(at, margin)| Point { x: at.x + margin, y: at.y + margin })
}
