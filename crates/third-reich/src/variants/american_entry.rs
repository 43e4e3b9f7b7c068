//! The United States comes in by 1943 (23.10).

use super::{Entry, Game, Variant};
use crate::{Season, Situation, Turn};

pub const ENTRY: Entry = Entry {
    id: "automatic-american-entry",
    name: "America joins by 1943",
    rule: "23.10",
    explanation: "If the United States is still at peace in Spring 1943, America Joins! is that turn's political marker.",
    // With a Pacific map it enters by its tracks, and that marker is not in the cup.
    games: &[Game::Europe],
    starts: 0..=1941,
    ..Entry::USUAL
};

const DEADLINE: Turn = Turn { year: 1943, season: Season::Spring };

pub fn is_due(now: &Situation) -> bool {
    now.plays(Variant::AutomaticAmericanEntry) && now.turn == DEADLINE && !now.us_entered()
}
