use crate::Hex;

/// A rectangle of hexes, from 0101 to its last column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: u8,
    pub rows: u8,
}

impl Grid {
    #[inline]
    pub fn contains(self, hex: Hex) -> bool {
        (1..=self.columns).contains(&hex.column) && (1..=self.rows).contains(&hex.row)
    }

    /// The hex's place in [`Self::hexes`].
    #[inline]
    pub fn index(self, hex: Hex) -> Option<usize> {
        self.contains(hex).then(|| usize::from(hex.column - 1) * usize::from(self.rows) + usize::from(hex.row - 1))
    }

    /// Every hex, in the order of their numbers.
    pub fn hexes(self) -> impl Iterator<Item = Hex> {
        (1..=self.columns).flat_map(move |column| (1..=self.rows).map(move |row| Hex::new(column, row)))
    }

    pub fn neighbours(self, hex: Hex) -> impl Iterator<Item = Hex> {
        hex.neighbours().into_iter().filter(move |&next| self.contains(next))
    }

    /// The hexes no further than `radius` from `centre`, itself included.
    pub fn within(self, centre: Hex, radius: u8) -> impl Iterator<Item = Hex> {
        let columns =
            centre.column.saturating_sub(radius).max(1)..=centre.column.saturating_add(radius).min(self.columns);
        columns.flat_map(move |column| {
            // In axial terms, a column's stretch is cut short at one end by its distance from the centre.
            let ((q, r), (centre_q, centre_r)) = (Hex::new(column, 0).axial(), centre.axial());
            let (across, level, radius) = (q - centre_q, centre_r - r, i32::from(radius));
            let (top, bottom) = (level - radius - across.min(0), level + radius - across.max(0));
            (top.max(1)..bottom.min(self.rows.into()) + 1).map(move |row| Hex::new(column, row as u8))
        })
    }

    pub fn is_edge(self, hex: Hex) -> bool {
        self.contains(hex) && (hex.column == 1 || hex.row == 1 || hex.column == self.columns || hex.row == self.rows)
    }

    /// Marks `starts` and every hex that a chain of allowed steps reaches from them.
    pub fn flood(self, starts: impl IntoIterator<Item = Hex>, may_step: impl Fn(Hex, Hex) -> bool) -> PerHex<bool> {
        let mut reached = PerHex::new(self);
        let mut open: Vec<Hex> = starts.into_iter().collect();
        for &start in &open {
            reached.set(start, true);
        }
        while let Some(hex) = open.pop() {
            for next in self.neighbours(hex) {
                if !reached.get(next) && may_step(hex, next) {
                    reached.set(next, true);
                    open.push(next);
                }
            }
        }
        reached
    }
}

/// A small value for each hex of a grid. A hex off the grid holds the default.
#[derive(Clone, Debug)]
pub struct PerHex<T> {
    grid: Grid,
    values: Vec<T>,
}

impl<T: Copy + Default> PerHex<T> {
    pub fn new(grid: Grid) -> Self {
        Self { grid, values: vec![T::default(); usize::from(grid.columns) * usize::from(grid.rows)] }
    }

    #[inline]
    pub fn get(&self, hex: Hex) -> T {
        self.grid.index(hex).map_or_else(T::default, |index| self.values[index])
    }

    #[inline]
    pub fn set(&mut self, hex: Hex, value: T) {
        if let Some(index) = self.grid.index(hex) {
            self.values[index] = value;
        }
    }
}

impl PerHex<bool> {
    pub fn marked(&self) -> impl Iterator<Item = Hex> {
        self.grid.hexes().zip(&self.values).filter_map(|(hex, &marked)| marked.then_some(hex))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GRID: Grid = Grid { columns: 12, rows: 10 };

    #[test]
    fn a_radius_is_cut_at_the_edge() {
        assert_eq!(GRID.within(Hex::new(6, 5), 4).count(), 61);
        assert_eq!(GRID.within(Hex::new(1, 1), 1).count(), 3);
    }

    #[test]
    fn a_radius_holds_the_hexes_that_near_in_order() {
        for centre in GRID.hexes().chain([Hex::NOWHERE, Hex::new(14, 13), Hex::new(u8::MAX, u8::MAX)]) {
            for radius in [0, 1, 2, 5, u8::MAX] {
                let near = GRID.hexes().filter(|hex| hex.distance(centre) <= radius.into());
                assert!(GRID.within(centre, radius).eq(near), "{radius} from {centre}");
            }
        }
    }

    #[test]
    fn a_flood_stops_at_a_wall() {
        let reached = GRID.flood([Hex::new(1, 1)], |_, next| next.column != 4);
        assert_eq!(reached.marked().count(), 30);
        assert!(!reached.get(Hex::new(5, 1)));
    }
}
