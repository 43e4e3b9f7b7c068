//! BRPs that never go back (14.96).

use engine::{Refusal, ensure};

use super::{Entry, Event, Game, Variant};
use crate::{Nation, Situation};

pub const ENTRY: Entry = Entry {
    id: "no-reverse-lending",
    name: "No reverse lending",
    rule: "14.96",
    explanation: "A major that has received BRPs from another may never send any back.",
    games: Game::WHOLE_WAR,
    ..Entry::USUAL
};

pub fn check(now: &Situation, from: Nation, to: Nation) -> Result<(), Refusal> {
    ensure!(!now.variants.loans.contains(&(to, from)), "14.96", "{from} has had BRPs from {to}, so it sends none back");
    Ok(())
}

/// Tribute is exempt, so only what passes between majors is remembered.
pub fn on_transfer(now: &Situation, from: Nation, to: Nation) -> Option<crate::Event> {
    let is_new = from.is_major() && to.is_major() && !now.variants.loans.contains(&(from, to));
    (now.plays(Variant::NoReverseLending) && is_new).then(|| Event::Lent { from, to }.into())
}
