//! The Russian weather in Poland and Sweden (22.46).

use geography::Hex;

use super::{Entry, Game, Variant};
use crate::Situation;

pub const ENTRY: Entry = Entry {
    id: "more-weather",
    name: "More weather",
    rule: "22.46",
    explanation: "The Russian winter and the spring mud also cover all of Poland and Sweden.",
    games: Game::EUROPEAN_MAP,
    ..Entry::USUAL
};

pub fn reaches(now: &Situation, hex: Hex) -> bool {
    now.plays(Variant::MoreWeather) && ["Poland", "Sweden"].iter().any(|land| now.map.site(hex).lies_in(land))
}
