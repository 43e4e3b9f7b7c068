//! The rules that belong to single nations (18-23, 26.8), and their place in the turn.

pub mod america;
pub mod armistice;
pub mod britain;
pub mod capitulation;
pub mod defection;
pub mod free_french;
mod front;
pub mod honour;
pub mod italy;
pub mod morale;
pub mod occupation;
pub mod resettlement;
pub mod vichy;

use super::{Event as Politics, Fact, Routine, conquest::division, note, war::guests};
use crate::{
    Event,
    Nation::{Britain, France, Germany, Italy, Japan, Netherlands, Switzerland, Ussr},
    Outcome, Season, Situation, Zone,
    economy::income,
    sea,
};

/// 3.91: once the minors have fallen, each major in turn sees what has gone before.
pub fn end_segment() -> Outcome {
    use Routine::{Deadlines, Morale, Settle, SovietSurrender, Tenure};
    let routines = [
        Morale(France),
        Morale(Italy),
        Morale(Britain),
        SovietSurrender,
        Morale(Germany),
        Morale(Japan),
        Tenure,
        Deadlines,
        Settle,
    ];
    Outcome::default().then_all(routines.map(Into::into))
}

/// What falls due as a turn ends.
pub fn deadlines(now: &Situation) -> Outcome {
    let escort = now.power(Netherlands).controller.filter(|_| now.turn.season == Season::Winter);
    let has_dutch_trade = escort.is_some_and(|major| sea::controllers(now, Zone::NorthSea).contains(major));
    guests::expire(now)
        .with(britain::evacuation(now))
        .with(italy::aftermath(now))
        .with(vichy::listen(now))
        .and_all(has_dutch_trade.then(|| note(Fact::DutchTrade)))
}

/// What comes before a turn's income.
pub fn new_turn(now: &Situation) -> Outcome {
    Outcome::all(swiss_crash(now))
        .with(free_french::regroup(now))
        .then(Routine::Enlist.into())
        .with(division::convene(now))
}

/// 26.8: the fall of the Swiss banks costs every economy but the Soviet one a tenth.
fn swiss_crash(now: &Situation) -> impl Iterator<Item = Event> {
    let fall = now.recall(|fact| matches!(fact, Fact::FirstConquered { minor: Switzerland, .. }).then_some(()));
    let is_due = now.turn.season == Season::Spring && fall.is_some_and(|((), turn)| turn.year + 1 == now.turn.year);
    income::economies(now).filter(move |&nation| is_due && nation != Ussr).filter_map(|nation| {
        let loss = (income::base(now, nation) + 9) / 10;
        Some(Politics::BaseCut { nation, base: now.power(nation).economy?.base - loss }.into())
    })
}
