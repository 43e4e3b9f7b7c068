//! Units that outstay their welcome (16.34, 19.61, 26.36).

use geography::Hex;

use super::{Casus, War, restraints::minor_may_declare};
use crate::{
    Berth, Cause, Event, Flotilla,
    Nation::{self, Vichy},
    Outcome, Place, Post, Situation,
    politics::{Fact, Routine, forget, limits::Passport, note},
    sea::Navigator,
};

/// Each intrusion, with the turns that it has lasted.
pub fn intrusions(now: &Situation) -> impl Iterator<Item = (Nation, Nation, u16)> {
    now.politics.facts.iter().filter_map(|&(fact, since)| match fact {
        Fact::Intruding { guest, host } => Some((guest, host, now.turn.since(since))),
        _ => None,
    })
}

/// The minor that holds a hex where a major's ships and aircraft may stay for a while, if they are not welcome there.
fn reluctant_host(now: &Situation, guest: Nation, hex: Hex) -> Option<Nation> {
    let decided = now.friends(guest) | now.hosts(guest) | now.enemies(guest);
    let host = now.controller(hex).filter(|&host| guest.is_major() && !host.is_major() && !decided.contains(host))?;
    (now.stands(host) && !now.markers.fallout.contains(&hex)).then_some(host)
}

/// Whether the guest's ships and aircraft in this hex are there on sufferance.
pub fn is_leaving(now: &Situation, guest: Nation, hex: Hex) -> bool {
    reluctant_host(now, guest, hex).is_some_and(|host| now.ties(guest).leaving.contains(host))
}

/// Starts the time of the first ships or aircraft that have lost their welcome.
pub fn give_notice(now: &Situation) -> Option<Outcome> {
    let intrusion = |guest, hex| Some(Fact::Intruding { guest, host: reluctant_host(now, guest, hex)? });
    let air = now.air.iter().filter_map(|it| intrusion(it.nation(), it.post.base()?));
    let ships = now.navy.iter().filter_map(|it| intrusion(it.nation, it.berth.port()?).filter(|_| !is_moored(now, it)));
    air.chain(ships).find(|&fact| now.since(fact).is_none()).map(|fact| Outcome::of(note(fact)))
}

/// Whether ships lie in a port by right.
fn is_moored(now: &Situation, ships: Flotilla) -> bool {
    ships.berth.port().is_some_and(|port| Navigator::of_ships(now, ships.nation, &[ships]).is_port(port))
}

/// For each of the guest's pieces that is still in the host's land, the event that would intern it.
fn internments(now: &Situation, guest: Nation, host: Nation) -> Vec<Event> {
    let (passport, is_unwelcome) = (Passport::new(now, guest), now.ties(guest).leaving.contains(host));
    let trespasses = |nation, hex: Option<Hex>| {
        let is_inside = |hex| now.controller(hex) == Some(host) && !passport.uses_corridor(hex);
        is_unwelcome && nation == guest && hex.is_some_and(is_inside)
    };
    let ground = now.all_units().filter(|(_, unit)| trespasses(unit.nation, unit.hex()));
    let air = now.air.iter().filter(|it| trespasses(it.nation(), it.post.base()));
    let ships = now.navy.iter().filter(|&it| trespasses(it.nation, it.berth.port()) && !is_moored(now, it));
    let cause = Cause::Withdrawal;
    (ground.map(|(unit, _)| Event::Placed { unit, place: Place::Pool, cause }))
        .chain(air.map(|squadron| Event::AirMoved { squadron, to: Post::Pool, cause }))
        .chain(ships.map(|flotilla| Event::ShipsMoved { flotilla, to: Berth::Pool, cause }))
        .collect()
}

/// Whether staying on would bring war. Other intruders are interned.
pub fn risks_war(now: &Situation, guest: Nation, host: Nation) -> bool {
    guest.is_major() && !host.is_major() && minor_may_declare(now, host, guest)
}

/// In the End Segment: forgets those who have left, and interns those whose time is up.
pub fn expire(now: &Situation) -> Outcome {
    let mut outcome = Outcome::default();
    for (guest, host, turns) in intrusions(now) {
        let interned = internments(now, guest, host);
        if interned.is_empty() || turns > 0 && !risks_war(now, guest, host) {
            outcome = outcome.and_all(interned).and(forget(Fact::Intruding { guest, host }));
        }
    }
    outcome
}

/// 16.34: in the Diplomacy Segment, a minor declares war on a major that has stayed on. 19.61: with Vichy it is the
/// major that must declare.
pub fn provoke(now: &Situation) -> Outcome {
    let overdue = intrusions(now).filter(|&(guest, host, turns)| {
        turns > 1 && risks_war(now, guest, host) && !internments(now, guest, host).is_empty()
    });
    let wars = overdue.map(|(guest, host, _)| match host {
        Vichy => War { by: guest, on: host, casus: Casus::Obligation },
        _ => War { by: host, on: guest, casus: Casus::Hostility },
    });
    Outcome::default().then_all(wars.map(|war| Routine::War(war).into()))
}
