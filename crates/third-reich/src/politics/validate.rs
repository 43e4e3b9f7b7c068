//! The structure of a position's politics.

use super::{
    influence::{ALLY, HOSTILE},
    nations::vichy::LAST_BOX,
};
use crate::{Nation, Position};

const MAX_FACTS: usize = 2_000;

impl Position {
    pub(crate) fn validate_politics(&self) -> Result<(), &'static str> {
        let state = &self.politics;
        let is_marker = |(major, at): (&Nation, &u8)| major.is_major() && (HOSTILE..=ALLY).contains(at);
        if !state.influence.iter().all(|(minor, track)| !minor.is_major() && track.iter().all(is_marker)) {
            Err("an influence marker is not a major's, or is off a minor's track")
        } else if state.vichy_attitude.is_some_and(|at| !(1..=LAST_BOX).contains(&at)) {
            Err("Vichy's attitude is off its track")
        } else if self.powers.iter().any(|(&nation, power)| power.enemies.meets(power.allies | nation)) {
            Err("a nation is at war with itself or with an ally")
        } else if state.facts.len() + state.approaches.len() > MAX_FACTS {
            Err("its political record is too long")
        } else {
            Ok(())
        }
    }
}
