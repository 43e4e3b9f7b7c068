//! The sequence of play (3).

use serde::{Deserialize, Serialize};

use crate::{
    Event, Nation, Outcome, Question, Routine, Situation, Step,
    economy::{building, income, repair},
    impulse::{activation, chits, draw, stages},
    order_of_play::Ranking,
    redeployment, victory,
};

/// The parts of a turn in which players take their steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Deployment,
    Builds,
    Chits,
    Declarations,
    Redeployment,
    Operations,
    MinorImpulses,
    Supply,
    Repairs,
}

pub fn end_phase(now: &Situation) -> Outcome {
    use Routine::{Begin, CheckSupply, CheckSurrender, EndTurn, EndYear, Weather};
    run(match now.phase {
        // A scenario's stockpiles are final for its first turn, so that turn has no income.
        Phase::Deployment => vec![Weather, Begin(Phase::Builds)],
        Phase::Builds => vec![Begin(Phase::Chits)],
        Phase::Chits => vec![Begin(Phase::Declarations)],
        Phase::Declarations => vec![Begin(Phase::Redeployment)],
        Phase::Redeployment => vec![Begin(Phase::Operations)],
        Phase::Operations => vec![Begin(Phase::MinorImpulses)],
        Phase::MinorImpulses => vec![Begin(Phase::Supply), CheckSupply],
        Phase::Supply => vec![Begin(Phase::Repairs)],
        Phase::Repairs => vec![CheckSurrender, EndYear, EndTurn],
    })
}

/// 3.93
pub fn end_turn(now: &Situation) -> Outcome {
    match victory::condition_met(now) {
        Some(condition) => Outcome::of(Event::GameEnded { condition }),
        None => Outcome::of(Event::TurnBegan(now.turn.plus(1))).with(run(vec![
            Routine::Income,
            Routine::Weather,
            Routine::Begin(Phase::Builds),
        ])),
    }
}

fn run(routines: Vec<Routine>) -> Outcome {
    Outcome::default().then_all(routines.into_iter().map(Step::Run))
}

pub fn begin(now: &Situation, phase: Phase) -> Outcome {
    let nations: Vec<Nation> = match phase {
        Phase::MinorImpulses => now.powers.keys().copied().filter(|nation| !nation.is_major()).collect(),
        _ => income::economies(now).collect(),
    };
    Ranking::begin(now, phase, nations.into_iter().filter(|&nation| question(now, phase, nation).is_some()))
}

/// What a quiet position calls for.
pub fn next(now: &Situation) -> Step {
    if now.impulse.is_some() {
        return stages::next(now);
    }
    match now.queue.first() {
        Some(&nation) => match question(now, now.phase, nation) {
            Some(question) => question.put_to(nation),
            None => Routine::Pass(nation).into(),
        },
        None if now.phase == Phase::Operations && !now.cup.is_empty() => draw::next(now),
        None => Routine::EndPhase.into(),
    }
}

/// What a nation has to decide in a phase, if anything.
fn question(now: &Situation, phase: Phase, nation: Nation) -> Option<Question> {
    match phase {
        Phase::Deployment => Some(Question::Deploy),
        Phase::Builds => building::has_choice(now, nation).then_some(Question::Build),
        Phase::Chits => chits::has_choice(now, nation).then_some(Question::BuyChits),
        Phase::Declarations => now.power(nation).plans_war_on.map(|_| Question::DeclareWar),
        Phase::Redeployment => redeployment::has_choice(now, nation).then_some(Question::Redeploy),
        Phase::MinorImpulses => activation::may_take_minor_impulse(now, nation).then_some(Question::MinorImpulse),
        Phase::Repairs => repair::has_choice(now, nation).then_some(Question::Repair),
        Phase::Operations | Phase::Supply => None,
    }
}
