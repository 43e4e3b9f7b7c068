//! The strategic air war (24, 25).

use engine::computer::Character;

use crate::{
    Answer, Decision, Phase, Question, Side, Situation,
    campaign::{bombing::proposals, cycle::Stage},
};

pub fn counsel(now: &Situation, decision: &Decision, character: Character) -> Option<(Answer, &'static str)> {
    let reason = match (decision.side, now.phase) {
        _ if decision.question != Question::Phase => return None,
        (_, Phase::Cycle(Stage::Targets)) => {
            return Some((
                Answer::open(decision.default_action(now)),
                "Goes for the resource centres that still work.",
            ));
        }
        (Side::Allies, Phase::Cycle(Stage::Allocation)) => "Shares its bombers evenly, and escorts what it can.",
        (_, Phase::Cycle(Stage::Allocation)) => "Spreads its interceptors over the likeliest strikes.",
        (Side::Allies, Phase::Cycle(Stage::Basing)) => "Uses every base that can reach the enemy's centres.",
        (_, Phase::Cycle(Stage::Basing)) => "Keeps back interceptors where the bombers have come.",
        _ => return None,
    };
    Some((proposals::orders(now, decision.side, character.whim).into(), reason))
}
