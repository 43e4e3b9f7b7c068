//! The partisans (49 to 51).

use engine::computer::Character;

use crate::{Action, Answer, Decision, Phase, Question, Situation, staff};

pub fn counsel(now: &Situation, decision: &Decision, _: Character) -> Option<(Answer, &'static str)> {
    let (commands, reason) = match (&decision.question, now.phase) {
        (Question::Phase, Phase::Movement) => (staff::raids(now), "Sends its partisans against the railways."),
        (Question::Phase, _) => (staff::partisans(now), "Raises what partisans it can."),
        _ => return None,
    };
    (!commands.is_empty()).then(|| (Answer::open(Action::Commands(commands)), reason))
}
