//! The turn, its chits and impulses, and the scenarios' set-ups.

mod activation;
mod chits;
mod set_up;
mod turn;

use engine::Answer;

use crate::support::*;

fn buying(chits: &[Chit]) -> Answer<ThirdReich> {
    Answer { action: Action::BuyChits, face_down: chits.to_vec() }
}

#[track_caller]
pub fn buy(game: &mut Game, chits: &[Chit]) {
    game.answer(buying(chits));
}
