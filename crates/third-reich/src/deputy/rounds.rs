//! The runs of steps whose answers can be given in advance: the start of a turn, its redeployment and its end.

use engine::mail::Cue;

use crate::{
    Decision, Outcome, Phase, Position, Question, Roll, Routine, Step, ThirdReich,
    politics::{self, Event::Bribed},
};

pub fn name(position: &Position) -> Option<String> {
    let round = match position.phase {
        _ if position.impulse.is_some() => return None,
        // Dice follow the last step of each round: the sea battles, the chits and the surrenders.
        Phase::Declarations | Phase::Redeployment | Phase::Repairs if position.queue.is_empty() => return None,
        Phase::Deployment | Phase::Operations => return None,
        Phase::Builds
        | Phase::Chits
        | Phase::PacificChits
        | Phase::Diplomacy
        | Phase::SeaControl
        | Phase::Raiding
        | Phase::Declarations => "start",
        Phase::Redeployment => "redeployment",
        Phase::MinorImpulses | Phase::Dispute | Phase::Supply | Phase::Repairs => "end",
    };
    Some(format!("the {round} of {}", position.turn))
}

/// It is stored with an answer. If a later version words it otherwise, the player is only asked again.
pub fn errand(position: &Position, decision: &Decision) -> String {
    let question: &str = match &decision.question {
        Question::Sea(question) => question.into(),
        Question::Pacific(question) => question.into(),
        Question::Variants(question) => question.into(),
        Question::Sailing(question) => question.into(),
        Question::Politics(question) => question.into(),
        Question::Markers(question) => question.into(),
        question => question.into(),
    };
    // 3.2b: a major has a step for each minor.
    let minor = position.variants.talks.agenda.first().map(|minor| format!(", {minor}")).unwrap_or_default();
    format!("{:?}, {}, {question}{minor}", position.phase, decision.nation)
}

/// No political marker is drawn, no minor reacts and no bribe succeeds. Lots that only settle an order are cast.
pub fn cue(position: &Position, step: &Step) -> Cue<ThirdReich> {
    match step {
        _ if name(position).is_none() => Cue::Stop,
        &Step::Roll(_, Roll::Politics(politics::Roll::Bribe(approach))) => {
            Cue::Instead(Outcome::of(Bribed { approach, face: 0, success: false }.into()))
        }
        Step::Roll(
            _,
            Roll::OrderOfPlay(_)
            | Roll::Variants(crate::variants::Roll::Speaker(_))
            | Roll::Politics(politics::Roll::Control { .. }),
        ) => Cue::Take,
        Step::Roll(_, Roll::Politics(_) | Roll::Markers(_))
        | Step::Run(Routine::Markers(crate::markers::Routine::Draw)) => Cue::Instead(Outcome::default()),
        Step::Roll(..) => Cue::Stop,
        _ => Cue::Take,
    }
}
