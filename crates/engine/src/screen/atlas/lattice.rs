//! The spaces of a grid, filed by where they lie.

use std::ops::Range;

use crate::screen::{Board, Point, SpaceId};

/// Every centre of a grid is a whole number of steps from any other, across and down.
#[derive(Clone, Debug)]
pub struct Lattice {
    origin: Point,
    step: Point,
    columns: usize,
    rows: usize,
    /// Column by column.
    cells: Vec<Option<SpaceId>>,
    /// The way to the neighbour beyond each side of the outline.
    pub ways: Vec<Point>,
    /// From the centre of a space to its furthest corner.
    pub radius: f64,
}

impl Lattice {
    /// Absent for an area map.
    pub fn of(board: &Board) -> Option<Self> {
        let sides = board.outline.iter().zip(board.outline.iter().cycle().skip(1));
        let ways: Vec<_> = sides.map(|(a, b)| Point { x: a.x + b.x, y: a.y + b.y }).collect();
        let shortest = |axis: fn(&Point) -> f64| ways.iter().map(axis).filter(|&by| by >= 1.0).reduce(f64::min);
        let step = Point { x: shortest(|way| way.x)?, y: shortest(|way| way.y)? };
        let radius = board.outline.iter().map(|corner| corner.distance(Point::default())).fold(0.0, f64::max);
        let [origin, end] = Point::corners(board.spaces.iter().map(|space| space.centre))?;
        let count = |length: f64, step: f64| (length / step).round() as usize + 1;
        let (columns, rows) = (count(end.x - origin.x, step.x), count(end.y - origin.y, step.y));
        let mut lattice = Self { origin, step, columns, rows, cells: vec![None; columns * rows], ways, radius };
        for (index, space) in board.spaces.iter().enumerate() {
            let cell = lattice.cell(space.centre)?;
            lattice.cells[cell] = Some(SpaceId(index));
        }
        Some(lattice)
    }

    /// The space whose centre this is.
    pub fn centred_on(&self, centre: Point) -> Option<SpaceId> {
        self.cells[self.cell(centre)?]
    }

    /// The spaces whose centres lie between two corners, and perhaps a few just outside.
    pub fn between(&self, [least, most]: [Point; 2]) -> impl Iterator<Item = SpaceId> {
        let columns = span([least.x, most.x].map(|x| (x - self.origin.x) / self.step.x), self.columns);
        let rows = span([least.y, most.y].map(|y| (y - self.origin.y) / self.step.y), self.rows);
        columns.flat_map(move |column| self.cells[column * self.rows..][rows.clone()].iter().flatten().copied())
    }

    fn cell(&self, Point { x, y }: Point) -> Option<usize> {
        let (column, row) = (((x - self.origin.x) / self.step.x).round(), ((y - self.origin.y) / self.step.y).round());
        let is_inside = column >= 0.0 && row >= 0.0 && column < self.columns as f64 && row < self.rows as f64;
        is_inside.then(|| column as usize * self.rows + row as usize)
    }
}

fn span([from, to]: [f64; 2], count: usize) -> Range<usize> {
    let end = ((to.round() + 1.0) as usize).min(count);
    (from.round() as usize).min(end)..end
}
