//! Hexes and hexsides as plane geometry.

use anyhow::{Context, Result};
use geo::{
    Buffer, Coord, Densify, Euclidean, LineString, MapCoords, MultiPolygon, Polygon, Rect, Simplify, unary_union,
};
use geography::{Grid, Hex};
use serde::{Deserialize, Serialize};

use crate::tile::Tile;

/// From a hex's centre to its corners, which is also the length of a side.
pub const RADIUS: f64 = Hex::PITCH / 1.732_050_807_568_877_2;

pub const fn xy(x: f64, y: f64) -> Coord {
    Coord { x, y }
}

pub fn length(vector: Coord) -> f64 {
    vector.x.hypot(vector.y)
}

pub fn centre<H: Tile>(hex: H) -> Coord {
    H::lay(hex.on_grid().centre().into())
}

/// The six corners in turn, snapped so that neighbours agree on them exactly. A flat-topped hex's run clockwise from east.
pub fn corners<H: Tile>(hex: H) -> [Coord; 6] {
    [0.0_f64, 60.0, 120.0, 180.0, 240.0, 300.0].map(|degrees| {
        let (sin, cos) = degrees.to_radians().sin_cos();
        H::lay(snap(centre(hex.on_grid()) + xy(cos, sin) * RADIUS))
    })
}

fn snap(corner: Coord) -> Coord {
    let (across, down) = (RADIUS / 2.0, Hex::PITCH / 2.0);
    xy((corner.x / across).round() * across, (corner.y / down).round() * down)
}

pub fn outline(hex: impl Tile) -> Polygon {
    Polygon::new(corners(hex).into_iter().collect(), Vec::new())
}

pub fn union(hexes: impl IntoIterator<Item = impl Tile>) -> MultiPolygon {
    unary_union(&hexes.into_iter().map(outline).collect::<Vec<_>>())
}

/// The smallest rectangle that holds the grid.
pub fn frame(grid: Grid) -> Rect {
    let margin = xy(RADIUS, Hex::PITCH / 2.0);
    let last = xy(centre(Hex::new(grid.columns, 1)).x, centre(Hex::new(2, grid.rows)).y);
    Rect::new(centre(Hex::new(1, 1)) - margin, last + margin)
}

/// Points spread evenly over a hex, `step` apart.
pub fn samples<H: Tile>(hex: H, step: f64) -> impl Iterator<Item = Coord> {
    let reach = (RADIUS / step) as i32;
    (-reach..=reach)
        .flat_map(move |x| (-reach..=reach).map(move |y| xy(x.into(), y.into()) * step))
        .filter(|offset| offset.y.abs() < Hex::PITCH / 2.0 && offset.x.abs() + offset.y.abs() / 3_f64.sqrt() < RADIUS)
        .map(move |offset| centre(hex) + H::lay(offset))
}

/// Rounds off corners of both kinds, and drops whatever is narrower than twice the radius.
pub fn round_off(shape: &MultiPolygon, radius: f64) -> MultiPolygon {
    shape.buffer(-radius).buffer(2.0 * radius).buffer(-radius)
}

/// Makes a constructed outline wander like a natural one, by up to 5 units.
pub fn roughen(shape: &MultiPolygon) -> MultiPolygon {
    let wave = |a: f64, b: f64| {
        2.6 * (a / 13.0 + b / 29.0).sin() + 1.5 * (a / 5.3 - b / 8.9).sin() + 0.7 * (a / 2.3 + b / 3.7).sin()
    };
    Euclidean.densify(shape, 2.5).map_coords(|at| at + xy(wave(at.y, at.x), wave(at.x + 40.0, at.y))).simplify(0.2)
}

/// The edge between two neighbouring hexes, written `2210|2310` in a recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(try_from = "String", bound(deserialize = "H: Tile"))]
pub struct Side<H = Hex>(H, H);

impl Side {
    pub fn all(grid: Grid) -> impl Iterator<Item = Self> {
        grid.hexes().flat_map(move |a| grid.neighbours(a).filter(move |&b| a < b).map(move |b| Self(a, b)))
    }
}

impl<H: Tile> Side<H> {
    pub fn new(a: H, b: H) -> Option<Self> {
        a.on_grid().touches(b.on_grid()).then(|| Self(a.min(b), a.max(b)))
    }

    /// The sides between those hexes of the grid that are on the board.
    pub fn on_board(grid: Grid) -> impl Iterator<Item = Self> {
        Side::all(grid).filter_map(|Side(a, b)| Self::new(H::from_grid(a)?, H::from_grid(b)?))
    }

    pub fn hexes(self) -> [H; 2] {
        [self.0, self.1]
    }

    pub fn ends(self) -> [Coord; 2] {
        let (a, b) = (centre(self.0.on_grid()), centre(self.1.on_grid()));
        let half = xy(a.y - b.y, b.x - a.x) * (RADIUS / 2.0 / Hex::PITCH);
        [(a + b) / 2.0 - half, (a + b) / 2.0 + half].map(snap).map(H::lay)
    }

    /// Points spread evenly along it.
    pub fn samples(self) -> impl Iterator<Item = Coord> {
        let [from, to] = self.ends();
        (1..20).map(move |step| from + (to - from) * (f64::from(step) / 20.0))
    }
}

impl<H: Tile> TryFrom<String> for Side<H> {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Self> {
        let (a, b) = text.split_once('|').with_context(|| format!("write \"{text}\" as a hexside, like 2210|2310"))?;
        Self::new(a.parse()?, b.parse()?).with_context(|| format!("{a} and {b} do not touch"))
    }
}

/// Joins hexsides end to end into lines.
pub fn chains<H: Tile>(sides: impl IntoIterator<Item = Side<H>>) -> Vec<LineString> {
    let mut loose: Vec<[Coord; 2]> = sides.into_iter().map(Side::ends).collect();
    let mut lines = Vec::new();
    while let Some(first) = loose.pop() {
        let mut line = first.to_vec();
        for _ in 0..2 {
            while let Some(index) = loose.iter().position(|ends| ends.contains(&line[line.len() - 1])) {
                let [a, b] = loose.swap_remove(index);
                line.push(if line.last() == Some(&a) { b } else { a });
            }
            line.reverse();
        }
        lines.push(LineString(line));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sides_of_a_hex_chain_into_its_outline() {
        let hex = Hex::new(22, 10);
        let lines = chains(hex.neighbours().into_iter().filter_map(|next| Side::new(hex, next)));
        assert_eq!(lines.len(), 1);
        assert!(lines[0].is_closed());
        assert!(lines[0].coords().all(|point| corners(hex).contains(point)));
    }

    #[test]
    fn a_hexside_needs_neighbours() {
        assert!(<Side>::try_from("2210|2310".to_owned()).is_ok());
        assert!(<Side>::try_from("2210|2312".to_owned()).is_err());
    }
}
