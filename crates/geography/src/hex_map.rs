use std::{collections::BTreeMap, fmt, ops::Index};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Hex;

/// A map from hexes to small values, which is looked up by index and stored as a JSON object.
#[derive(Clone, PartialEq, Eq)]
pub struct HexMap<T> {
    /// By column and row. Each ends with its last value, so that equal maps are equal here.
    columns: Vec<Vec<Option<T>>>,
}

impl<T> HexMap<T> {
    #[inline]
    pub fn get(&self, hex: &Hex) -> Option<&T> {
        self.columns.get(usize::from(hex.column))?.get(usize::from(hex.row))?.as_ref()
    }

    pub fn insert(&mut self, hex: Hex, value: T) {
        let (column, row) = (usize::from(hex.column), usize::from(hex.row));
        self.columns.resize_with(self.columns.len().max(column + 1), Vec::new);
        let rows = &mut self.columns[column];
        rows.resize_with(rows.len().max(row + 1), || None);
        rows[row] = Some(value);
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// In the order of their numbers.
    pub fn iter(&self) -> impl Iterator<Item = (Hex, &T)> {
        (0..=u8::MAX).zip(&self.columns).flat_map(|(column, rows)| {
            (0..=u8::MAX).zip(rows).filter_map(move |(row, value)| Some((Hex::new(column, row), value.as_ref()?)))
        })
    }
}

impl<T> Default for HexMap<T> {
    fn default() -> Self {
        Self { columns: Vec::new() }
    }
}

impl<T> Index<&Hex> for HexMap<T> {
    type Output = T;

    fn index(&self, hex: &Hex) -> &T {
        self.get(hex).expect("the hex has a value")
    }
}

impl<T> Extend<(Hex, T)> for HexMap<T> {
    fn extend<I: IntoIterator<Item = (Hex, T)>>(&mut self, entries: I) {
        entries.into_iter().for_each(|(hex, value)| self.insert(hex, value));
    }
}

impl<T: fmt::Debug> fmt::Debug for HexMap<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl<T: Serialize> Serialize for HexMap<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for HexMap<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut map = Self::default();
        map.extend(BTreeMap::deserialize(deserializer)?);
        Ok(map)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_of_insertion_leaves_no_trace() {
        let entries = [(Hex::new(9, 2), 'a'), (Hex::new(3, 7), 'b'), (Hex::new(3, 1), 'c')];
        let (mut one, mut other) = (HexMap::default(), HexMap::default());
        one.extend(entries);
        other.extend(entries.into_iter().rev());
        assert_eq!(one, other);
        assert_eq!(one.iter().map(|(_, &value)| value).collect::<String>(), "cba");
        assert_eq!((one.get(&Hex::new(3, 2)), one.get(&Hex::new(40, 40))), (None, None));
    }
}
