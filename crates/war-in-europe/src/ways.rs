use geography::Routes;

use crate::Hex;

/// The cheapest way from one hex to each that can be reached from it.
pub struct Ways(Routes);

impl Ways {
    /// `step(from, to)` gives a step's cost, if it is allowed. No way costs more than `budget`.
    pub fn within(budget: u8, start: Hex, step: impl Fn(Hex, Hex) -> Option<u8>) -> Self {
        Self::search(start, |from, used, to| {
            let cost = if used < budget { step(from, to)? } else { return None };
            Some((used.checked_add(cost).filter(|&used| used <= budget)?, cost.into()))
        })
    }

    /// As [`Routes::search`].
    pub fn search(start: Hex, step: impl Fn(Hex, u8, Hex) -> Option<(u8, u32)>) -> Self {
        let step = |from, used, to| step(Hex::from_grid(from)?, used, Hex::from_grid(to)?);
        Self(Routes::search(Hex::GRID, start.on_grid(), step))
    }

    /// The start is among them.
    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.0.hexes().filter_map(Hex::from_grid)
    }

    pub fn cost(&self, to: Hex) -> Option<u32> {
        self.0.cost(to.on_grid())
    }

    /// The hexes entered on the way, so without the start.
    pub fn path(&self, to: Hex) -> Option<Vec<Hex>> {
        self.0.path(to.on_grid())?.into_iter().skip(1).map(Hex::from_grid).collect()
    }
}
