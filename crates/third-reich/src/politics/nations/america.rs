//! The United States enters the war (5.23, 23.3).

use super::vichy;
use crate::{
    Cause, Event,
    Nation::{self, Britain, France, FreeFrance, UnitedStates},
    Nations, Outcome, Situation, Step,
    economy::brps,
    politics::{Casus, Event as Politics, Fact, Routine, VichyNews, War, diplomacy::opinion, note, war::mobilisation},
};

const SEASONS: i32 = 4;

/// Through a political marker, and so free of charge. If it is at war already, whatever was held back deploys.
pub fn enter(now: &Situation) -> Outcome {
    if now.us_entered() {
        return Outcome::all(mobilisation::take_the_field(now, UnitedStates));
    }
    go_to_war(now, Nations::NONE, Casus::UsEntry).then(Routine::Settle.into())
}

/// Through another major's declaration. It pays for whichever of Britain's enemies it then takes on.
pub fn attacked(now: &Situation, by: Nation) -> Outcome {
    go_to_war(now, by.into(), Casus::Obligation)
}

fn go_to_war(now: &Situation, attackers: Nations, casus: Casus) -> Outcome {
    let is_british_side = attackers.meets(now.friends(Britain));
    let joins = !now.wars(Britain).is_empty() && !now.wars(Britain).contains(France) && !is_british_side;
    let foes = if joins { now.wars(Britain) } else { Nations::NONE };
    let adopts = now.leader(FreeFrance) == Some(Britain) && !is_british_side;
    mobilise(now)
        .and_all(adopts.then(|| Politics::AllianceEnded(FreeFrance, Britain).into()))
        .and_all(joins.then_some(Event::Allied(UnitedStates, Britain)))
        .then_all(opinion::on_us_entry(now, foes | attackers).map(Step::from))
        .then_all(foes.iter().map(|on| Routine::War(War { by: UnitedStates, on, casus }).into()))
        .with(vichy::hear(now, [(VichyNews::UsEntered, -1)]))
}

/// Its forces deploy, and it receives its base for as much of the year as is left.
fn mobilise(now: &Situation) -> Outcome {
    let base = now.power(UnitedStates).economy.map_or(0, |economy| economy.base);
    let income = base * (SEASONS - now.turn.season as i32) / SEASONS;
    Outcome::of(note(Fact::UsEntered)).and_all(mobilisation::take_the_field(now, UnitedStates)).and_all(brps(
        now,
        UnitedStates,
        income,
        Cause::Income,
    ))
}
