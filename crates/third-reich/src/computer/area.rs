//! Sets of hexes as bits, so that the thousands of flood fills behind one plan cost little.

use std::ops::{BitAnd, BitOr, Range, Sub};

use geography::Hex;

use crate::{Map, Theatre};

/// The columns of Europe and then of the Pacific, with an empty one on either side of each map.
const EUROPE: usize = 48;
const GRID: usize = EUROPE + 100;
/// The Pacific has two rows more than a column has bits. Their hexes follow the grid, and no road leads to them.
const COLUMNS: usize = GRID + 4;
const ROWS: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area([u64; COLUMNS]);

impl Area {
    pub const NONE: Self = Self([0; COLUMNS]);

    /// Every second column is rotated by one more bit, so that neighbours lie alike in all of them.
    fn place(hex: Hex) -> (usize, u64) {
        let (printed, row) = (usize::from(hex.printed().column), usize::from(hex.row));
        let (first, end) = if hex.is_annexed() { (EUROPE, GRID) } else { (0, EUROPE) };
        match (first + printed, row) {
            (column, _) if printed == 0 || column + 1 >= end => (0, 0),
            (column, 1..=ROWS) => (column, 1_u64.rotate_left((row + 2 * ROWS - Self::skew(column)) as u32)),
            (_, 65 | 66) if hex.is_annexed() => (GRID + 2 * (row - 65) + printed / ROWS, 1 << (printed % ROWS)),
            _ => (0, 0),
        }
    }

    fn skew(column: usize) -> usize {
        (column - 1) / 2
    }

    fn hex_at(column: usize, bit: usize) -> Hex {
        let row = || ((bit + Self::skew(column) + ROWS - 1) % ROWS + 1) as u8;
        match column {
            ..EUROPE => Hex::new(column as u8, row()),
            EUROPE..GRID => Hex::annexed((column - EUROPE) as u8, row()),
            _ => Hex::annexed(((column - GRID) % 2 * ROWS + bit) as u8, (65 + (column - GRID) / 2) as u8),
        }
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
        let (mut column, mut bits, mut turn) = (0, 0_u64, 0);
        std::iter::from_fn(move || {
            while bits == 0 {
                column += 1;
                // The first row is turned to the lowest bit, so that the hexes come in order.
                turn = if column < GRID { (Self::skew(column) + ROWS - 1) % ROWS } else { 0 };
                bits = self.0.get(column)?.rotate_left(turn as u32);
            }
            let bit = (bits.trailing_zeros() as usize + ROWS - turn) % ROWS;
            bits &= bits - 1;
            Some(Self::hex_at(column, bit))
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
    /// Those of the maps that are on the table.
    columns: Range<usize>,
}

impl Roads {
    pub fn of(map: &Map) -> Self {
        let [north_east, south_east, south] = [1, 2, 3].map(|bearing| {
            let land = map.sites().iter().filter(|site| site.terrain.is_passable()).map(|site| site.id);
            let is_joined =
                |hex: Hex, next: Hex| usize::from(hex.row.max(next.row)) <= ROWS && map.joined_by_land(hex, next);
            land.filter(|&hex| is_joined(hex, hex.neighbours()[bearing])).collect()
        });
        let first = if map.has(Theatre::Europe) { 0 } else { EUROPE };
        let end = if map.has(Theatre::Pacific) { GRID } else { EUROPE };
        Self { north_east, south_east, south, columns: first + 1..end - 1 }
    }

    fn eastward(&self, column: usize, west: u64) -> u64 {
        west & self.south_east.0[column - 1] | (west & self.north_east.0[column - 1]).rotate_right(1)
    }

    fn westward(&self, column: usize, east: u64) -> u64 {
        east & self.south_east.0[column] | east.rotate_left(1) & self.north_east.0[column]
    }

    fn along(&self, column: usize, here: u64) -> u64 {
        (here & self.south.0[column]).rotate_left(1) | here.rotate_right(1) & self.south.0[column]
    }

    /// The hexes that are one step from any of these.
    pub fn beside(&self, Area(from): &Area) -> Area {
        let mut next = [0; COLUMNS];
        for column in self.columns.clone() {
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
            self.columns.clone().for_each(&mut fill);
            self.columns.clone().rev().for_each(&mut fill);
            if !has_grown || is_enough(&reached) {
                return reached;
            }
        }
    }
}
