//! Minors that come back into the game (26.3), and fallen majors whose land changes hands (18.5, 19.9).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use crate::{
    Berth, Cause, Economy, Event,
    Nation::{self, Austria, Britain, Czechoslovakia, France, Germany, Italy, UnitedStates, Ussr},
    Nations, Outcome, Place, Post, Situation, Territory, Unit,
    markers::Marker,
    politics::{self, Fact, Routine, Sway, forget, influence, nations::britain, note},
};

/// 26.31-26.34: how long a capital must be held.
pub const TENURE: u16 = 4;
/// 26.36: the box in which a freed minor's markers start.
const FRESH_START: u8 = 5;

/// The minor whose homeland this is.
pub fn minor_of(country: &Territory) -> Option<Nation> {
    country.owner.filter(|owner| !owner.is_major() && owner.name() == country.name)
}

/// 26.31, 26.35: whether a conquered minor's new master comes as its liberator.
pub fn on_conquest(now: &Situation, territory: &Territory, loser: Nation, conqueror: Nation) -> Option<Event> {
    let fact = Fact::Liberated(minor_of(territory)?);
    let is_western = conqueror != Ussr && [Britain, France].iter().any(|&west| now.friends(west).contains(conqueror));
    match is_western && matches!(loser, Germany | Italy) {
        true => Some(note(fact)),
        false => now.since(fact).map(|_| forget(fact)),
    }
}

/// The major that could bring a nation back if it went on holding what it holds.
fn claimant(now: &Situation, minor: Nation) -> Option<Nation> {
    let capital = now.map.capital(minor).filter(|_| !now.stands(minor))?;
    let holder = now.controller(capital).filter(|&holder| holder.is_major() && now.stands(holder))?;
    let is_claim = match minor {
        Austria => holder != Germany,
        Czechoslovakia => {
            holder != Germany && now.map.capital(Nation::Slovakia).and_then(|it| now.controller(it)) == Some(holder)
        }
        _ if now.conqueror(minor) != Some(holder) => false,
        _ if now.since(Fact::Liberated(minor)).is_some() => true,
        // 26.32
        _ => holder.is_axis() && now.recall(|fact| first_conqueror(fact, minor)).is_some_and(|(by, _)| !by.is_axis()),
    };
    is_claim.then_some(holder)
}

fn first_conqueror(fact: Fact, of: Nation) -> Option<Nation> {
    if let Fact::FirstConquered { minor, by } = fact { (minor == of).then_some(by) } else { None }
}

/// Each minor that a major is on the way to restoring, with the turns that it has been held.
pub fn claims(now: &Situation) -> impl Iterator<Item = (Nation, Nation, u16)> {
    now.politics.facts.iter().filter_map(|&(fact, since)| match fact {
        Fact::Holds { minor, by } => Some((minor, by, now.turn.since(since))),
        _ => None,
    })
}

/// In the End Segment: counts the turns, and restores those whom the West has liberated.
pub fn tenure(now: &Situation) -> Outcome {
    let mut outcome = Outcome::default();
    for (minor, by, turns) in claims(now) {
        if claimant(now, minor) != Some(by) {
            outcome = outcome.and(forget(Fact::Holds { minor, by }));
        } else if turns >= TENURE && now.since(Fact::Liberated(minor)).is_some() {
            outcome = outcome.with(restore(now, minor, by));
        }
    }
    let fresh = Nations::ALL
        .iter()
        .filter(|it| !it.is_major())
        .filter_map(|minor| Some(Fact::Holds { minor, by: claimant(now, minor)? }));
    let fallen = Nations::ALL.majors().filter_map(|major| retaken(now, major));
    outcome
        .and_all(fresh.filter(|&fact| now.since(fact).is_none()).map(note))
        .and_all(fallen)
        .with(britain::liberation(now))
}

/// 14.62, 19.9: a fallen major goes to the enemy that takes its capital, but France to the West only with all three
/// of its objectives.
fn retaken(now: &Situation, major: Nation) -> Option<Event> {
    let (holder, capital) = (now.conqueror(major).filter(|_| major != Britain)?, now.map.capital(major)?);
    let is_western = |nation| matches!(nation, Britain | UnitedStates);
    let taker = |hex| now.controller(hex).map(|it| now.leader(it).unwrap_or(it));
    let by = match taker(capital)? {
        west if major == France && is_western(west) => {
            let takers = now.map.objectives_of(France).map(taker).collect::<Option<Vec<_>>>()?;
            let majority = takers.iter().copied().sorted().dedup_with_count().max()?.1;
            takers.into_iter().all(is_western).then_some(majority)?
        }
        taker => (now.enemies(holder).contains(taker) || !now.stands(holder)).then_some(taker)?,
    };
    (by != holder).then(|| Event::Conquered { territory: major.name().into(), by })
}

/// 26.32-26.34: the minors that a major may declare its allies.
pub fn restorable(now: &Situation, major: Nation) -> impl Iterator<Item = Nation> {
    let may = major != Germany || now.drawn(Marker::HitlerKilled).is_some();
    let ripe = claims(now).filter(move |&(minor, by, turns)| {
        may && by == major
            && turns >= TENURE
            && claimant(now, minor) == Some(by)
            && now.since(Fact::Liberated(minor)).is_none()
    });
    ripe.map(|(minor, ..)| minor)
}

pub fn declare(now: &Situation, major: Nation, minor: Nation) -> Result<Outcome, Refusal> {
    let may = restorable(now, major).any(|other| other == minor);
    ensure!(may, "26.3", "{major} has not held {minor} for four turns on terms that let it be restored");
    Ok(restore(now, minor, major))
}

fn restore(now: &Situation, minor: Nation, by: Nation) -> Outcome {
    revive(now, minor, now.friends(by))
        .and(forget(Fact::Holds { minor, by }))
        .then(Routine::Ally { minor, major: by }.into())
}

/// 26.36: a fallen major's conquests become neutrals.
pub fn free_conquests(now: &Situation, loser: Nation) -> Outcome {
    let held = now.map.countries.iter().filter(|country| now.holder(country) == Some(loser)).filter_map(minor_of);
    held.filter(|&minor| !now.stands(minor)).fold(Outcome::default(), |outcome, minor| {
        let majors = now.charts.politics.tracks.get(&minor).copied().unwrap_or_default();
        let welcome = majors.without(now.power(loser).allies | loser).majors().filter(|&major| now.stands(major));
        let markers = welcome.map(|major| influence::place(minor, major, FRESH_START, Sway::Liberation));
        outcome.with(revive(now, minor, Nations::ALL)).and_all(markers)
    })
}

/// Gives a nation its first base, its forces, and as much of its land as these nations hold.
fn revive(now: &Situation, nation: Nation, givers: Nations) -> Outcome {
    let (cause, former) = (Cause::Liberation, now.conqueror(nation));
    let gives_up = |territory: &Territory| match now.holder(territory) {
        holder if holder == former || holder == territory.owner => true,
        holder => holder.is_some_and(|holder| givers != Nations::ALL && givers.contains(holder) && holder.is_major()),
    };
    let is_home = |territory: &&Territory| territory.keys.iter().all(|&hex| now.map.is_home(nation, hex));
    let lands = now.map.prizes().filter(is_home).filter(|it| gives_up(it) || now.is_seat_of(nation, it)).collect_vec();
    let is_returned = |&hex: &Hex| {
        let kept = now.province(hex).is_some_and(|province| lands.iter().all(|land| land.name != province.name));
        now.map.is_home(nation, hex) && now.is_held_by(givers, hex) && !kept
    };
    let titles = lands.iter().filter_map(|land| match land.owner == Some(nation) {
        true => now.conquests.contains_key(&land.name).then(|| politics::Event::Merged(land.name.clone()).into()),
        false => (land.latent == now.is_seat_of(nation, land))
            .then(|| politics::Event::Ceded { territory: land.name.clone(), to: nation }.into()),
    });
    let seat = now.map.prizes().find(|territory| now.is_seat_of(nation, territory));
    let has_track = now.power(nation).economy.is_some() || matches!(nation, Austria | Czechoslovakia);
    let economy = seat.filter(|_| has_track).map(|seat| Economy { base: seat.brps.into(), stockpile: 0 });
    let units = now.all_units().filter(|(_, unit)| unit.nation == nation && unit.place == Place::Dormant);
    let air = now.air.at(Post::Dormant).filter(|squadron| squadron.nation() == nation);
    let ships = now.navy.at(Berth::Dormant).filter(|flotilla| flotilla.nation == nation);
    Outcome::of(politics::Event::Founded { nation, economy }.into())
        .and_all(now.since(Fact::Liberated(nation)).map(|_| forget(Fact::Liberated(nation))))
        .and_all(titles.collect_vec())
        .and(Event::ControlTaken { nation, hexes: now.map.grid.hexes().filter(is_returned).collect() })
        .and_all(units.map(|(unit, _)| Event::Placed { unit, place: Place::Pool, cause }))
        .and_all(air.map(|squadron| Event::AirMoved { squadron, to: Post::Pool, cause }))
        .and_all(ships.map(|flotilla| Event::ShipsMoved { flotilla, to: Berth::Pool, cause }))
        .and_all(first_army(now, nation))
}

/// 26.33, 26.34: Austria and Czechoslovakia have no counters until they first return.
fn first_army(now: &Situation, nation: Nation) -> Vec<Event> {
    let (faces, tac): (&[(&str, Option<u8>)], u8) = match nation {
        _ if now.units.iter().any(|unit| unit.nation == nation) => return Vec::new(),
        Austria => (&[("3-3 INF", Some(1))], 0),
        Czechoslovakia => (&[("4-5 ARM", Some(2)), ("2-3 INF", None), ("2-3 INF", None), ("2-3 INF", None)], 2),
        _ => return Vec::new(),
    };
    let ground =
        faces.iter().filter_map(|&(face, back)| Some(Unit::new(nation, face.parse().ok()?, back, Place::Pool)));
    let air = crate::Squadron { wing: crate::Wing(nation, crate::Aircraft::Tac), post: Post::Pool, factors: tac };
    ground.map(Event::UnitRaised).chain((tac > 0).then_some(Event::AirRaised(air))).collect()
}
