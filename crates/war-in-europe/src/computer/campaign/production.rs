//! German and Soviet production (26 to 32).

use engine::computer::Character;

use crate::{
    Action, Answer, Decision, Phase, Question, Side, Situation,
    campaign::{cycle::Stage, production},
    staff::{economy, evacuation},
};

pub fn counsel(now: &Situation, decision: &Decision, _: Character) -> Option<(Answer, &'static str)> {
    if decision.question != Question::Phase || !production::has_economy(now, now.player) {
        return None;
    }
    let (commands, reason) = match (now.phase, now.player) {
        (Phase::Cycle(Stage::Production), _) => (economy::proposed(now), "Builds what its army lacks most."),
        (Phase::Movement, Side::Soviet) => (evacuation::turn_in_spent(now), "Turns in spent corps to be rebuilt."),
        (Phase::Rail, Side::Soviet) => match evacuation::evacuate(now, &evacuation::evacuees(now)) {
            none if none.is_empty() => (evacuation::recall_spent(now), "Sends spent corps back to be rebuilt."),
            trains => (trains, "Evacuates the centres that are in danger."),
        },
        _ => return None,
    };
    (!commands.is_empty()).then(|| (Answer::open(Action::Commands(commands)), reason))
}
