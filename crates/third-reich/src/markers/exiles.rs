//! The Great Polish Rally.

use super::{Duty, Ending, counters};
use crate::{
    Event,
    Nation::{Britain, France, Germany, Poland, UnitedStates, Ussr},
    Origin, Outcome, Place, Situation,
    politics::{Fact, Routine},
};

const TURNS_TO_RALLY: u16 = 3;

/// Each corps joins its force pool as soon as its own conditions hold.
pub fn poles_rally(now: &Situation, duty: Duty) -> Option<Outcome> {
    now.fell(Poland).filter(|&fell| now.turn.since(fell) >= TURNS_TO_RALLY)?;
    let first = now.recall(|fact| match fact {
        Fact::FirstConquered { minor: Poland, by } => Some(by),
        _ => None,
    });
    let conqueror = first.map(|(by, _)| by).or(now.conqueror(Poland))?;
    let corps = match duty {
        Duty::PolishExiles if conqueror == Germany => counters::polish_exiles(),
        Duty::SovietPoles if conqueror != Ussr => now.wars(Ussr).contains(Germany).then(counters::soviet_poles)?,
        _ => return Some(duty.close(Ending::Lapsed)),
    };
    Some(duty.close(Ending::Met).and(Event::UnitRaised(corps)))
}

/// When Britain has fallen, the exiles serve France, or else the United States.
pub fn change_of_flag(now: &Situation) -> Option<Outcome> {
    now.britain_fell()?;
    let to = [France, UnitedStates].into_iter().find(|&heir| now.stands(heir) && now.takes_part_in_europe(heir))?;
    let mut exiles =
        now.all_units().filter(|(_, it)| it.origin == Some(Origin::PolishExile) && it.place != Place::Lost);
    let (unit, _) = exiles.find(|(_, it)| it.nation == Britain)?;
    // Under its new flag the corps may stand where it is not welcome.
    Some(Outcome::of(Event::UnitTransferred { unit, to }).then(Routine::Settle.into()))
}
