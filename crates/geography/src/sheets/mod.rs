//! One grid laid over nine map sheets, whose hexes are numbered sheet by sheet: C1928.

mod set;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
pub use set::HexSet;

use crate::{Grid, Hex};

/// A column's share of the indices. It leaves a blank row above and below.
const STRIDE: u16 = 136;

/// A map sheet: what is added to its columns and rows to give the grid's, and how many of each it has.
struct Sheet {
    letter: char,
    offset: (u8, u8),
    size: (u8, u8),
}

/// Neighbouring sheets share their last column or row with the next one's first, which gives such a hex its number.
const SHEETS: [Sheet; 9] = [
    Sheet { letter: 'A', offset: (0, 34), size: (38, 56) },
    Sheet { letter: 'B', offset: (38, 0), size: (61, 34) },
    Sheet { letter: 'C', offset: (38, 33), size: (61, 34) },
    Sheet { letter: 'D', offset: (38, 66), size: (61, 34) },
    Sheet { letter: 'E', offset: (38, 99), size: (61, 34) },
    Sheet { letter: 'F', offset: (98, 0), size: (61, 34) },
    Sheet { letter: 'G', offset: (98, 33), size: (61, 34) },
    Sheet { letter: 'H', offset: (98, 66), size: (61, 34) },
    Sheet { letter: 'J', offset: (98, 99), size: (61, 34) },
];

impl Sheet {
    fn holds(&self, column: u8, row: u8) -> bool {
        (1..=self.size.0).contains(&column) && (1..=self.size.1).contains(&row)
    }
}

/// A hex of the nine sheets, or one just past their edge. Hexes are ordered by column, then row, across all sheets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SheetHex(u16);

#[derive(Debug, thiserror::Error, PartialEq, Eq)]
#[error("\"{0}\" is not a hex of the map; write its sheet's letter, its column and its row, such as C1928")]
pub struct BadSheetHex(String);

impl SheetHex {
    /// The rectangle that holds all nine sheets.
    pub const GRID: Grid = Grid::new(159, 133);
    /// The length of a table that [`Self::index`] can look into.
    pub const INDICES: usize = 161 * STRIDE as usize;

    /// A hex that a rule names. A wrong number stops the compiler.
    pub const fn named(number: &str) -> Self {
        let &[letter, a, b, c, d] = number.as_bytes() else { panic!("a hex number has five characters") };
        let mut sheet = 0;
        while SHEETS[sheet].letter as u8 != letter {
            sheet += 1;
        }
        let (column, row) = SHEETS[sheet].offset;
        Self::at(column + (a - b'0') * 10 + (b - b'0'), row + (c - b'0') * 10 + (d - b'0'))
    }

    const fn at(column: u8, row: u8) -> Self {
        Self(column as u16 * STRIDE + row as u16)
    }

    pub fn from_grid(hex: Hex) -> Option<Self> {
        Self::GRID.contains(hex).then(|| Self::at(hex.column, hex.row)).filter(|hex| hex.is_on_map())
    }

    #[inline]
    pub fn on_grid(self) -> Hex {
        Hex::new((self.0 / STRIDE) as u8, (self.0 % STRIDE) as u8)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The hex that has this [`Self::index`].
    #[inline]
    pub fn from_index(index: usize) -> Self {
        Self(index.min(Self::INDICES - 1) as u16)
    }

    /// Every hex of the map, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::GRID.hexes().filter_map(Self::from_grid)
    }

    #[inline]
    pub fn is_on_map(self) -> bool {
        let Hex { column, row } = self.on_grid();
        let rows = if column <= 38 { 35..=90 } else { 1..=Self::GRID.rows };
        (1..=Self::GRID.columns).contains(&column) && rows.contains(&row)
    }

    /// The sheet's letter, and the column and row that it prints.
    pub fn number(self) -> Option<(char, u8, u8)> {
        let Hex { column, row } = self.on_grid();
        SHEETS.iter().rev().find_map(|sheet| {
            let (column, row) = (column.checked_sub(sheet.offset.0)?, row.checked_sub(sheet.offset.1)?);
            sheet.holds(column, row).then_some((sheet.letter, column, row))
        })
    }

    /// Whether this sheet prints the hex. One on a seam is on two sheets, or four.
    pub fn is_on_sheet(self, letter: char) -> bool {
        let Hex { column, row } = self.on_grid();
        SHEETS.iter().any(|sheet| {
            sheet.letter == letter && sheet.holds(column.wrapping_sub(sheet.offset.0), row.wrapping_sub(sheet.offset.1))
        })
    }

    /// Clockwise from the top. Side `n` of a hex is side `(n + 3) % 6` of that neighbour.
    #[inline]
    pub fn neighbours(self) -> [Self; 6] {
        let upper = (self.0 / STRIDE) % 2;
        let near = |step: u16, back: u16| Self::from_index(usize::from((self.0 + step).saturating_sub(back)));
        [
            near(0, 1),
            near(STRIDE, upper),
            near(STRIDE + 1, upper),
            near(1, 0),
            near(1, STRIDE + upper),
            near(0, STRIDE + upper),
        ]
    }

    /// Which of its sides faces a neighbour.
    #[inline]
    pub fn side_toward(self, other: Self) -> Option<usize> {
        self.neighbours().iter().position(|&next| next == other)
    }

    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        self.on_grid().distance(other.on_grid())
    }

    #[inline]
    pub fn touches(self, other: Self) -> bool {
        self.distance(other) == 1
    }

    /// The hexes of the map no further away than `radius`, this one included.
    pub fn within(self, radius: u8) -> impl Iterator<Item = Self> {
        Self::GRID.within(self.on_grid(), radius).filter_map(Self::from_grid)
    }

    /// Where the hex lies on the artwork, with y downward.
    pub fn centre(self) -> (f64, f64) {
        self.on_grid().centre()
    }
}

impl fmt::Display for SheetHex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.number() {
            Some((letter, column, row)) => write!(f, "{letter}{column:02}{row:02}"),
            None => f.write_str("off the map"),
        }
    }
}

impl fmt::Debug for SheetHex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for SheetHex {
    type Err = BadSheetHex;

    fn from_str(text: &str) -> Result<Self, BadSheetHex> {
        let read = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let sheet =
                SHEETS.iter().find(|sheet| letter.starts_with([sheet.letter, sheet.letter.to_ascii_lowercase()]))?;
            let Hex { column, row } = digits.parse().ok()?;
            sheet.holds(column, row).then(|| Self::at(column + sheet.offset.0, row + sheet.offset.1))
        };
        read().ok_or_else(|| BadSheetHex(text.chars().take(20).collect()))
    }
}

impl Serialize for SheetHex {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for SheetHex {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_and_numbers_agree_with_the_grid_everywhere() {
        for hex in SheetHex::all() {
            assert_eq!(hex.neighbours().map(SheetHex::on_grid), hex.on_grid().neighbours(), "{hex}");
            assert_eq!(hex.to_string().parse(), Ok(hex));
        }
        assert_eq!(SheetHex::all().count(), 18_221);
    }

    #[test]
    fn a_hex_on_a_seam_has_two_numbers() {
        assert_eq!(SheetHex::named("B0934").to_string(), "C0901");
        assert_eq!("c6121".parse::<SheetHex>().unwrap().to_string(), "G0121");
        assert!(SheetHex::named("G3134").is_on_sheet('G') && SheetHex::named("G3134").is_on_sheet('H'));
    }

    #[test]
    fn only_a_sheet_and_four_digits_on_it_make_a_number() {
        for text in ["", "C", "1928", "I1928", "C192", "C6228", "C1935", "C0001", "A3901", "é1928"] {
            assert!(text.parse::<SheetHex>().is_err(), "{text}");
        }
    }
}
