//! Minors that think twice about a major which is losing (16.221).

use super::{Entry, Game, Variant};
use crate::{Nation, Situation};

pub const ENTRY: Entry = Entry {
    id: "no-drift-when-invaded",
    name: "No friends for the invaded",
    rule: "16.221",
    explanation: "A major with an enemy major's troops in its home country gains no influence from a common enemy each turn.",
    games: Game::EUROPEAN_WAR,
    ..Entry::USUAL
};

pub fn is_doubted(now: &Situation, major: Nation) -> bool {
    let invades =
        |nation: Nation, hex| nation.is_major() && now.wars(major).contains(nation) && now.map.is_home(major, hex);
    now.plays(Variant::NoDriftWhenInvaded) && now.fielded().any(|(_, unit, hex)| invades(unit.nation, hex))
}
