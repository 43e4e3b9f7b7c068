use std::collections::BTreeMap;

use pathfinding::directed::dijkstra::dijkstra_reach;

use crate::{Grid, Hex};

/// A hex, and what has been used up in getting there: movement points, or fuel.
type Stage = (Hex, u8);

/// The cheapest way from one hex to each hex that can be reached from it.
pub struct Routes {
    best: BTreeMap<Hex, (u8, u32)>,
    previous: BTreeMap<Stage, Stage>,
}

impl Routes {
    /// `step(from, used, to)` gives what has been used on reaching `to` and what the step costs, if it is allowed.
    pub fn search(grid: Grid, start: Hex, step: impl Fn(Hex, u8, Hex) -> Option<(u8, u32)>) -> Self {
        let step = &step;
        let onward = |&(from, used): &Stage| {
            grid.neighbours(from).filter_map(move |to| step(from, used, to).map(|(used, cost)| ((to, used), cost)))
        };
        let mut routes = Self { best: BTreeMap::new(), previous: BTreeMap::new() };
        for found in dijkstra_reach(&(start, 0), onward) {
            routes.best.entry(found.node.0).or_insert((found.node.1, found.total_cost));
            routes.previous.extend(found.parent.map(|parent| (found.node, parent)));
        }
        routes
    }

    /// Every hex reached, the start included, in the order of their numbers.
    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.best.keys().copied()
    }

    pub fn cost(&self, to: Hex) -> Option<u32> {
        self.best.get(&to).map(|&(_, cost)| cost)
    }

    /// The hexes from the start to `to`, both included.
    pub fn path(&self, to: Hex) -> Option<Vec<Hex>> {
        let last = (to, self.best.get(&to)?.0);
        let stages = std::iter::successors(Some(last), |stage| self.previous.get(stage).copied());
        let mut path: Vec<Hex> = stages.map(|(hex, _)| hex).collect();
        path.reverse();
        Some(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_goes_round_a_dear_hex_only_while_it_has_the_range() {
        let (start, dear, end) = (Hex::new(5, 4), Hex::new(5, 5), Hex::new(5, 6));
        let path = |range| {
            let step = |_, used, to| (used < range).then_some((used + 1, if to == dear { 10 } else { 1 }));
            Routes::search(Grid { columns: 9, rows: 9 }, start, step).path(end)
        };
        assert_eq!(path(1), None);
        assert_eq!(path(2), Some(vec![start, dear, end]));
        assert!(path(3).is_some_and(|path| path.len() == 4 && !path.contains(&dear)));
    }
}
