//! Sets of hexes as bits, so that the thousands of flood fills behind one plan cost little.

use std::ops::{BitAnd, BitOr, Sub};

use geography::Hex;

use crate::Map;

/// The map's columns, with an empty one on either side.
const COLUMNS: usize = 48;
/// Every second column is shifted by one more bit, so that neighbours lie alike in all of them.
const SKEW: usize = COLUMNS / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area([u64; COLUMNS]);

impl Area {
    pub const NONE: Self = Self([0; COLUMNS]);

    fn place(hex: Hex) -> (usize, u64) {
        let (column, row) = (usize::from(hex.column), usize::from(hex.row));
        let is_on_the_map = (1..COLUMNS - 1).contains(&column) && row + SKEW < u64::BITS as usize;
        if is_on_the_map { (column, 1 << (row + SKEW - (column - 1) / 2)) } else { (0, 0) }
    }

    pub fn contains(&self, hex: Hex) -> bool {
        let (column, bit) = Self::place(hex);
        self.0[column] & bit != 0
    }

    pub fn set(&mut self, hex: Hex, is_in: bool) {
        let (column, bit) = Self::place(hex);
        self.0[column] = if is_in { self.0[column] | bit } else { self.0[column] & !bit };
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, bits| all | bits) == 0
    }

    pub fn hexes(self) -> impl Iterator<Item = Hex> {
        let (mut column, mut bits) = (0, 0_u64);
        std::iter::from_fn(move || {
            while bits == 0 {
                column += 1;
                bits = *self.0.get(column)?;
            }
            let row = bits.trailing_zeros() as usize + (column - 1) / 2 - SKEW;
            bits &= bits - 1;
            Some(Hex::new(column as u8, row as u8))
        })
    }

    fn zip(mut self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        for column in 0..COLUMNS {
            self.0[column] = join(self.0[column], other.0[column]);
        }
        self
    }
}

impl FromIterator<Hex> for Area {
    fn from_iter<I: IntoIterator<Item = Hex>>(hexes: I) -> Self {
        let mut area = Self::NONE;
        hexes.into_iter().for_each(|hex| area.set(hex, true));
        area
    }
}

impl BitOr for Area {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitAnd for Area {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl Sub for Area {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

/// The hexes that are joined by land to their neighbour in each of three directions.
pub struct Roads {
    north_east: Area,
    south_east: Area,
    south: Area,
}

impl Roads {
    pub fn of(map: &Map) -> Self {
        let [north_east, south_east, south] = [1, 2, 3].map(|bearing| {
            let land = map.sites().iter().filter(|site| site.terrain.is_passable()).map(|site| site.id);
            land.filter(|&hex| map.joined_by_land(hex, hex.neighbours()[bearing])).collect()
        });
        Self { north_east, south_east, south }
    }

    fn eastward(&self, column: usize, west: u64) -> u64 {
        west & self.south_east.0[column - 1] | (west & self.north_east.0[column - 1]) >> 1
    }

    fn westward(&self, column: usize, east: u64) -> u64 {
        east & self.south_east.0[column] | east << 1 & self.north_east.0[column]
    }

    fn along(&self, column: usize, here: u64) -> u64 {
        (here & self.south.0[column]) << 1 | here >> 1 & self.south.0[column]
    }

    /// The hexes that are one step from any of these.
    pub fn beside(&self, Area(from): &Area) -> Area {
        let mut next = [0; COLUMNS];
        for column in 1..COLUMNS - 1 {
            next[column] = self.eastward(column, from[column - 1])
                | self.along(column, from[column])
                | self.westward(column, from[column + 1]);
        }
        Area(next)
    }

    /// These hexes, and the open ones up to so many steps from them.
    pub fn within(&self, from: Area, open: Area, steps: u8) -> Area {
        (0..steps).fold(from, |reached, _| reached | self.beside(&reached) & open)
    }

    /// The same without a limit.
    pub fn flood(&self, from: Area, open: Area) -> Area {
        self.flood_until(from, open, |_| false)
    }

    /// Those of the `wanted` hexes that no chain of open ones joins to a source.
    pub fn cut_off(&self, sources: Area, open: Area, wanted: Area) -> Area {
        wanted - self.flood_until(sources & open, open, |&reached| (wanted - reached).is_empty())
    }

    /// Sweeps east and west in place, which crosses the map in one pass where steps would take forty.
    fn flood_until(&self, from: Area, Area(open): Area, is_enough: impl Fn(&Area) -> bool) -> Area {
        let (mut reached, mut filled) = (from, [0; COLUMNS]);
        loop {
            let mut has_grown = false;
            let mut fill = |column: usize| {
                let Area(reached) = &mut reached;
                let entering = self.eastward(column, reached[column - 1]) | self.westward(column, reached[column + 1]);
                reached[column] |= entering & open[column];
                while reached[column] != filled[column] {
                    (filled[column], has_grown) = (reached[column], true);
                    reached[column] |= self.along(column, reached[column]) & open[column];
                }
            };
            (1..COLUMNS - 1).for_each(&mut fill);
            (1..COLUMNS - 1).rev().for_each(&mut fill);
            if !has_grown || is_enough(&reached) {
                return reached;
            }
        }
    }
}
