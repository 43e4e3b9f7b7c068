//! What can be counted and worked out in a game.

mod calculator;
mod statistics;

pub use calculator::*;
pub use statistics::*;

use super::{Livery, Needs, Presenter};

/// Like [`crate::Rules::apply`], no method may panic on an event that names things that do not exist.
/// The position is the one just before the event.
pub trait Ledger: Presenter {
    const PLOTS: &'static [Measure];

    fn calculator() -> Calculator;
    /// Every die that an event records.
    fn rolls(&self, position: &Self::Position, event: &Self::Event) -> Vec<Rolled>;
    /// What an event adds to a plot of running totals, such as losses.
    fn toll(&self, position: &Self::Position, event: &Self::Event) -> Option<Reading>;
    /// Where the other plots stand.
    fn levels(&self, position: &Self::Position) -> Vec<Reading>;
    /// The name of the turn, if it is to be plotted as it stands before this event. Only the first such event of
    /// a turn counts.
    fn closes_turn(&self, position: &Self::Position, event: &Self::Event) -> Option<String>;
}

/// Something that is plotted over time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure {
    pub title: &'static str,
    pub note: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub measure: Measure,
    pub nation: Livery,
    pub value: i32,
}

/// Dice thrown together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolled {
    /// The id of the seat, unless the dice are nobody's own.
    pub seat: Option<String>,
    /// Such as `Land`.
    pub kind: &'static str,
    pub faces: Vec<u8>,
    /// Absent unless they were thrown for hits.
    pub hits_on: Option<Needs>,
}
