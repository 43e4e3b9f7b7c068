//! The spaces that a stroke yields.

use std::collections::{BTreeMap, BTreeSet};

use super::Atlas;
use crate::screen::{Point, SpaceId, Stroke};

/// Ink is looked at this often, in the artwork's units, so that a quick finger skips no space.
const PACE: f64 = 12.0;

impl Atlas {
    /// A lasso that encloses nothing yields what it crosses, so that a swipe along a front picks that front.
    pub fn stroked(&self, stroke: Stroke, ink: &[Point]) -> Vec<SpaceId> {
        let enclosed = (stroke == Stroke::Lasso && !is_swipe(ink)).then(|| self.enclosed(ink));
        enclosed.filter(|spaces| !spaces.is_empty()).unwrap_or_else(|| self.traced(ink))
    }

    /// The loop closes by itself, and what it circles twice is still inside.
    fn enclosed(&self, ink: &[Point]) -> Vec<SpaceId> {
        let mut rows = BTreeMap::new();
        let mut spaces = Point::corners(ink.iter().copied()).map(|corners| self.between(corners)).unwrap_or_default();
        spaces.retain(|&space| {
            let Point { x, y } = self.centre(space);
            let crossings = rows.entry(y.to_bits()).or_insert_with(|| crossings(ink, y));
            crossings.iter().filter(|&&(at, _)| x < at).map(|&(_, turn)| turn).sum::<i32>() != 0
        });
        spaces
    }

    /// Each space once. One whose corner is only clipped on the way between two neighbours is left out.
    fn traced(&self, ink: &[Point]) -> Vec<SpaceId> {
        let legs = ink.iter().zip(ink.iter().skip(1)).flat_map(|(&from, &to)| {
            let paces = (from.distance(to) / PACE).ceil();
            (0..paces as u32).map(move |pace| from.toward(to, f64::from(pace) / paces))
        });
        let (mut spaces, mut met) = (Vec::new(), BTreeSet::new());
        let under = legs.chain(ink.last().copied()).filter_map(|point| self.space_at(point));
        for space in under.filter(|&space| met.insert(space)) {
            if matches!(spaces[..], [.., before, _] if self.neighbours(space).any(|next| next == Some(before))) {
                spaces.pop();
            }
            spaces.push(space);
        }
        spaces
    }
}

/// Whether the ink ends nearly as far from its start as it has run.
fn is_swipe(ink: &[Point]) -> bool {
    let length: f64 = ink.iter().zip(ink.iter().skip(1)).map(|(from, &to)| from.distance(to)).sum();
    ink.first().zip(ink.last()).is_some_and(|(first, &last)| first.distance(last) > 0.8 * length)
}

/// Where a loop crosses a level line, and which way.
fn crossings(ink: &[Point], y: f64) -> Vec<(f64, i32)> {
    let sides = ink.iter().zip(ink.iter().cycle().skip(1)).filter(|(a, b)| (a.y > y) != (b.y > y));
    sides.map(|(a, &b)| (a.toward(b, (y - a.y) / (b.y - a.y)).x, if a.y > y { -1 } else { 1 })).collect()
}
