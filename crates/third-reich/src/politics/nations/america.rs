//! The United States enters the war (5.23, 23.3).

use super::vichy;
use crate::{
    Cause, Event,
    Nation::{Britain, France, FreeFrance, UnitedStates},
    Outcome, Situation, Step,
    economy::brps,
    politics::{Casus, Fact, Routine, VichyNews, War, diplomacy::opinion, note, war::mobilisation},
};

/// Through a political marker, and so free of charge. A second marker only deploys what the first held back.
pub fn enter(now: &Situation) -> Outcome {
    if now.us_entered() {
        return Outcome::all(mobilisation::take_the_field(now, UnitedStates));
    }
    let foes = now.wars(Britain);
    let joins = !foes.is_empty() && !foes.contains(France);
    let wars =
        foes.iter().filter(|_| joins).map(|on| Routine::War(War { by: UnitedStates, on, casus: Casus::Marker }).into());
    mobilise(now)
        .and_all(joins.then_some(Event::Allied(UnitedStates, Britain)))
        .then_all(wars)
        .then(Routine::Settle.into())
}

/// Its forces deploy, and it receives its base for as much of the year as is left.
pub fn mobilise(now: &Situation) -> Outcome {
    let base = now.power(UnitedStates).economy.map_or(0, |economy| economy.base);
    let income = base * (4 - now.turn.season as i32) / 4;
    let adopts = now.leader(FreeFrance) == Some(Britain) && !now.wars(UnitedStates).contains(Britain);
    Outcome::of(note(Fact::UsEntered))
        .and_all(mobilisation::take_the_field(now, UnitedStates))
        .and_all(brps(now, UnitedStates, income, Cause::Income))
        .and_all(adopts.then(|| crate::politics::Event::AllianceEnded(FreeFrance, Britain).into()))
        .then_all(opinion::on_us_entry(now).into_iter().map(Step::from))
        .with(vichy::hear(now, [(VichyNews::UsEntered, -1)]))
}
