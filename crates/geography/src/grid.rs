use crate::Hex;

/// A rectangle of hexes, from 0101 to its last column and row, and perhaps a second that does not touch it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: u8,
    pub rows: u8,
    /// The columns and rows of the annex.
    annex: (u8, u8),
}

impl Grid {
    pub const fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows, annex: (0, 0) }
    }

    /// Adds a second map, whose hexes are [`Hex::annexed`].
    #[must_use]
    pub const fn with_annex(self, annex: Self) -> Self {
        Self { annex: (annex.columns, annex.rows), ..self }
    }

    pub const fn annex(self) -> Self {
        Self::new(self.annex.0, self.annex.1)
    }

    #[inline]
    pub fn contains(self, hex: Hex) -> bool {
        self.index(hex).is_some()
    }

    /// The hex's place in [`Self::hexes`].
    #[inline]
    pub fn index(self, hex: Hex) -> Option<usize> {
        let among = |columns: u8, rows: u8, column: u8| {
            let (column, row) = (column.wrapping_sub(1), hex.row.wrapping_sub(1));
            (column < columns && row < rows).then(|| usize::from(column) * usize::from(rows) + usize::from(row))
        };
        match among(self.columns, self.rows, hex.column) {
            None => Some(self.area() + among(self.annex.0, self.annex.1, hex.column.wrapping_sub(Hex::ANNEX))?),
            index => index,
        }
    }

    #[inline]
    fn area(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    /// The rows that a column has.
    #[inline]
    fn height(self, column: u8) -> u8 {
        match column {
            _ if column <= self.columns => self.rows,
            _ if (1..=self.annex.0).contains(&column.wrapping_sub(Hex::ANNEX)) => self.annex.1,
            _ => 0,
        }
    }

    fn last_column(self) -> u8 {
        if self.annex.0 == 0 { self.columns } else { Hex::ANNEX.saturating_add(self.annex.0) }
    }

    /// Every hex, in the order of their numbers.
    pub fn hexes(self) -> impl Iterator<Item = Hex> {
        let column = move |column| (1..=self.height(column)).map(move |row| Hex::new(column, row));
        (1..=self.last_column()).flat_map(column)
    }

    pub fn neighbours(self, hex: Hex) -> impl Iterator<Item = Hex> {
        hex.neighbours().into_iter().filter(move |&next| self.contains(next))
    }

    /// The hexes no further than `radius` from `centre`, itself included.
    pub fn within(self, centre: Hex, radius: u8) -> impl Iterator<Item = Hex> {
        let columns =
            centre.column.saturating_sub(radius).max(1)..=centre.column.saturating_add(radius).min(self.last_column());
        columns.flat_map(move |column| {
            // In axial terms, a column's stretch is cut short at one end by its distance from the centre.
            let ((q, r), (centre_q, centre_r)) = (Hex::new(column, 0).axial(), centre.axial());
            let (across, level, radius) = (q - centre_q, centre_r - r, i32::from(radius));
            let (top, bottom) = (level - radius - across.min(0), level + radius - across.max(0));
            (top.max(1)..bottom.min(self.height(column).into()) + 1).map(move |row| Hex::new(column, row as u8))
        })
    }

    pub fn is_edge(self, hex: Hex) -> bool {
        let (sheet, Hex { column, row }) =
            if hex.column <= self.columns { (self, hex) } else { (self.annex(), hex.printed()) };
        self.contains(hex) && (column == 1 || row == 1 || column == sheet.columns || row == sheet.rows)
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
        Self { grid, values: vec![T::default(); grid.area() + grid.annex().area()] }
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

    const GRID: Grid = Grid::new(12, 10);

    #[test]
    fn an_annex_follows_the_first_map_and_does_not_touch_it() {
        let grid = GRID.with_annex(Grid::new(3, 20));
        assert!(grid.hexes().map(|hex| grid.index(hex)).eq((0..180).map(Some)));
        assert_eq!(grid.within(Hex::annexed(1, 20), 1).count(), 4);
        assert!(grid.is_edge(Hex::annexed(3, 15)) && !grid.is_edge(Hex::annexed(2, 10)));
        assert!(!grid.contains(Hex::new(13, 1)) && !grid.contains(Hex::annexed(4, 1)));
    }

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
