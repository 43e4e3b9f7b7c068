//! The Diplomacy Segment (3.2, 16.1, 16.31, 16.5).

mod bribes;
mod screens;
mod segment;

use super::war::*;

pub fn bribe(by: Nation, minor: Nation, brps: u8) -> Action {
    politics::Action::Bribe(politics::Approach { by, minor, against: None, brps }).into()
}

pub fn counter_bribe(by: Nation, minor: Nation, rival: Nation, brps: u8) -> Action {
    politics::Action::Bribe(politics::Approach { by, minor, against: Some(rival), brps }).into()
}

/// After a bribe of 4 BRPs that works. If that leaves the major nothing to do, the segment has ended too.
pub fn bribed(fixture: Fixture, by: Nation, minor: Nation) -> Game {
    let mut game = fixture.phase(Phase::Diplomacy, by);
    game.act(bribe(by, minor, 4)).roll(&[6]);
    game
}

/// Ends the segment, with these dice for the hostile minors.
pub fn hostile_rolls(fixture: Fixture, faces: &[u8]) -> Game {
    let mut game = fixture.after(Phase::Diplomacy);
    for &face in faces {
        game.roll(&[face]);
    }
    game
}
