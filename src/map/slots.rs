//! Where the pieces of an area lie.

use engine::screen::{Counter, Point, SpaceId, Stack};
use leptos::prelude::*;

use super::{Detail, Scene};

/// Half the side of the block that stands for an area's counters from afar.
pub(super) const HALF_BLOCK: f64 = 56.0;

/// Places around an area's centre.
#[derive(Clone, Default, PartialEq)]
pub struct Laying {
    /// In reading order. The last holds a pile of all the counters that are left.
    pub counters: Vec<Point>,
    /// Likewise, the last holds all the markers that are left.
    pub beside: Vec<Point>,
    pub free: Option<Point>,
}

impl Laying {
    /// Markers lie in the outermost slots, and so stay put as the units come and go.
    pub fn of(slots: &[Point], stack: Option<&Stack>) -> Self {
        let (units, markers) = stack.map_or((0, 0), |stack| (stack.counters.len(), stack.beside.len()));
        let for_markers = markers.min(slots.len().saturating_sub(units).max(1)).min(slots.len());
        let (rest, beside) = slots.split_at(slots.len() - for_markers);
        let mut counters = rest[..units.min(rest.len())].to_vec();
        counters.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        Self { counters, beside: beside.iter().rev().copied().collect(), free: rest.get(units).copied() }
    }
}

/// What the units of an area cover.
#[derive(Clone, PartialEq)]
pub struct Footprint {
    pub squares: Vec<Point>,
    pub half: f64,
    /// Room for a mark's emblem.
    pub free: Option<Point>,
}

impl Footprint {
    /// Just under the lowest row.
    pub fn foot(&self) -> Option<Point> {
        let y = self.squares.last()?.y;
        let first = self.squares.iter().find(|square| square.y == y)?;
        Some(Point { x: first.x.midpoint(self.squares.last()?.x), y: y + self.half })
    }

    /// How far a line from the centre runs among the units. `heading` is a unit vector.
    pub fn reach(&self, heading: Point) -> f64 {
        let met = self.squares.iter().filter(|at| (at.x * heading.y - at.y * heading.x).abs() < 1.3 * self.half);
        met.map(|at| at.x * heading.x + at.y * heading.y + self.half).fold(0.0, f64::max)
    }
}

impl Scene {
    /// Absent on a grid, and then it follows no signal.
    pub(super) fn footprint(self, space: SpaceId) -> Option<Footprint> {
        let board = self.board.read_value();
        let slots = &board.spaces.get(space.0).filter(|_| !board.is_grid())?.slots;
        let Laying { counters, free, .. } = Laying::of(slots, self.view.read().stack_in(space));
        Some(match self.detail.get() {
            Detail::Overview if !counters.is_empty() => {
                Footprint { squares: vec![Point::default()], half: HALF_BLOCK, free: None }
            }
            _ => Footprint { squares: counters, half: Counter::SIDE / 2.0, free },
        })
    }
}
