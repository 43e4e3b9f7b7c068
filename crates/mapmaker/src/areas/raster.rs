//! A grid of small cells over the artwork, each holding the id of a space.

use std::collections::{BTreeSet, VecDeque};

use geo::{Polygon, Rect};

use super::recipe::{Id, OUTSIDE};

/// The side of a cell, in the artwork's units.
pub const CELL: f64 = 3.0;

#[derive(Clone)]
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<Id>,
}

/// Cells with one id that are joined by their sides.
pub struct Patch {
    pub id: Id,
    pub cells: Vec<usize>,
    pub touches: BTreeSet<Id>,
}

impl Raster {
    pub fn new(frame: Rect, id: Id) -> Self {
        let (width, height) = ((frame.width() / CELL) as usize, (frame.height() / CELL) as usize);
        Self { width, height, cells: vec![id; width * height] }
    }

    pub fn at(&self, x: i32, y: i32) -> Id {
        let is_inside = (x as usize) < self.width && (y as usize) < self.height;
        if is_inside { self.cells[y as usize * self.width + x as usize] } else { OUTSIDE }
    }

    fn around(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let (x, width) = (index % self.width, self.width);
        let below = (index + width < self.cells.len()).then_some(index + width);
        [(x > 0).then(|| index - 1), (x + 1 < width).then_some(index + 1), index.checked_sub(width), below]
            .into_iter()
            .flatten()
    }

    /// Visits each cell whose centre is in the shape.
    pub fn fill(&mut self, shape: &Polygon, mut visit: impl FnMut(usize, &mut Id)) {
        let first = |value: f64, limit: usize| ((value / CELL - 0.5).ceil().max(0.0) as usize).min(limit);
        let mut crossings = Vec::new();
        for side in [shape.exterior()].into_iter().chain(shape.interiors()).flat_map(|ring| ring.lines()) {
            let (a, b) = (side.start, side.end);
            for row in first(a.y.min(b.y), self.height)..first(a.y.max(b.y), self.height) {
                let x = a.x + ((row as f64 + 0.5) * CELL - a.y) / (b.y - a.y) * (b.x - a.x);
                crossings.push(row * self.width + first(x, self.width));
            }
        }
        crossings.sort_unstable();
        for run in crossings.chunks_exact(2) {
            (run[0]..run[1]).for_each(|index| visit(index, &mut self.cells[index]));
        }
    }

    /// Gives each cell that holds `blank` the nearest id among the sources that reach it.
    pub fn spread(&mut self, blank: Id, is_source: impl Fn(Id) -> bool) {
        let blanks = (0..self.cells.len()).filter(|&index| self.cells[index] == blank);
        let sources = blanks.flat_map(|index| self.around(index));
        let mut front: VecDeque<usize> = sources.filter(|&index| is_source(self.cells[index])).collect();
        while let Some(index) = front.pop_front() {
            for next in self.around(index) {
                if self.cells[next] == blank {
                    self.cells[next] = self.cells[index];
                    front.push_back(next);
                }
            }
        }
    }

    /// Gives each cell the commonest id of the nine around it, which removes threads too thin to outline.
    pub fn despeckle(&mut self) {
        let before = self.cells.clone();
        let width = self.width;
        for index in (1..self.height - 1).flat_map(|y| y * width + 1..(y + 1) * width - 1) {
            let own = before[index];
            if [index - 1, index + 1, index - width, index + width].iter().any(|&next| before[next] != own) {
                let nine: [Id; 9] = std::array::from_fn(|n| before[index + n / 3 * width + n % 3 - width - 1]);
                let votes = |id: &Id| (nine.iter().filter(|other| *other == id).count(), *id == own);
                self.cells[index] = nine.into_iter().max_by_key(votes).unwrap_or(own);
            }
        }
    }

    /// Every patch but the largest of each id.
    pub fn outliers(&self) -> Vec<Patch> {
        let mut seen = vec![false; self.cells.len()];
        let mut patches = Vec::new();
        for start in 0..self.cells.len() {
            if std::mem::replace(&mut seen[start], true) {
                continue;
            }
            let mut patch = Patch { id: self.cells[start], cells: vec![start], touches: BTreeSet::new() };
            let mut done = 0;
            while let Some(&index) = patch.cells.get(done) {
                done += 1;
                for next in self.around(index) {
                    if self.cells[next] != patch.id {
                        patch.touches.insert(self.cells[next]);
                    } else if !std::mem::replace(&mut seen[next], true) {
                        patch.cells.push(next);
                    }
                }
            }
            patches.push(patch);
        }
        patches.sort_by_key(|patch| std::cmp::Reverse(patch.cells.len()));
        let mut met = BTreeSet::new();
        patches.retain(|patch| !met.insert(patch.id));
        patches
    }
}
