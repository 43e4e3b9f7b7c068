//! Hexes in lettered rows, as Advanced Third Reich numbers them.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Hex, Indexed, Set};

const ROWS: i32 = 40;
/// The hexes in a row, and how far from the west edge of the artwork's frame the first lies.
const WIDTH: i32 = 52;
const WEST: i32 = 16;
const LETTERS: i32 = 26;

/// A pointy-topped hex. Its row is lettered from A to NN, and its number stays the same going south-east.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LetteredHex(u16);

/// It is written as runs along a row, with spaces between: `L28-33 M27`.
pub type LetteredSet = Set<LetteredHex, { LetteredHex::INDICES.div_ceil(64) }>;

#[derive(Debug, thiserror::Error, PartialEq, Eq)]
#[error("\"{0}\" is not a hex of the map; write its row and then its number, such as L31")]
pub struct BadLetteredHex(String);

impl LetteredHex {
    pub const INDICES: usize = (ROWS * WIDTH) as usize;

    /// Rows count from 0. The map is a rectangle, less its corner where the numbers would fall below 1.
    pub const fn new(row: i32, number: i32) -> Option<Self> {
        let place = number + row / 2 - WEST;
        if row < 0 || row >= ROWS || number < 1 || place < 0 || place >= WIDTH {
            return None;
        }
        Some(Self((row * WIDTH + place) as u16))
    }

    pub const fn read(text: &str) -> Option<Self> {
        let (row, digits) = match text.as_bytes() {
            [first @ b'A'..=b'Z', second, digits @ ..] if *first == *second => (*first as i32 + LETTERS, digits),
            [first @ b'A'..=b'Z', digits @ ..] => (*first as i32, digits),
            _ => return None,
        };
        let number = match *digits {
            [ones @ b'1'..=b'9'] => ones - b'0',
            [tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => (tens - b'0') * 10 + (ones - b'0'),
            _ => return None,
        };
        Self::new(row - b'A' as i32, number as i32)
    }

    /// For a constant, where a wrong name fails the build.
    pub const fn named(text: &str) -> Self {
        Self::read(text).expect("the hex is on the map")
    }

    #[inline]
    pub const fn row(self) -> i32 {
        self.0 as i32 / WIDTH
    }

    #[inline]
    pub const fn number(self) -> i32 {
        self.0 as i32 % WIDTH + WEST - self.row() / 2
    }

    /// Row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::INDICES).map(Self::from_index).filter(|hex| hex.number() >= 1)
    }

    /// The hex beyond each side, clockwise from north-east.
    #[inline]
    pub fn sides(self) -> [Option<Self>; 6] {
        let (row, number) = (self.row(), self.number());
        [(-1, 1), (0, 1), (1, 0), (1, -1), (0, -1), (-1, 0)].map(|(down, on)| Self::new(row + down, number + on))
    }

    #[inline]
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        self.sides().into_iter().flatten()
    }

    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        let (rows, numbers) = (self.row() - other.row(), self.number() - other.number());
        (rows.unsigned_abs() + numbers.unsigned_abs() + (rows + numbers).unsigned_abs()) / 2
    }

    /// The hexes no further away than `radius`, this one included.
    pub fn within(self, radius: u8) -> impl Iterator<Item = Self> {
        let radius = i32::from(radius);
        (-radius..=radius).flat_map(move |down| {
            let stretch = -radius - down.min(0)..=radius - down.max(0);
            stretch.filter_map(move |on| Self::new(self.row() + down, self.number() + on))
        })
    }

    /// Where the hex lies on the artwork, with y downward.
    pub fn centre(self) -> (f64, f64) {
        let (row, number) = (f64::from(self.row()), f64::from(self.number() - WEST));
        ((number + row / 2.0 + 1.0) * Hex::PITCH, (row + 1.0) * Hex::PITCH * 0.75_f64.sqrt())
    }
}

impl Indexed for LetteredHex {
    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self(index as u16)
    }
}

impl fmt::Display for LetteredHex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = char::from(b'A' + (self.row() % LETTERS) as u8);
        (0..=self.row() / LETTERS).try_for_each(|_| write!(f, "{letter}"))?;
        write!(f, "{}", self.number())
    }
}

impl fmt::Debug for LetteredHex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for LetteredHex {
    type Err = BadLetteredHex;

    fn from_str(text: &str) -> Result<Self, BadLetteredHex> {
        Self::read(&text.to_ascii_uppercase()).ok_or_else(|| BadLetteredHex(text.chars().take(20).collect()))
    }
}

impl Serialize for LetteredHex {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for LetteredHex {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl fmt::Display for LetteredSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hexes: Vec<_> = self.iter().collect();
        for (place, run) in hexes.chunk_by(|a, b| a.row() == b.row() && a.0 + 1 == b.0).enumerate() {
            write!(f, "{}{}", if place == 0 { "" } else { " " }, run[0])?;
            if let [_, .., last] = run {
                write!(f, "-{}", last.number())?;
            }
        }
        Ok(())
    }
}

impl FromStr for LetteredSet {
    type Err = BadLetteredHex;

    fn from_str(text: &str) -> Result<Self, BadLetteredHex> {
        let mut set = Self::default();
        for run in text.split([' ', ',', '\n']).filter(|run| !run.is_empty()) {
            let (first, last) = run.split_once('-').map_or((run, None), |(first, last)| (first, Some(last)));
            let first: LetteredHex = first.parse()?;
            let last = last.map_or(Some(first), |it| LetteredHex::new(first.row(), it.parse::<u8>().ok()?.into()));
            let last =
                last.filter(|&last| last >= first).ok_or_else(|| BadLetteredHex(run.chars().take(20).collect()))?;
            set.extend((first.0..=last.0).map(LetteredHex));
        }
        Ok(set)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hex_reads_back_and_lies_a_pitch_from_its_neighbours() {
        for hex in LetteredHex::all() {
            assert_eq!(hex.to_string().parse(), Ok(hex));
            assert!(hex.within(2).eq(LetteredHex::all().filter(|other| other.distance(hex) <= 2)));
            for next in hex.neighbours() {
                let ((x, y), (next_x, next_y)) = (hex.centre(), next.centre());
                assert!(hex.distance(next) == 1 && ((x - next_x).hypot(y - next_y) - Hex::PITCH).abs() < 1e-9);
            }
        }
        for text in ["", "L", "31", "L031", "LM31", "OO5", "A1", "NN0", "L310", "é1"] {
            assert!(text.parse::<LetteredHex>().is_err(), "{text}");
        }
    }

    #[test]
    fn runs_are_read_in_any_order_and_written_in_one() {
        let set: LetteredSet = "AA7, l31-33 L30".parse().unwrap();
        assert_eq!(set.to_string(), "L30-33 AA7");
        for text in ["L31-30", "L31-99", "L31-", "-"] {
            assert!(text.parse::<LetteredSet>().is_err(), "{text}");
        }
    }
}
