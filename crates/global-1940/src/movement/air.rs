//! Aircraft: attacks, raids, airdrops and flights home.

use engine::{Refusal, ensure};

use super::{
    after, attacked, check_path, decks, end,
    routes::{Routes, Way},
    sea,
};
use crate::{
    Advance, Berth, Duty, Event, Facility, Group, Kind, Note, Power, Situation, Space, Unit,
    combat::raid,
    politics::access::{Bar, Footing},
};

const DROP_RANGE: u8 = 3;
const PARATROOPS: u16 = 2;

pub fn way(now: &Situation, power: Power, to: Space) -> Way {
    if to.is_sea() {
        return if power == Power::China { Way::Closed } else { Way::Open };
    }
    match now.footing(power, to) {
        Footing::Friendly if now.noted(Note::Claimed(to)) => Way::Closed,
        Footing::Friendly | Footing::Hostile => Way::Open,
        Footing::Neutral => Way::Stop,
        Footing::Welcoming | Footing::Barred(_) => Way::Closed,
    }
}

pub fn routes(now: &Situation, from: Space, range: u8) -> Routes {
    Routes::search(now.map, [from], range, |_, to| way(now, now.power, to))
}

/// The same after the battles, when a neutral that is being attacked now will be open.
pub fn routes_home(now: &Situation, from: Space, range: u8) -> Routes {
    Routes::search(now.map, [from], range, |_, to| match way(now, now.power, to) {
        Way::Stop if now.noted(Note::Attacked(to, None)) => Way::Open,
        way => way,
    })
}

/// Land that has been friendly since the turn began.
pub fn is_airfield(now: &Situation, space: Space) -> bool {
    now.is_friendly(now.power, space) && !now.noted(Note::Taken(space))
}

pub fn check_airspace(now: &Situation, path: &[Space]) -> Result<(), Refusal> {
    for (index, &at) in path.iter().enumerate().skip(1) {
        match (way(now, now.power, at), at.is_land().then(|| now.footing(now.power, at))) {
            (Way::Open, _) => {}
            (Way::Stop, _) if index + 1 == path.len() => {}
            (_, Some(Footing::Barred(bar))) => return Err(bar.refusal(now.power, at)),
            (_, None) => return Err(Bar::OutOfChina.refusal(now.power, at)),
            _ => return Err(Refusal::new("neutrals", format!("Aircraft may not cross {at} while it is neutral"))),
        }
    }
    Ok(())
}

pub fn check_end(now: &Situation, kind: Kind, to: Space) -> Result<(), Refusal> {
    if now.is_combat_move() {
        if to.is_land() {
            now.check_target(now.power, to)?;
        }
        let has_a_battle = sea::has_enemies(now, to) || sea::has_landing(now, to) || now.latent_army(to).is_some();
        ensure!(has_a_battle, "combat move", "There is nothing in {to} for aircraft to fight");
    } else if to.is_sea() {
        ensure!(kind.fits_a_deck(), "carriers", "A {kind} cannot land on a carrier");
        ensure!(decks::may_have_a_deck(now, to), "carriers", "No carrier is in {to}, or can come there");
    } else {
        ensure!(is_airfield(now, to), "aircraft", "Aircraft land only where it has been friendly since the turn began");
    }
    Ok(())
}

pub fn fly(now: &Situation, groups: &[Group], path: &[Space]) -> Result<Vec<Event>, Refusal> {
    let to = end(path);
    check_airspace(now, path)?;
    groups.iter().try_for_each(|group| check_end(now, group.kind(), to))?;
    Ok(match now.is_combat_move() {
        true => sortie(now, groups, path, Duty::Attack),
        false => Event::moving(path, groups.to_vec(), |unit| unit.spent().on(Duty::Idle)).into_iter().collect(),
    })
}

fn sortie(now: &Situation, groups: &[Group], path: &[Space], duty: Duty) -> Vec<Event> {
    let flight = Event::moving(path, groups.to_vec(), |unit| after(now, unit, path).on(duty));
    flight.into_iter().chain(attacked(now, end(path))).collect()
}

pub fn check_raid(now: &Situation, kinds: &[Kind], to: Space) -> Result<(), Refusal> {
    ensure!(now.is_combat_move() && to.is_land(), "raids", "Raids are flown in the combat move, against facilities");
    now.check_target(now.power, to)?;
    for &kind in kinds.iter().filter(|&&kind| kind != Kind::Fighter) {
        ensure!(raid::targets(now, kind, to).next().is_some(), "raids", "{to} has nothing that a {kind} can bomb");
    }
    let is_bomber = |kind| kind != Kind::Fighter;
    let has_bombers = now.own(to).any(|it| it.1.duty == Duty::Raid && is_bomber(it.kind()));
    ensure!(
        has_bombers || kinds.iter().copied().any(is_bomber),
        "raids",
        "Fighters join a raid only to escort bombers"
    );
    Ok(())
}

pub fn raid(now: &Situation, groups: &[Group], path: &[Space]) -> Result<Vec<Event>, Refusal> {
    check_raid(now, &groups.iter().map(|group| group.kind()).collect::<Vec<_>>(), end(path))?;
    ensure!(groups.iter().all(|group| group.kind().is_air()), "raids", "Only aircraft raid");
    check_airspace(now, path)?;
    Ok(sortie(now, groups, path, Duty::Raid))
}

/// How many infantry could be dropped from a territory, and how far.
pub fn airlift(now: &Situation, from: Space) -> Option<(u16, u8)> {
    let is_able = now.is_combat_move() && now.knows(now.power, Advance::Paratroopers);
    let has_base = || now.has_base(now.power, from, Facility::AirBase) && !now.noted(Note::Paratroops(from));
    (is_able && has_base()).then_some((PARATROOPS, DROP_RANGE))
}

pub fn drop(now: &Situation, count: u16, path: &[Space]) -> Result<Vec<Event>, Refusal> {
    let (rule, stick) = ("research", Group(count, Unit::new(now.power, Kind::Infantry)));
    let fits = path.first().and_then(|&from| airlift(now, from));
    let fits = fits.is_some_and(|(most, range)| count <= most && (2..=usize::from(range) + 1).contains(&path.len()));
    ensure!(
        fits,
        rule,
        "With Paratroopers, each air base drops {PARATROOPS} infantry a turn within {DROP_RANGE} spaces"
    );
    let (from, to) = (path[0], end(path));
    now.check_present(from, &[stick])?;
    check_path(now, path).and_then(|()| check_airspace(now, path))?;
    ensure!(to.is_land(), rule, "Paratroopers drop on land");
    now.check_target(now.power, to)?;
    let is_landing =
        |ship: Unit| ship.duty == Duty::Landing(to) && ship.cargo.iter().any(|it| it.berth == Berth::Landing);
    let is_attacked = now.own(to).any(|it| it.kind().is_land() && it.1.duty == Duty::Attack)
        || now.map.zones_beside(to).any(|zone| now.has(zone, is_landing));
    ensure!(is_attacked, rule, "Paratroopers only join an attack by land or from the sea");
    let dropped = Event::moving(path, [stick], |unit| unit.spent().on(Duty::Dropped));
    Ok(dropped.into_iter().chain([Event::note(Note::Paratroops(from))]).collect())
}
