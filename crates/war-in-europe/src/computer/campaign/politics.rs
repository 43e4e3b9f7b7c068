//! Political points, and each nation's entry into the war and exit from it (36, 41 to 43, 47, 48).

use engine::computer::Character;

use crate::{
    Action, Answer, Command, Decision, Phase, Question, Side, Situation,
    campaign::politics::{self, Question::*},
};

const ALLIES: &str = "Takes every ally that offers.";

pub fn counsel(now: &Situation, decision: &Decision, _: Character) -> Option<(Answer, &'static str)> {
    let reason = match decision.question {
        Question::Politics(Invite(_)) => ALLIES,
        Question::Politics(Armistice) => "An armistice ends the fighting in France soonest.",
        Question::Politics(Detach(_)) => "Sends the unit that it can best spare.",
        // A player may have put one off before handing over the seat.
        Question::Phase if now.player == Side::Axis && now.phase == Phase::Movement => {
            let order = Command::Politics(politics::Command::Activate(*politics::willing(now).first()?));
            return Some((Answer::open(Action::Commands(vec![order])), ALLIES));
        }
        _ => return None,
    };
    Some((Answer::open(decision.default_action(now)), reason))
}
