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
        Self::search_until(grid, start, None, step)
    }

    /// The same, but it stops at a goal. Hexes that are dearer to reach may be left out.
    pub fn search_until(
        grid: Grid,
        start: Hex,
        goal: Option<Hex>,
        mut step: impl FnMut(Hex, u8, Hex) -> Option<(u8, u32)>,
    ) -> Self {
        let (mut stages, mut best) = (vec![Stage { hex: start, used: 0, cost: 0, previous: None }], Vec::new());
        let mut least_used = PerHex::<Option<u8>>::new(grid);
        // The stage last queued for each hex, or else the start's.
        let mut queued = PerHex::<usize>::new(grid);
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((_, index))) = open.pop() {
            let Stage { hex, used, cost, .. } = stages[index];
            match least_used.get(hex) {
                Some(least) if least <= used => continue,
                Some(_) => {}
                None => best.push((hex, index)),
            }
            if goal == Some(hex) {
                break;
            }
            least_used.set(hex, Some(used));
            for next in grid.neighbours(hex).filter(|&next| least_used.get(next) != Some(0)) {
                let Some((used, price)) = step(hex, used, next) else { continue };
                let (cost, rival) = (cost + price, stages[queued.get(next)]);
                let is_outdone = rival.hex == next && rival.cost <= cost && rival.used <= used;
                if !is_outdone && least_used.get(next).is_none_or(|least| used < least) {
                    open.push(Reverse((cost, stages.len())));
                    queued.set(next, stages.len());
                    stages.push(Stage { hex: next, used, cost, previous: Some(index) });
                }
            }
        }
        best.sort_unstable_by_key(|&(hex, _)| hex);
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
            Routes::search(Grid::new(9, 9), start, step).path(end)
        };
        assert_eq!(path(1), None);
        assert_eq!(path(2), Some(vec![start, dear, end]));
        assert!(path(3).is_some_and(|path| path.len() == 4 && !path.contains(&dear)));
    }

    #[test]
    fn stopping_at_a_goal_leaves_its_path_the_same() {
        let (grid, start) = (Grid::new(9, 9), Hex::new(5, 4));
        let step = |_, used, to: Hex| (used < 4).then_some((used + 1, 1 + u32::from(to.column * to.row % 5)));
        let all = Routes::search(grid, start, step);
        for goal in grid.hexes() {
            assert_eq!(Routes::search_until(grid, start, Some(goal), step).path(goal), all.path(goal));
        }
    }
}
