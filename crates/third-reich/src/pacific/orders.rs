//! The orders that the Pacific war adds to the steps of the European game.

use engine::Refusal;

use super::{Action, Theatre, aid, congress, divisions, iceland, japan, trains};
use crate::{Nation, Outcome, Question, Situation, out_of_place, politics, redeployment::overland, sailing};

pub fn judge(now: &Situation, nation: Nation, question: &Question, order: &Action) -> Result<Outcome, Refusal> {
    use politics::Question::{Declare, Diplomacy};
    match (question, order) {
        _ if !now.map.has(Theatre::Pacific) => Err(Refusal::new("1.0", "That order belongs to the Pacific war")),
        (Question::Politics(Declare), Action::AskCongress(theatres)) => congress::ask(now, nation, theatres),
        (Question::Politics(Declare), Action::UnlimitedWar) => japan::wage_unlimited_war(now, nation),
        (Question::Politics(Declare), Action::DemandIndoChina) => japan::demand_indo_china(now, nation),
        (Question::Politics(Declare), Action::TakeIceland) => iceland::declare(now, nation),
        (Question::Politics(Diplomacy), Action::Propaganda) => congress::campaign(now, nation),
        (Question::Redeploy, &Action::Aid(brps)) => aid::send(now, nation, brps),
        (Question::Redeploy, Action::OpenCalcuttaRoute) => aid::open_route(now, nation),
        (Question::Redeploy, &Action::Cross { cargo, to }) => overland::cross(now, nation, cargo, to),
        (Question::Move | Question::Sailing(sailing::Question::Sail), &Action::BreakDown(unit)) => {
            divisions::break_down(now, unit)
        }
        (Question::Repair, &Action::Recombine(unit)) => divisions::recombine(now, nation, unit),
        (Question::Sailing(sailing::Question::Sail), &Action::Flip(train)) => trains::flip(now, train),
        _ => Err(out_of_place("3.0")),
    }
}

/// Every such order that would be accepted, but for [`Action::Cross`], which has [`overland::destinations`].
pub fn available(now: &Situation, nation: Nation, question: &Question) -> Vec<Action> {
    let breakdowns = || divisions::breakable(now).map(Action::BreakDown);
    match question {
        _ if !now.map.has(Theatre::Pacific) => Vec::new(),
        Question::Politics(politics::Question::Declare) => declarations(now, nation),
        Question::Politics(politics::Question::Diplomacy) => {
            Vec::from_iter(congress::campaign(now, nation).ok().map(|_| Action::Propaganda))
        }
        Question::Redeploy => aid::orders(now, nation),
        Question::Move => breakdowns().collect(),
        Question::Sailing(sailing::Question::Sail) => {
            breakdowns().chain(trains::flips(now).into_iter().map(Action::Flip)).collect()
        }
        Question::Repair => divisions::reunited(now, nation).map(Action::Recombine).collect(),
        _ => Vec::new(),
    }
}

/// Those of the Declaration of War Segment.
pub fn declarations(now: &Situation, by: Nation) -> Vec<Action> {
    let votes = [&[Theatre::Europe][..], &[Theatre::Pacific], &Theatre::BOTH].map(|it| Action::AskCongress(it.into()));
    let all = votes.into_iter().chain([Action::UnlimitedWar, Action::DemandIndoChina, Action::TakeIceland]);
    let step = Question::Politics(politics::Question::Declare);
    all.filter(|order| now.map.has(Theatre::Pacific) && judge(now, by, &step, order).is_ok()).collect()
}
