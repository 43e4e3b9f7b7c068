//! A scenario that opens at a position from a game.

use engine::{Provenance, screen::with_field};

use super::Scenario;
use crate::Position;

/// What a scenario cannot keep of a position. A file is open to all, so it can hold no face-down chit.
pub fn left_out(position: &Position) -> Option<String> {
    match position.cup.len() {
        _ if position.result.is_some() => Some("The game is over, so there is nothing left to play.".into()),
        0 if position.variants.secret_fronts.is_empty() => None,
        0 => Some("A scenario keeps no secrets, so the USSR must choose its secret HQs again (22.5).".into()),
        chits => Some(format!(
            "A scenario keeps no secrets, so the chits that lie face down in the cup, {chits} in all, are lost as in an \
            Operational Halt (3.72)."
        )),
    }
}

impl Scenario {
    /// `played` is this scenario's own file.
    pub(crate) fn opening_at(&self, position: &Position, played: &str, name: &str) -> Result<String, String> {
        if position.result.is_some() {
            return Err("The game is over there. Choose an earlier position in the history.".into());
        }
        let note = format!("Saved from a game of {} in {}.", self.name, position.turn);
        let provenance =
            Provenance::Players([note].into_iter().chain(left_out(position)).collect::<Vec<_>>().join(" "));
        let file = with_field(played, "provenance", &provenance);
        let file = with_field(&file, "name", &name);
        let file = with_field(&file, "last_turn", &self.last_turn.max(position.turn));
        let mut open = position.clone();
        open.cup.clear();
        open.variants.secret_fronts.clear();
        Ok(with_field(&file, "position", &open))
    }
}
