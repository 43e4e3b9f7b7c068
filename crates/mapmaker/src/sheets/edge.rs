//! The hexes and hexsides of the nine sheets as plane geometry.

use std::{collections::BTreeSet, fmt, ops::Deref};

use anyhow::{Context, Result};
use geo::{Coord, Densify, Euclidean, Line, LineString};
use geography::{Hex, HexSet, SheetHex};
use serde::Deserialize;

use crate::shapes::{self, RADIUS, Side, length};

pub fn centre(hex: SheetHex) -> Coord {
    hex.centre().into()
}

pub fn neighbours(hex: SheetHex) -> impl Iterator<Item = SheetHex> {
    hex.neighbours().into_iter().filter(|next| next.is_on_map())
}

/// The hex that holds a point of the artwork.
pub fn hex_at(point: Coord) -> Option<SheetHex> {
    let west = (point.x / (1.5 * RADIUS)).clamp(0.0, 250.0) as u8;
    let [a, b] = [west, west + 1].map(|column| {
        let top = shapes::centre(Hex::new(column, 0)).y;
        Hex::new(column, ((point.y - top) / Hex::PITCH).round() as u8)
    });
    let gap = |hex| length(shapes::centre(hex) - point);
    SheetHex::from_grid(if gap(a) <= gap(b) { a } else { b })
}

/// A hexside, written `C1234/C1235`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge(SheetHex, SheetHex);

impl Edge {
    /// The hexes must be neighbours.
    pub fn new(a: SheetHex, b: SheetHex) -> Self {
        Self(a.min(b), a.max(b))
    }

    /// The three sides of a hex that lead to later hexes. Each hexside is among those of one hex only.
    pub fn onward(hex: SheetHex) -> impl Iterator<Item = Self> {
        neighbours(hex).filter(move |&next| hex < next).map(move |next| Self(hex, next))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        SheetHex::all().flat_map(Self::onward)
    }

    /// The sides between a set of hexes and the rest of the map.
    pub fn around(hexes: &HexSet) -> impl Iterator<Item = Self> {
        hexes
            .iter()
            .flat_map(|hex| neighbours(hex).filter(|&next| !hexes.contains(next)).map(move |b| Self::new(hex, b)))
    }

    pub fn hexes(self) -> [SheetHex; 2] {
        [self.0, self.1]
    }

    pub fn is_within(self, hexes: &HexSet) -> bool {
        hexes.contains(self.0) && hexes.contains(self.1)
    }

    /// The third hex at each end.
    pub fn flanks(self) -> impl Iterator<Item = SheetHex> {
        neighbours(self.0).filter(move |hex| hex.touches(self.1))
    }

    pub fn side(self) -> Side {
        Side::new(self.0.on_grid(), self.1.on_grid()).expect("an edge lies between neighbours")
    }

    pub fn middle(self) -> Coord {
        (centre(self.0) + centre(self.1)) / 2.0
    }

    /// Points spread evenly along it.
    pub fn samples(self) -> impl Iterator<Item = Coord> {
        self.side().samples()
    }
}

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.0, self.1)
    }
}

/// Hexsides between spaces.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Edges(BTreeSet<Edge>);

impl Deref for Edges {
    type Target = BTreeSet<Edge>;

    fn deref(&self) -> &BTreeSet<Edge> {
        &self.0
    }
}

impl TryFrom<String> for Edges {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Self> {
        let edge = |word: &str| {
            let (a, b) = word.split_once('/').with_context(|| format!("write \"{word}\" like C1234/C1235"))?;
            let (a, b): (SheetHex, SheetHex) = (a.parse()?, b.parse()?);
            a.touches(b).then(|| Edge::new(a, b)).with_context(|| format!("{a} and {b} do not touch"))
        };
        text.split_whitespace().map(edge).collect::<Result<_>>().map(Self)
    }
}

/// A point that stands for each hex. The hex lies on the same side of a river, ridge or strait as its point.
pub struct Seats(Vec<Coord>);

impl Seats {
    pub fn new(seat: impl Fn(SheetHex) -> Coord) -> Self {
        let mut seats = vec![Coord::zero(); SheetHex::INDICES];
        SheetHex::all().for_each(|hex| seats[hex.index()] = seat(hex));
        Self(seats)
    }

    /// The hexsides that a line passes between, once for each time that it does.
    pub fn crossed(&self, line: &LineString) -> Vec<Edge> {
        let mut crossed = Vec::new();
        for step in Euclidean.densify(line, 30.0).lines() {
            let near = hex_at(step.start).into_iter().flat_map(|hex| hex.within(3)).flat_map(Edge::onward);
            crossed.extend(near.filter(|&Edge(a, b)| cross(step, Line::new(self.0[a.index()], self.0[b.index()]))));
        }
        crossed
    }

    /// The hexsides that part the two banks of some lines. They join end to end wherever the lines do.
    pub fn parted<'a>(&self, lines: impl IntoIterator<Item = &'a LineString>) -> BTreeSet<Edge> {
        let mut parted = BTreeSet::new();
        for edge in lines.into_iter().flat_map(|line| self.crossed(line)) {
            if !parted.remove(&edge) {
                parted.insert(edge);
            }
        }
        parted
    }
}

/// A point on a line counts as being on one side of it, so that two steps which meet there cross it once.
fn cross(a: Line, b: Line) -> bool {
    let is_left =
        |line: Line, point: Coord| line.dx() * (point.y - line.start.y) > line.dy() * (point.x - line.start.x);
    is_left(a, b.start) != is_left(a, b.end) && is_left(b, a.start) != is_left(b, a.end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shapes::xy;

    const PARIS: SheetHex = SheetHex::named("C2209");

    #[test]
    fn a_hex_holds_the_points_just_inside_its_corners() {
        for hex in PARIS.within(1) {
            for corner in shapes::corners(hex.on_grid()) {
                assert_eq!(hex_at(centre(hex) + (corner - centre(hex)) * 0.98), Some(hex));
            }
        }
        assert_eq!(hex_at(xy(-500.0, 5000.0)), None);
    }

    #[test]
    fn a_moat_parts_a_hex_from_all_its_neighbours() {
        let moat = [(-9.0, -7.0), (12.0, -8.0), (3.0, 14.0), (-9.0, -7.0)].map(|(x, y)| centre(PARIS) + xy(x, y));
        let parted = Seats::new(centre).parted([&LineString(moat.to_vec())]);
        assert_eq!(parted, Edge::around(&HexSet::from_iter([PARIS])).collect());
    }
}
