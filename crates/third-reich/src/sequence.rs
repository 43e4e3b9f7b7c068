//! The sequence of play (3).

use serde::{Deserialize, Serialize};

use crate::{
    Event, Nation, Outcome, Question, Routine, Situation, Step, Theatre, deployment,
    economy::{building, income, repair},
    impulse::{activation, chits, draw, stages},
    markers::{self, Moment},
    order_of_play::Ranking,
    pacific, politics, redeployment, sea, variants, victory,
};

/// The parts of a turn in which players take their steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Deployment,
    Builds,
    Chits,
    /// The combined game has a second cup to fill.
    PacificChits,
    Diplomacy,
    SeaControl,
    Raiding,
    Declarations,
    Redeployment,
    Operations,
    MinorImpulses,
    /// The Russo-Japanese Dispute is fought out.
    Dispute,
    Supply,
    Repairs,
}

pub fn end_phase(now: &Situation) -> Outcome {
    use Routine::{Begin, CheckSupply, CheckSurrender, EndTurn, EndYear, Markers, Pacific, Politics, Sea, Weather};
    run(
        now,
        match now.phase {
            // A scenario's stockpiles are final for its first turn, so that turn has no income.
            Phase::Deployment => vec![Weather, Begin(Phase::Builds)],
            Phase::Builds => vec![
                review(Moment::Upheaval),
                Pacific(pacific::Routine::Review),
                Markers(markers::Routine::Draw),
                review(Moment::Upheaval),
                Pacific(pacific::Routine::Review),
                Begin(Phase::Chits),
            ],
            Phase::Chits if now.map.is_world() => vec![Begin(Phase::PacificChits)],
            // 16.0: the Pacific game has no diplomacy.
            Phase::Chits if !now.map.has(Theatre::Europe) => vec![Begin(Phase::SeaControl)],
            Phase::Chits if now.scenario.whole_war => vec![Begin(Phase::Diplomacy)],
            Phase::PacificChits => vec![Begin(Phase::Diplomacy)],
            Phase::Diplomacy => vec![
                Politics(politics::Routine::Reactions),
                Politics(politics::Routine::Mobilise),
                Begin(Phase::SeaControl),
            ],
            Phase::SeaControl => vec![Begin(Phase::Raiding)],
            Phase::Chits | Phase::Raiding => vec![Begin(Phase::Declarations)],
            Phase::Declarations => {
                vec![
                    Politics(politics::Routine::Mobilise),
                    Pacific(pacific::Routine::Ultimatum),
                    Pacific(pacific::Routine::Review),
                    review(Moment::Upheaval),
                    at(variants::Moment::AfterDeclarations),
                    Sea(sea::Routine::Contest),
                    Sea(sea::Routine::DeliverAid),
                    review(Moment::Redeployment),
                    Begin(Phase::Redeployment),
                ]
            }
            Phase::Redeployment => vec![Begin(Phase::Operations)],
            Phase::Operations => vec![Begin(Phase::MinorImpulses)],
            Phase::MinorImpulses if pacific::dispute::is_due(now) => vec![Pacific(pacific::Routine::OpenDispute)],
            Phase::MinorImpulses | Phase::Dispute => {
                vec![Pacific(pacific::Routine::AfterOperations), Begin(Phase::Supply), CheckSupply]
            }
            Phase::Supply => vec![Begin(Phase::Repairs)],
            Phase::Repairs => vec![
                CheckSurrender,
                Politics(politics::Routine::EndSegment),
                review(Moment::EndOfTurn),
                Pacific(pacific::Routine::Review),
                at(variants::Moment::EndOfTurn),
                EndYear,
                Sea(sea::Routine::ReturnToPort),
                EndTurn,
            ],
        },
    )
}

/// 3.93
pub fn end_turn(now: &Situation) -> Outcome {
    use Routine::{Begin, Income, Pacific, Politics, Sea, Weather};
    let opening = vec![
        Politics(politics::Routine::NewTurn),
        Pacific(pacific::Routine::NewTurn),
        at(variants::Moment::BeforeIncome),
        Income,
        Sea(sea::Routine::BeginTurn),
        review(Moment::AfterIncome),
        at(variants::Moment::AfterIncome),
        Weather,
        Begin(Phase::Builds),
    ];
    match victory::condition_met(now) {
        Some(condition) => Outcome::of(Event::GameEnded { condition }),
        None => Outcome::of(Event::TurnBegan(now.turn.plus(1))).with(run(now, opening)),
    }
}

fn review(moment: Moment) -> Routine {
    Routine::Markers(markers::Routine::Review(moment))
}

fn at(moment: variants::Moment) -> Routine {
    Routine::Variants(variants::Routine::Moment(moment))
}

/// A scenario of the land war alone leaves out the sea, politics and markers.
fn run(now: &Situation, mut routines: Vec<Routine>) -> Outcome {
    routines.retain(|it| match it {
        Routine::Variants(_) => !now.variants().is_empty(),
        Routine::Pacific(_) => now.map.has(Theatre::Pacific),
        Routine::Sea(_) | Routine::Politics(_) | Routine::Markers(_) => now.scenario.whole_war,
        _ => true,
    });
    Outcome::default().then_all(routines.into_iter().map(Step::Run))
}

pub fn begin(now: &Situation, phase: Phase) -> Outcome {
    let nations: Vec<Nation> = match phase {
        Phase::SeaControl | Phase::Raiding => {
            return Outcome::of(Event::PhaseBegan { phase, queue: sea::placement::order(now) });
        }
        // What a major may buy depends on the cup, which changes only as this phase begins.
        Phase::PacificChits => return Ranking::begin(now, phase, income::economies(now).filter(|it| it.is_major())),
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
    if let Some(step) = markers::cup::prelude(now).or_else(|| variants::next(now)) {
        return step;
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
    // 6.4, 14.94, 19.62: a United States at peace still bribes, sends aid, and places the ships of minors that it plays.
    let is_a_bystander = nation.is_major()
        && matches!(phase, Phase::Diplomacy | Phase::SeaControl | Phase::Raiding | Phase::Redeployment);
    if !now.takes_part(nation) && !is_a_bystander {
        return None;
    }
    let offered = |has_choice: bool, question| {
        (has_choice || !variants::offered(now, nation, &question).is_empty()).then_some(question)
    };
    match phase {
        Phase::Deployment => deployment::has_choice(now, nation).then_some(Question::Deploy),
        Phase::Builds if !markers::upgrades::exchanges(now, nation).is_empty() => {
            Some(Question::Markers(markers::Question::Upgrade))
        }
        Phase::Builds => offered(building::has_choice(now, nation), Question::Build),
        Phase::Chits | Phase::PacificChits => chits::has_choice(now, nation).then_some(Question::BuyChits),
        Phase::Diplomacy => {
            politics::diplomacy::has_choice(now, nation).then_some(Question::Politics(politics::Question::Diplomacy))
        }
        Phase::Declarations if now.scenario.whole_war => {
            politics::declaration::has_choice(now, nation).then_some(Question::Politics(politics::Question::Declare))
        }
        Phase::Declarations => now.power(nation).plans_war_on.map(|_| Question::DeclareWar),
        Phase::Redeployment => offered(redeployment::has_choice(now, nation), Question::Redeploy),
        Phase::MinorImpulses => activation::may_take_minor_impulse(now, nation).then_some(Question::MinorImpulse),
        Phase::Dispute => pacific::dispute::question(now, nation).map(Question::Pacific),
        Phase::Repairs => repair::has_choice(now, nation).then_some(Question::Repair),
        Phase::SeaControl | Phase::Raiding => sea::placement::question(now, phase, nation).map(Question::Sea),
        Phase::Operations | Phase::Supply => None,
    }
}
