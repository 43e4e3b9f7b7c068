//! A small position on the real map, and a game that is played on from it.

mod fixture;
mod game;
mod moves;
mod notation;

use engine::{Data, Setup};
pub use fixture::Fixture;
pub use game::Game;
pub use hexfront_global_1940::{Facility::*, Power::*, *};
pub use notation::{groups, items, space, spaces};

/// The verdict on an order that no rule refuses.
pub const ALLOWED: &str = "allowed";

/// A game with a history and seeded dice, as the app would make it.
pub fn recorded(data: &Data, options: &[&str], seed: u64) -> engine::Game<Global> {
    let options = options.iter().map(|&option| option.to_owned()).collect();
    engine::Game::new(Setup { id: seed, scenario: "any".into(), options, seed }, data).unwrap()
}

/// The same game, saved to a file and opened again. Its history must verify.
pub fn reopened(game: &engine::Game<Global>) -> engine::Game<Global> {
    let copy = engine::Game::open(engine::save::Parts::from_file(game.export().as_bytes()).unwrap()).unwrap();
    copy.verify().unwrap();
    assert_eq!(copy.digest(), game.digest());
    copy
}
