//! A prompt for each question.

mod attack;
mod battle;
mod defence;
mod gather;
mod help;
mod moves;
mod orders;
mod production;
mod war;

use engine::Refusal;

pub use self::orders::EVERYTHING;
use super::desk::{Desk, Draft, Topic};
use crate::{Decision, Question, Situation, Space, combat::engagements};

pub fn lay_out(desk: &mut Desk) {
    match desk.decision.question {
        Question::Research => production::research(desk),
        Question::Chart => production::chart(desk),
        Question::Buy(economy) => production::purchase(desk, economy),
        Question::FreeFrench => production::free_french(desk),
        Question::Mobilize => production::mobilize(desk),
        Question::CombatMove | Question::Noncombat => match desk.draft.topic {
            Topic::Nothing => moves::survey(desk),
            Topic::From(from) => orders::pick(desk, from),
            Topic::To(target) => gather::gather(desk, target),
            Topic::War => war::choose(desk),
            Topic::Declaring(on) => war::confirm(desk, on),
            Topic::Rocket(from, at) => orders::rocket(desk, from, at),
        },
        Question::Entry => war::enter(desk),
        Question::Passage(key) => war::passage(desk, key),
        Question::Kamikaze => defence::kamikaze(desk),
        Question::Scramble(zone) => defence::scramble(desk, zone),
        Question::Intercept(at) => defence::intercept(desk, at),
        Question::Divert(from, group) => defence::divert(desk, from, group),
        Question::ChooseBattle => battle::choose(desk),
        Question::Bombard(territory) => battle::bombard(desk, territory),
        Question::Submerge(role) => battle::submerge(desk, role),
        Question::Losses(ref toll) => battle::losses(desk, toll),
        Question::Press => battle::press(desk),
        Question::BreakOff => battle::break_off(desk),
        Question::Aim => battle::aim(desk),
    }
    desk.offer.prompt.help = Some(help::of(&desk.decision.question));
}

pub fn why_not(now: &Situation, decision: &Decision, draft: &Draft, space: Space) -> Result<(), Refusal> {
    let judge = |action| decision.judge(now, &action).map(drop);
    match (&decision.question, draft.topic) {
        (Question::CombatMove | Question::Noncombat, Topic::From(from)) => {
            judge(orders::sending(now, draft, from, space)?)
        }
        (Question::CombatMove | Question::Noncombat, Topic::Nothing) => moves::why_not(now, space),
        (Question::CombatMove, Topic::To(target)) => gather::why_not(now, target, draft, space),
        (Question::Mobilize, _) => production::why_not(now, space),
        (Question::ChooseBattle, _) => engagements::choose(now, space).map(drop),
        (Question::Press, _) => judge(crate::Action::Retreat(Some(space))),
        (Question::Divert(..), _) => judge(crate::Action::Divert(1, space)),
        _ => Ok(()),
    }
}
