//! The rules that belong to single nations (18-23, 26.8), and their place in the turn.

pub mod america;
pub mod armistice;
pub mod britain;
pub mod free_french;
pub mod italy;
pub mod morale;
pub mod occupation;
pub mod resettlement;
pub mod vichy;

use super::{Event as Politics, Fact, Routine, conquest::territory, forget, note, war::guests};
use crate::{
    Berth, Cause, Event,
    Nation::{Britain, France, Germany, Italy, Netherlands, Switzerland, Ussr},
    Outcome, Post, Season, Situation, Zone,
    economy::income,
    sea,
};

/// 3.91: once the minors have fallen, each major in turn sees what has gone before.
pub fn end_segment() -> Outcome {
    use Routine::{Deadlines, Morale, Settle, SovietSurrender, Tenure};
    let routines =
        [Morale(France), Morale(Italy), Morale(Britain), SovietSurrender, Morale(Germany), Tenure, Deadlines, Settle];
    Outcome::default().then_all(routines.map(Into::into))
}

/// What falls due as a turn ends.
pub fn deadlines(now: &Situation) -> Outcome {
    let escort = now.power(Netherlands).controller.filter(|_| now.turn.season == Season::Winter);
    let has_dutch_trade = escort.is_some_and(|major| sea::controllers(now, Zone::NorthSea).contains(major));
    guests::expire(now)
        .with(britain::evacuation(now))
        .with(italy::co_belligerence(now))
        .with(vichy::listen(now))
        .and_all(has_dutch_trade.then(|| note(Fact::DutchTrade)))
}

/// What comes before a turn's income.
pub fn new_turn(now: &Situation) -> Outcome {
    territory::reunite_poland(now).and_all(swiss_crash(now)).with(regroup(now)).then(Routine::Enlist.into())
}

/// 26.8: the fall of the Swiss banks costs every economy but the Soviet one a tenth.
fn swiss_crash(now: &Situation) -> impl Iterator<Item = Event> {
    let fall = now.recall(|fact| matches!(fact, Fact::FirstConquered { minor: Switzerland, .. }).then_some(()));
    let is_due = now.turn.season == Season::Spring && fall.is_some_and(|((), turn)| turn.year + 1 == now.turn.year);
    income::economies(now).filter(move |&nation| is_due && nation != Ussr).filter_map(|nation| {
        let base = now.power(nation).economy?.base;
        Some(Politics::BaseCut { nation, base: base - (base + 9) / 10 }.into())
    })
}

/// 19.21, 19.72: forces that changed flag last turn sit this one out.
fn regroup(now: &Situation) -> Outcome {
    let mut outcome = Outcome::default();
    for &(fact, _) in &now.politics.facts {
        let Fact::Regrouping { nation, ships_only } = fact else { continue };
        let cause = Cause::Deployment;
        let ships = now.navy.iter().filter(|it| it.nation == nation).filter_map(|flotilla| {
            Some(Event::ShipsMoved { flotilla, to: Berth::Spent(flotilla.berth.port()?), cause })
        });
        let air =
            now.air.iter().filter(|it| it.nation() == nation && !ships_only).filter_map(|squadron| {
                Some(Event::AirMoved { squadron, to: Post::Spent(squadron.post.base()?), cause })
            });
        let ground = now.fielded().filter(|(_, unit, _)| unit.nation == nation && !ships_only).map(|(id, ..)| id);
        outcome = outcome.and_all(ships).and_all(air).and(Event::Spent(ground.collect())).and(forget(fact));
    }
    outcome
}
