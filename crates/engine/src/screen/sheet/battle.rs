//! A battle board, and the chances of what it shows.

use std::collections::BTreeMap;

use crate::screen::{Counter, Livery};

/// Numbers of dice, by what they need to hit, such as `5+`.
pub type Pools = BTreeMap<String, i32>;

/// One side of a battle board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BattleSide {
    /// Such as `Attack`.
    pub name: String,
    pub nations: Vec<Livery>,
    /// Each with a caption.
    pub counters: Vec<(Counter, String)>,
    pub sources: Vec<DiceSource>,
    /// Its dice in a few words, where no table of sources gives them.
    pub summary: String,
    /// What else bears on this side, in a sentence each.
    pub notes: Vec<String>,
}

/// A piece or a modifier, and the dice that it adds. One that betters dice takes them from one pool to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiceSource {
    pub name: String,
    /// Empty for a piece's own dice.
    pub rule: &'static str,
    pub dice: Pools,
}

impl BattleSide {
    /// All that the side throws. A pool that a modifier has emptied is listed too.
    pub fn pools(&self) -> Pools {
        let mut pools = Pools::new();
        for (needs, count) in self.sources.iter().flat_map(|source| &source.dice) {
            *pools.entry(needs.clone()).or_default() += count;
        }
        pools
    }
}

/// A chart of results, of which exactly one will come about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chances {
    pub title: String,
    pub results: Vec<Possibility>,
    /// What to expect on average.
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Possibility {
    pub label: String,
    /// From 0 to 1.
    pub chance: f64,
    /// It is what the battle is fought for.
    pub decisive: bool,
}

// A chance is always a number.
impl Eq for Possibility {}
