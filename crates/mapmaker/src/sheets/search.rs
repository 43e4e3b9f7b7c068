//! The cheapest way across the grid.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap, btree_map::Entry},
};

use geography::SheetHex;

use super::edge::neighbours;

/// The hexes from one of `starts` to the nearest goal, both included. A step with no cost is barred.
pub fn cheapest(
    starts: impl IntoIterator<Item = SheetHex>,
    is_goal: impl Fn(SheetHex) -> bool,
    cost: impl Fn(SheetHex, SheetHex) -> Option<u32>,
) -> Option<Vec<SheetHex>> {
    let mut open: BinaryHeap<_> = starts.into_iter().map(|hex| Reverse((0, hex, None))).collect();
    let mut before: BTreeMap<SheetHex, Option<SheetHex>> = BTreeMap::new();
    while let Some(Reverse((spent, hex, from))) = open.pop() {
        let Entry::Vacant(entry) = before.entry(hex) else { continue };
        entry.insert(from);
        if is_goal(hex) {
            let mut path: Vec<SheetHex> = std::iter::successors(Some(hex), |hex| before[hex]).collect();
            path.reverse();
            return Some(path);
        }
        open.extend(neighbours(hex).filter_map(|next| Some(Reverse((spent + cost(hex, next)?, next, Some(hex))))));
    }
    None
}
