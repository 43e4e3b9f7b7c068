//! Income in proportion to what is left of the scenario (14.21).

use super::{Entry, Variant};
use crate::{Nation, Season, Situation, Turn};

pub const ENTRY: Entry = Entry {
    id: "last-year-allocation",
    name: "A short last year",
    rule: "14.21",
    explanation: "In the scenario's last year, a major receives a quarter of its income for each turn to be played.",
    ..Entry::USUAL
};

/// What is struck from the next Spring's income. The major drops any fraction.
pub fn cut(now: &Situation, nation: Nation, income: i32) -> Option<(String, i32)> {
    let spring = Turn { year: now.turn.year + u16::from(now.turn.season != Season::Spring), season: Season::Spring };
    let last = now.scenario.last_turn;
    let applies = now.plays(Variant::LastYearAllocation) && nation.is_major() && spring.year == last.year && income > 0;
    applies.then(|| ("A short last year".to_owned(), income * i32::from(last.since(spring) + 1) / 4 - income))
}
