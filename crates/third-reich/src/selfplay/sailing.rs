//! The random player's part in ships under way, and what must hold of them.

use rand::Rng;

use super::random::Player;
use crate::{
    Action, Situation,
    sailing::{Action::Assign, Event, Question},
};

pub fn action(player: &mut Player<impl Rng>, question: &Question) -> Option<Action> {
    let now = player.now;
    match question {
        Question::Hits(hits) => {
            let target = player.pick(hits.targets(now))?;
            Some(Assign(vec![target.with(u8::try_from(hits.count).ok()?)]).into())
        }
    }
}

pub fn audit(_now: &Situation) -> Result<(), String> {
    Ok(())
}

pub fn feat(event: &Event) -> Option<&'static str> {
    matches!(event, Event::Fired { in_the_air: false, .. }).then_some("naval_battles")
}
