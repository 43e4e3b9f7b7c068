//! Overlays, and what else the map shows.

mod board;
mod overlays;
mod pacific;
mod view;

use engine::screen::{Board, Presenter, SpaceId};

use crate::support::*;

fn board() -> Board {
    Fixture::new().rules().board()
}

fn space(board: &Board, number: &str) -> SpaceId {
    SpaceId(board.spaces.iter().position(|space| space.id == number).unwrap())
}

fn numbers(board: &Board, spaces: &[SpaceId]) -> Vec<String> {
    spaces.iter().map(|space| board.spaces[space.0].id.clone()).collect()
}
