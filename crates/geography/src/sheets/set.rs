use std::{fmt, str::FromStr};

use super::{BadSheetHex, SheetHex};
use crate::{Indexed, Set};

/// A set of hexes. It is written as runs down a column, with spaces between: `C1201-15 C1301`.
pub type HexSet = Set<SheetHex, { SheetHex::INDICES.div_ceil(64) }>;

impl Indexed for SheetHex {
    #[inline]
    fn index(self) -> usize {
        self.index()
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self::from_index(index)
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
