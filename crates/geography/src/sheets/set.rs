use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{BadSheetHex, SheetHex};

const WORDS: usize = SheetHex::INDICES.div_ceil(64);

/// A set of hexes. It is written as runs down a column, with spaces between: `C1201-15 C1301`.
#[derive(Clone, PartialEq, Eq)]
pub struct HexSet(Box<[u64; WORDS]>);

impl HexSet {
    #[inline]
    pub fn contains(&self, hex: SheetHex) -> bool {
        self.0[hex.index() / 64] >> (hex.index() % 64) & 1 == 1
    }

    /// Returns whether the hex is new to the set.
    #[inline]
    pub fn insert(&mut self, hex: SheetHex) -> bool {
        let is_new = !self.contains(hex);
        self.0[hex.index() / 64] |= 1 << (hex.index() % 64);
        is_new
    }

    #[inline]
    pub fn remove(&mut self, hex: SheetHex) {
        self.0[hex.index() / 64] &= !(1 << (hex.index() % 64));
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    /// In the order of their numbers.
    pub fn iter(&self) -> impl Iterator<Item = SheetHex> {
        self.0.iter().enumerate().flat_map(|(place, &word)| {
            std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)))
                .take_while(|&rest| rest != 0)
                .map(move |rest| SheetHex::from_index(place * 64 + rest.trailing_zeros() as usize))
        })
    }

    pub fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0.iter()).for_each(|(word, other)| *word |= other);
    }

    pub fn remove_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0.iter()).for_each(|(word, other)| *word &= !other);
    }

    pub fn keep_only(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0.iter()).for_each(|(word, other)| *word &= other);
    }
}

impl Default for HexSet {
    fn default() -> Self {
        Self(Box::new([0; WORDS]))
    }
}

impl Extend<SheetHex> for HexSet {
    fn extend<I: IntoIterator<Item = SheetHex>>(&mut self, hexes: I) {
        for hex in hexes {
            self.insert(hex);
        }
    }
}

impl FromIterator<SheetHex> for HexSet {
    fn from_iter<I: IntoIterator<Item = SheetHex>>(hexes: I) -> Self {
        let mut set = Self::default();
        set.extend(hexes);
        set
    }
}

impl fmt::Display for HexSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let numbers: Vec<_> = self.iter().filter_map(SheetHex::number).collect();
        for (place, run) in numbers.chunk_by(|a, b| (a.0, a.1, a.2 + 1) == *b).enumerate() {
            let (letter, column, row) = run[0];
            write!(f, "{}{letter}{column:02}{row:02}", if place == 0 { "" } else { " " })?;
            if let [_, .., (_, _, last)] = run {
                write!(f, "-{last:02}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for HexSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for HexSet {
    type Err = BadSheetHex;

    fn from_str(text: &str) -> Result<Self, BadSheetHex> {
        let mut set = Self::default();
        for run in text.split([' ', ',', '\n']).filter(|run| !run.is_empty()) {
            let (first, last) = match run.split_once('-') {
                Some((first, row)) => (first.parse()?, format!("{}{row}", first.get(..3).unwrap_or_default()).parse()?),
                None => run.parse().map(|hex: SheetHex| (hex, hex))?,
            };
            if last < first {
                return Err(BadSheetHex(run.into()));
            }
            set.extend((first.index()..=last.index()).map(SheetHex::from_index));
        }
        Ok(set)
    }
}

impl Serialize for HexSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for HexSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_are_read_in_any_order_and_written_in_one() {
        let set: HexSet = "C1302, C1231-34 C1301".parse().unwrap();
        assert_eq!((set.len(), set.to_string().as_str()), (6, "C1231-33 D1201 C1301-02"));
        for text in ["C1205-01", "C1201-35", "C1201-", "-"] {
            assert!(text.parse::<HexSet>().is_err(), "{text}");
        }
    }
}
