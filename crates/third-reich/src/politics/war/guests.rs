//! Ground units that outstay their welcome (16.34, 19.61, 26.36).

use itertools::Itertools;

use super::{Casus, War, restraints::minor_may_declare};
use crate::{
    Cause, Event,
    Nation::{self, Vichy},
    Outcome, Place, Situation, UnitId,
    politics::{Fact, Routine, forget, limits::Passport},
};

/// Each intrusion, with the turns that it has lasted.
pub fn intrusions(now: &Situation) -> impl Iterator<Item = (Nation, Nation, u16)> {
    now.politics.facts.iter().filter_map(|&(fact, since)| match fact {
        Fact::Intruding { guest, host } => Some((guest, host, now.turn.since(since))),
        _ => None,
    })
}

fn intruders(now: &Situation, guest: Nation, host: Nation) -> impl Iterator<Item = UnitId> {
    let (passport, is_unwelcome) = (Passport::new(now, guest), now.ties(guest).leaving.contains(host));
    let is_trespass = move |hex| is_unwelcome && now.controller(hex) == Some(host) && !passport.uses_corridor(hex);
    now.fielded().filter(move |&(_, unit, hex)| unit.nation == guest && is_trespass(hex)).map(|(id, ..)| id)
}

/// Whether staying on would bring war. Other intruders are interned.
pub fn risks_war(now: &Situation, guest: Nation, host: Nation) -> bool {
    guest.is_major() && !host.is_major() && minor_may_declare(now, host, guest)
}

/// In the End Segment: forgets those who have left, and interns those whose time is up.
pub fn expire(now: &Situation) -> Outcome {
    let mut outcome = Outcome::default();
    for (guest, host, turns) in intrusions(now) {
        let units = intruders(now, guest, host).collect_vec();
        if units.is_empty() || turns > 0 && !risks_war(now, guest, host) {
            let intern = |unit| Event::Placed { unit, place: Place::Pool, cause: Cause::Withdrawal };
            outcome = outcome.and_all(units.into_iter().map(intern)).and(forget(Fact::Intruding { guest, host }));
        }
    }
    outcome
}

/// 16.34: in the Diplomacy Segment, a minor declares war on a major that has stayed on. 19.61: with Vichy it is the
/// major that must declare.
pub fn provoke(now: &Situation) -> Outcome {
    let overdue = intrusions(now).filter(|&(guest, host, turns)| {
        turns > 1 && risks_war(now, guest, host) && intruders(now, guest, host).next().is_some()
    });
    let wars = overdue.map(|(guest, host, _)| match host {
        Vichy => War { by: guest, on: host, casus: Casus::Obligation },
        _ => War { by: host, on: guest, casus: Casus::Hostility },
    });
    Outcome::default().then_all(wars.map(|war| Routine::War(war).into()))
}
