//! Forces that politics has left where they may not be (16.34, 19.61, 26.36).

use geography::Hex;
use itertools::Itertools;

use super::{Casus, War, minor_may_declare};
use crate::{
    Cause, Event, Nation, Outcome, Place, Post, Situation, Squadron, UnitId,
    air::{bases, factors},
    land::{capture, stacking},
    politics::{Fact, Routine, forget, limits::Passport, note},
    sailing,
};

/// A piece with no place of refuge this near goes to the force pool.
const FARTHEST_REFUGE: u8 = 8;

/// The first thing that is out of place, put right.
pub fn next(now: &Situation) -> Option<Outcome> {
    let mut passport: Option<Passport> = None;
    let mut fielded = now.fielded().filter(|&(.., hex)| !now.map.is_us_box(hex));
    let ground = fielded.find_map(|(id, unit, hex)| {
        passport.take_if(|passport| passport.nation != unit.nation);
        stray(now, passport.get_or_insert_with(|| Passport::new(now, unit.nation)), id, hex)
    });
    ground.or_else(|| crowd(now)).or_else(|| markers(now)).or_else(|| now.air.iter().find_map(|it| grounded(now, it)))
}

fn stray(now: &Situation, passport: &Passport, id: UnitId, hex: Hex) -> Option<Outcome> {
    let (guest, holder) = (passport.nation, now.controller(hex));
    let foes = now.troops(hex) & passport.enemies;
    if !foes.is_empty() {
        let has_the_right = holder.is_some_and(|it| passport.friends.contains(it) && now.enemies(it).meets(foes));
        return (!has_the_right).then(|| withdraw(now, passport, id));
    }
    if now.is_held_by(passport.hosts, hex) || passport.uses_corridor(hex) {
        None
    } else if capture::is_prize(now, passport.enemies, hex) {
        let may_take = passport.is_belligerent(hex) && now.troops(hex).without(passport.friends).is_empty();
        Some(if may_take { capture::enter(now, &[id], &[hex]) } else { withdraw(now, passport, id) })
    } else {
        let host = holder?;
        let fact = Fact::Intruding { guest, host };
        if host.is_major() && now.map.is_home(host, hex) {
            return Some(withdraw(now, passport, id));
        }
        now.since(fact).is_none().then(|| Outcome::of(note(fact)))
    }
}

fn crowd(now: &Situation) -> Option<Outcome> {
    let placed =
        now.fielded().filter(|&(.., hex)| !now.map.is_us_box(hex)).sorted_unstable_by_key(|&(id, _, hex)| (hex, id));
    let stacks = placed.as_slice().chunk_by(|one, other| one.2 == other.2);
    let mut crowded = stacks.filter(|stack| stacking::is_over_limit(stack.iter().map(|(_, unit, _)| unit.arm())));
    let &(id, ..) = crowded.next()?.last()?;
    Some(withdraw(now, &Passport::of_unit(now, id), id))
}

fn nearest(now: &Situation, from: Hex, is_refuge: impl Fn(Hex) -> bool) -> Option<Hex> {
    let near = now.map.grid.within(from, FARTHEST_REFUGE).filter(|&hex| hex != from && is_refuge(hex));
    near.min_by_key(|&hex| (now.map.site(hex).landmass != now.map.site(from).landmass, hex.distance(from)))
}

fn withdraw(now: &Situation, passport: &Passport, unit: UnitId) -> Outcome {
    let is_refuge = |hex| {
        now.is_held_by(passport.friends, hex)
            && passport.bar_to_entry(hex).is_none()
            && stacking::check_room(now, &[unit], hex).is_ok()
    };
    let place = nearest(now, now.hex_of(unit), is_refuge).map_or(Place::Pool, Place::Map);
    Outcome::of(Event::Placed { unit, place, cause: Cause::Withdrawal })
}

/// Airbases and beachheads do not outlast their owner's welcome.
fn markers(now: &Situation) -> Option<Outcome> {
    let is_lost = |(&hex, &owner): (&Hex, &Nation)| {
        (!now.stands(owner) || !now.is_held_by(now.friends(owner) | now.hosts(owner), hex)).then_some(hex)
    };
    let airbase = now.airbases.iter().find_map(is_lost).map(Event::AirbaseRemoved);
    airbase.or_else(|| now.beachheads.iter().find_map(is_lost).map(Event::BeachheadRemoved)).map(Outcome::of)
}

/// Aircraft need no time to leave. They go a factor at a time, so that they can split among bases.
fn grounded(now: &Situation, squadron: Squadron) -> Option<Outcome> {
    let (base, nation) = (squadron.post.base().filter(|&hex| !now.map.is_us_box(hex))?, squadron.nation());
    let is_welcome = bases::is_base_of(now, now.friends(nation) | now.hosts(nation), base)
        && !now.troops(base).meets(now.enemies(nation));
    let excess = factors(now.air.based(base)).saturating_sub(bases::capacity(now, base));
    if is_welcome && excess == 0 {
        return None;
    }
    let leaving =
        if is_welcome { u8::try_from(excess).unwrap_or(u8::MAX).min(squadron.factors) } else { squadron.factors };
    let fits = |hex, factors| bases::check_landing(now, &[(squadron.wing, factors)], Some(base), hex).is_ok();
    let refuge = nearest(now, base, |hex| bases::capacity(now, hex) > 0 && fits(hex, 1));
    let factors = refuge.and_then(|hex| (1..=leaving).rev().find(|&factors| fits(hex, factors))).unwrap_or(leaving);
    let to = refuge.map_or(Post::Pool, if squadron.post.is_ready() { Post::Ready } else { Post::Spent });
    Some(Outcome::of(Event::AirMoved { squadron: Squadron { factors, ..squadron }, to, cause: Cause::Withdrawal }))
}

pub fn clear_ports(now: &Situation) -> Outcome {
    Outcome::default().then_all(now.scenario.whole_war.then(|| sailing::Routine::ClearPorts.into()))
}

/// Each intrusion, with the turns that it has lasted.
pub fn intrusions(now: &Situation) -> impl Iterator<Item = (Nation, Nation, u16)> {
    now.politics.facts.iter().filter_map(|&(fact, since)| match fact {
        Fact::Intruding { guest, host } => Some((guest, host, now.turn.since(since))),
        _ => None,
    })
}

fn intruders(now: &Situation, guest: Nation, host: Nation) -> impl Iterator<Item = UnitId> {
    let is_over = (now.friends(guest) | now.hosts(guest) | now.enemies(guest)).contains(host);
    let passport = Passport::new(now, guest);
    let inside = now.fielded().filter(move |&(_, unit, hex)| {
        !is_over && unit.nation == guest && now.controller(hex) == Some(host) && !passport.uses_corridor(hex)
    });
    inside.map(|(id, ..)| id)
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
            let interned =
                units.into_iter().map(|unit| Event::Placed { unit, place: Place::Pool, cause: Cause::Withdrawal });
            outcome = outcome.and_all(interned).and(forget(Fact::Intruding { guest, host }));
        }
    }
    outcome
}

/// 16.34: in the Diplomacy Segment, a minor declares war on a major that has outstayed its welcome.
pub fn provoke(now: &Situation) -> Outcome {
    let overdue = intrusions(now).filter(|&(guest, host, turns)| {
        turns > 1 && risks_war(now, guest, host) && intruders(now, guest, host).next().is_some()
    });
    Outcome::default().then_all(overdue.map(|(on, by, _)| Routine::War(War { by, on, casus: Casus::Hostility }).into()))
}
