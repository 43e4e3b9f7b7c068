//! Land units: marching, blitzing and the railway.

use engine::{Refusal, ensure};

use super::{
    after, approached, attacked, end,
    routes::{Routes, Way},
};
use crate::{
    Advance, Duty, Event, Facility, Group, Kind, Note, Power, Situation, Space, Unit,
    combat::capture,
    politics::{access::Footing, neutrals},
    unit::headcount,
};

const RAIL_STEPS: u8 = 3;

/// Whether it can be crossed freely. The moves of a phase are made at once, so what one gains is not open to the others.
fn is_open(now: &Situation, territory: Space) -> bool {
    let gained = if now.is_combat_move() { Note::Taken(territory) } else { Note::Claimed(territory) };
    now.is_friendly(now.power, territory) && !now.noted(gained)
}

fn can_be_blitzed(now: &Situation, at: Space) -> bool {
    let is_empty = !now.has(at, |unit| !unit.power.sides_with(now.power)) && now.facilities(at).next().is_none();
    let is_hostile = now.footing(now.power, at) == Footing::Hostile || now.noted(Note::Taken(at));
    now.is_combat_move() && at.is_land() && is_hostile && is_empty
}

/// The richest territory that a blitz could take on its way to a space, which may be the one that it starts from.
pub fn overrun(now: &Situation, from: Space, to: Space) -> Option<Space> {
    if !now.is_combat_move() || to.is_sea() || now.map.touch(from, to) && !is_open(now, to) {
        return None;
    }
    let is_prey = |&via: &Space| now.map.touch(via, to) && !now.noted(Note::Taken(via)) && can_be_blitzed(now, via);
    now.map.land_beside(from).filter(is_prey).max_by_key(|&via| now.income_of(via))
}

pub fn check_blitzers(now: &Situation, groups: &[Group]) -> Result<(), Refusal> {
    let count = |kind| headcount(groups.iter().copied().filter(|group| group.kind() == kind));
    let (tanks, riders) = (count(Kind::Tank), count(Kind::Mechanized));
    ensure!(tanks + riders == headcount(groups.iter().copied()), "blitz", "Land units stop on entering hostile land");
    let need_no_tank = now.knows(now.power, Advance::ImprovedMechanized);
    ensure!(riders <= tanks || need_no_tank, "blitz", "Mechanized infantry blitz only with a tank each");
    Ok(())
}

pub fn routes(now: &Situation, from: Space, range: u8, blitzes: bool) -> Routes {
    Routes::search(now.map, [from], range, |_, to| match to {
        to if to.is_sea() => Way::Closed,
        to if is_open(now, to) || blitzes && can_be_blitzed(now, to) => Way::Open,
        _ => Way::Stop,
    })
}

/// Whether land units may end a move in a territory, by land or from the sea.
pub fn check_end(now: &Situation, at: Space, can_fight: bool) -> Result<(), Refusal> {
    ensure!(at.is_land(), "transports", "Land units cross the sea on transports");
    if now.is_combat_move() {
        return if now.noted(Note::Taken(at)) && now.is_friendly(now.power, at) {
            Ok(())
        } else {
            now.check_target(now.power, at)
        };
    }
    match now.footing(now.power, at) {
        Footing::Friendly => Ok(()),
        Footing::Welcoming if can_fight => Ok(()),
        Footing::Welcoming => Err(Refusal::new("neutrals", "AAA cannot claim a neutral")),
        Footing::Barred(bar) => Err(bar.refusal(now.power, at)),
        _ => Err(Refusal::new("noncombat move", format!("{at} can be entered only by an attack"))),
    }
}

pub fn march(now: &Situation, groups: &[Group], path: &[Space]) -> Result<Vec<Event>, Refusal> {
    let (to, can_fight) = (end(path), groups.iter().any(|group| group.kind() != Kind::Aaa));
    let (mut events, mut has_blitzed) = (Vec::new(), false);
    for &at in path[1..path.len() - 1].iter().filter(|&&at| !is_open(now, at)) {
        check_end(now, at, can_fight)?;
        ensure!(now.is_combat_move(), "neutrals", "No unit goes through a neutral in the turn that claims it");
        check_blitzers(now, groups)?;
        ensure!(can_be_blitzed(now, at), "blitz", "Only a hostile territory with no unit or facility can be blitzed");
        has_blitzed = true;
        if !now.noted(Note::Taken(at)) {
            events.extend(attacked(now, at).into_iter().chain(capture::take(now, at)));
        }
    }
    let returns_home = has_blitzed && now.is_friendly(now.power, to);
    if !returns_home {
        check_end(now, to, can_fight)?;
    }
    if !now.is_combat_move() {
        let claim = if can_fight { neutrals::claim(now, to) } else { Vec::new() };
        let stops = !claim.is_empty() || !is_open(now, to);
        let arrive = |unit: Unit| if stops { unit.spent() } else { after(now, unit, path) };
        return Ok(Event::moving(path, groups.to_vec(), arrive).into_iter().chain(claim).collect());
    }
    ensure!(
        groups.iter().all(|group| group.kind() != Kind::Aaa),
        "combat move",
        "AAA moves only in the noncombat move"
    );
    let moved = Event::moving(path, groups.to_vec(), |unit| unit.spent().on(Duty::Attack));
    let notes = [attacked(now, to), approached(now, path)].into_iter().flatten().filter(|_| !returns_home);
    Ok(moved.into_iter().chain(events).chain(notes).collect())
}

fn has_station(now: &Situation, at: Space) -> bool {
    now.holds(Power::Ussr, at) && now.works(at, Facility::RailStation)
}

/// The stations to which one could send a unit.
pub fn stations_from(now: &Situation, from: Space) -> Vec<Space> {
    if now.power != Power::Ussr || now.is_combat_move() || !has_station(now, from) || now.noted(Note::Railed(from)) {
        return Vec::new();
    }
    let line =
        Routes::search(now.map, [from], RAIL_STEPS, |_, to| if is_open(now, to) { Way::Open } else { Way::Closed });
    line.spaces().filter(|&to| to != from && has_station(now, to)).collect()
}

pub fn rail(now: &Situation, kind: Kind, from: Space, to: Space) -> Result<Vec<Event>, Refusal> {
    let (rule, passenger) = ("house: railway", Group(1, Unit::new(now.power, kind)));
    ensure!(kind.is_land(), rule, "The railway carries land units");
    ensure!(
        stations_from(now, from).contains(&to),
        rule,
        "Each working Soviet station sends one unit a turn to the next"
    );
    now.check_present(from, &[passenger])?;
    Ok(Event::moving(&[from, to], [passenger], Unit::spent)
        .into_iter()
        .chain([Event::note(Note::Railed(from))])
        .collect())
}
