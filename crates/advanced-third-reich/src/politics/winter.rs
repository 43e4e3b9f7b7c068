//! The first Russian winter.

use crate::{Camp, Event, Fact, Nation, Plan, Question, Roll, Season, Situation, Trial};

pub fn is_on(now: &Situation) -> bool {
    now.since(Fact::RussianWinter) == Some(now.turn)
}

fn invaders(now: &Situation) -> u16 {
    now.army(Camp::Axis).filter(|&(_, hex)| now.map.country(Nation::Russia).contains(hex)).count() as u16
}

/// It strikes in the first Winter turn that finds the Axis inside Russia.
pub(crate) fn open(plan: &mut Plan) {
    let is_due = plan.turn.season == Season::Winter && plan.is_at_war(Nation::Russia);
    if is_due && !plan.knows(Fact::RussianWinter) && invaders(plan) > 0 {
        plan.roll(4, Roll::Winter);
    }
}

/// Russia may put it off if four dice exceed the number of invaders.
pub(crate) fn rolled(plan: &mut Plan, dice: &[u8]) {
    let units = invaders(plan);
    let may_defer = dice.iter().map(|&die| u16::from(die)).sum::<u16>() > units;
    plan.tried(Trial::Winter { units }, Nation::Russia, dice, may_defer);
    plan.note(Fact::RussianWinter);
    if may_defer {
        plan.ask(Nation::Russia, Question::DeferWinter);
    }
}

pub(crate) fn defer(plan: &mut Plan) {
    plan.emit(Event::Noted { fact: Fact::RussianWinter, turn: Some(plan.turn.plus(4)) });
}
