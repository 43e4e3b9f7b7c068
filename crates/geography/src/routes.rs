use std::{cmp::Reverse, collections::BinaryHeap};

use crate::{Grid, Hex, PerHex};

/// One way of getting to a hex.
#[derive(Clone, Copy)]
struct Stage {
    hex: Hex,
    /// What has been used up: movement points, or fuel.
    used: u8,
    cost: u32,
    previous: Option<usize>,
}

/// The cheapest way from one hex to each hex that can be reached from it.
pub struct Routes {
    stages: Vec<Stage>,
    /// Each hex with its cheapest stage, in the order of their numbers.
    best: Vec<(Hex, usize)>,
}

impl Routes {
    /// `step(from, used, to)` gives what has been used on reaching `to` and what the step costs, if it is allowed.
    /// Having used less must never be a hindrance: a dearer way to a hex is followed only if it uses less.
    pub fn search(grid: Grid, start: Hex, step: impl Fn(Hex, u8, Hex) -> Option<(u8, u32)>) -> Self {
        let (mut stages, mut best) = (vec![Stage { hex: start, used: 0, cost: 0, previous: None }], Vec::new());
        let mut least_used = PerHex::<Option<u8>>::new(grid);
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((_, index))) = open.pop() {
            let Stage { hex, used, cost, .. } = stages[index];
            match least_used.get(hex) {
                Some(least) if least <= used => continue,
                Some(_) => {}
                None => best.push((hex, index)),
            }
            least_used.set(hex, Some(used));
            for next in grid.neighbours(hex).filter(|&next| least_used.get(next) != Some(0)) {
                let is_useful = |&(used, _): &(u8, u32)| least_used.get(next).is_none_or(|least| used < least);
                if let Some((used, price)) = step(hex, used, next).filter(is_useful) {
                    open.push(Reverse((cost + price, stages.len())));
                    stages.push(Stage { hex: next, used, cost: cost + price, previous: Some(index) });
                }
            }
        }
        best.sort_unstable();
        Self { stages, best }
    }

    /// Every hex reached, the start included, in the order of their numbers.
    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.best.iter().map(|&(hex, _)| hex)
    }

    pub fn cost(&self, to: Hex) -> Option<u32> {
        self.last_stage(to).map(|stage| stage.cost)
    }

    /// The hexes from the start to `to`, both included.
    pub fn path(&self, to: Hex) -> Option<Vec<Hex>> {
        let stages = std::iter::successors(Some(self.last_stage(to)?), |stage| Some(self.stages[stage.previous?]));
        let mut path: Vec<Hex> = stages.map(|stage| stage.hex).collect();
        path.reverse();
        Some(path)
    }

    fn last_stage(&self, to: Hex) -> Option<Stage> {
        let index = self.best.binary_search_by_key(&to, |&(hex, _)| hex).ok()?;
        Some(self.stages[self.best[index].1])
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
