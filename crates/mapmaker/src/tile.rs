//! The two ways in which a board's hexes lie and are numbered.

use std::{
    error::Error,
    fmt::{Debug, Display},
    str::FromStr,
};

use anyhow::{Result, ensure};
use geo::Coord;
use geography::{Hex, Indexed, LetteredHex, LetteredSet};

/// A hex of some board. Geometry is worked out on the flat-topped grid, and then laid on the artwork.
pub trait Tile: Copy + Ord + Debug + Display + FromStr<Err: Error + Send + Sync + 'static> {
    fn on_grid(self) -> Hex;

    fn from_grid(hex: Hex) -> Option<Self>;

    /// Where a point of the flat-topped grid lies on the artwork.
    fn lay(point: Coord) -> Coord;

    /// Reads one hex, or a straight run of them.
    fn run(word: &str) -> Result<Vec<Self>>;
}

impl Tile for Hex {
    fn on_grid(self) -> Hex {
        self
    }

    fn from_grid(hex: Hex) -> Option<Self> {
        Some(hex)
    }

    fn lay(point: Coord) -> Coord {
        point
    }

    fn run(word: &str) -> Result<Vec<Self>> {
        let (first, last) = word.split_once('-').unwrap_or((word, word));
        let (first, last): (Hex, Hex) = (first.parse()?, last.parse()?);
        ensure!(first.column == last.column && first.row <= last.row, "{word} does not run down one column");
        Ok((first.row..=last.row).map(|row| Hex::new(first.column, row)).collect())
    }
}

/// Lettered rows are the flat-topped grid's columns, mirrored in the diagonal.
impl Tile for LetteredHex {
    fn on_grid(self) -> Hex {
        Hex::new(self.row() as u8 + 1, (self.number() + self.row() / 2 - west_of_first()) as u8)
    }

    fn from_grid(hex: Hex) -> Option<Self> {
        let row = i32::from(hex.column) - 1;
        Self::new(row, i32::from(hex.row) + west_of_first() - row / 2)
    }

    fn lay(point: Coord) -> Coord {
        Coord { x: point.y, y: point.x }
    }

    fn run(word: &str) -> Result<Vec<Self>> {
        Ok(word.parse::<LetteredSet>()?.iter().collect())
    }
}

/// The number before the first of row A.
fn west_of_first() -> i32 {
    LetteredHex::from_index(0).number() - 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shapes::{centre, length};

    #[test]
    fn a_lettered_hex_is_drawn_where_the_app_looks_for_it() {
        for hex in LetteredHex::all() {
            assert_eq!(LetteredHex::from_grid(hex.on_grid()), Some(hex));
            assert!(length(centre(hex) - hex.centre().into()) < 1e-9);
        }
    }
}
