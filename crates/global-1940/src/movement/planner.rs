//! Turns "these units, to that space" into the legs of a move.

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::{
    air, ferry, land,
    routes::{Routes, Way},
    sea,
};
use crate::{Group, Kind, Leg, Situation, Space, Unit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Errand {
    #[default]
    Move,
    /// The aircraft bomb, or escort.
    Raid,
    /// Land units go by transport even where they could march.
    Ferry,
}

/// The legs are not yet judged, so a move that cannot be made may get a plan, which the rules then explain.
pub fn plan(now: &Situation, picks: &[(Space, Group)], to: Space, errand: Errand) -> Result<Vec<Leg>, Refusal> {
    ensure!(!picks.is_empty(), "units", "Pick some units first");
    let (mut legs, mut flights, mut troops) = (Vec::new(), Vec::new(), Vec::new());
    for (from, groups) in &picks.iter().sorted_by_key(|(from, _)| *from).chunk_by(|(from, _)| *from) {
        let groups = groups.map(|&(_, group)| group).collect_vec();
        let of = |is: fn(Kind) -> bool| groups.iter().copied().filter(move |group| is(group.kind()));
        for group in of(Kind::is_ship) {
            if to.is_sea() {
                push(&mut legs, group, voyage(now, group.1, from, to)?, false);
                continue;
            }
            ensure!(group.kind() == Kind::Transport, "moves", "Ships stay at sea");
            let lift = Leg::Lift(ferry::unload(now, group.1, from, to)?);
            legs.extend(std::iter::repeat_n(lift, group.0.into()));
        }
        let stragglers = match errand {
            Errand::Ferry => of(Kind::is_land).collect(),
            _ => march(now, of(Kind::is_land).collect(), from, to, &mut legs),
        };
        troops.extend(stragglers.into_iter().flat_map(Group::units).map(|unit| (from, unit)));
        flights.extend(of(Kind::is_air).map(|group| (from, group)));
    }
    if !troops.is_empty() {
        legs.extend(carry(now, &free_transports(now, picks), &troops, to)?);
    }
    // Bombers go before their escorts.
    for (from, group) in flights.into_iter().sorted_by_key(|(_, group)| group.kind() == Kind::Fighter) {
        let path = air::routes(now, from, now.range(group.1, from)).path(to);
        push(&mut legs, group, path.map_or_else(|| any_way(now, group.1, from, to), Ok)?, errand == Errand::Raid);
    }
    Ok(legs)
}

fn free_transports(now: &Situation, picks: &[(Space, Group)]) -> Vec<(Space, Unit)> {
    let mut fleet = ferry::fleet(now);
    for ship in picks.iter().flat_map(|&(zone, group)| group.units().map(move |ship| (zone, ship))) {
        fleet.iter().position(|&other| other == ship).map(|index| fleet.remove(index));
    }
    fleet
}

/// Adds a group to the last leg, if that goes the same way.
fn push(legs: &mut Vec<Leg>, group: Group, way: Vec<Space>, is_raid: bool) {
    let class = |kind: Kind| (kind.is_land(), kind.is_air());
    match legs.last_mut() {
        Some(Leg::March { groups, path })
            if !is_raid && *path == way && class(groups[0].kind()) == class(group.kind()) =>
        {
            groups.push(group);
        }
        Some(Leg::Raid { groups, path }) if is_raid && *path == way => groups.push(group),
        _ if is_raid => legs.push(Leg::Raid { groups: vec![group], path: way }),
        _ => legs.push(Leg::March { groups: vec![group], path: way }),
    }
}

/// The shortest way whatever stands in it, so that the rules can say what does.
fn any_way(now: &Situation, unit: Unit, from: Space, to: Space) -> Result<Vec<Space>, Refusal> {
    let suits = |space: Space| unit.kind.is_air() || space.is_sea() == unit.kind.is_ship();
    let routes = Routes::search(now.map, [from], u8::MAX, |_, to| if suits(to) { Way::Open } else { Way::Closed });
    routes.path(to).ok_or_else(|| Refusal::new("moves", format!("The {} has no way to {to}", unit.kind)))
}

fn voyage(now: &Situation, ship: Unit, from: Space, to: Space) -> Result<Vec<Space>, Refusal> {
    if from == to {
        // A ship may leave a hostile zone and come back, so as to have a line of retreat.
        let mut sides = now.map.zones_beside(from);
        let side = sides.find(|&side| now.is_combat_move() && sea::way(now, ship.kind, from, side) == Way::Open);
        return side.map(|side| vec![from, side, from]).ok_or_else(|| Refusal::new("moves", "It is there already"));
    }
    sea::routes(now, ship, from).path(to).map_or_else(|| any_way(now, ship, from, to), Ok)
}

/// Sends those that can go by land, and returns the others.
fn march(now: &Situation, groups: Vec<Group>, from: Space, to: Space, legs: &mut Vec<Leg>) -> Vec<Group> {
    // Tanks take an empty territory on their way when that costs nothing.
    let path = |range: u8, blitzes: bool| match land::overrun(now, from, to) {
        Some(via) if blitzes && range > 1 => Some(vec![from, via, to]),
        _ => land::routes(now, from, range, blitzes).path(to).filter(|path| path.len() > 1),
    };
    let (fast, mut left): (Vec<_>, Vec<_>) = groups.into_iter().partition(|group| now.range(group.1, from) > 1);
    let range = fast.iter().map(|group| now.range(group.1, from)).min().unwrap_or(0);
    let blitz = path(range, true).filter(|_| !fast.is_empty() && land::check_blitzers(now, &fast).is_ok());
    match blitz {
        Some(path) => legs.push(Leg::March { groups: fast, path }),
        None => left.extend(fast),
    }
    left.retain(|&group| {
        let blitzes = land::check_blitzers(now, &[group]).is_ok();
        path(now.range(group.1, from), blitzes).map(|path| push(legs, group, path, false)).is_none()
    });
    left
}

/// Finds a train, an airlift or transports for the troops that cannot march.
fn carry(now: &Situation, fleet: &[(Space, Unit)], troops: &[(Space, Unit)], to: Space) -> Result<Vec<Leg>, Refusal> {
    let (from, unit) = troops[0];
    let by_rail = troops.iter().all(|&(from, _)| land::stations_from(now, from).contains(&to));
    if by_rail {
        return Ok(troops.iter().map(|&(from, unit)| Leg::Rail { kind: unit.kind, from, to }).collect());
    }
    let passengers = troops.iter().map(|&(from, unit)| (from, unit.kind)).collect_vec();
    let by_sea =
        ferry::plan(now, fleet.to_vec(), &passengers, to).map(|lifts| lifts.into_iter().map(Leg::Lift).collect());
    by_sea.or_else(|no_ship| {
        let sticks = passengers.iter().dedup_with_count().map(|(count, &(from, kind))| {
            let (_, range) = air::airlift(now, from).filter(|_| kind == Kind::Infantry)?;
            Some(Leg::Drop { count: count as u16, path: air::routes(now, from, range).path(to)? })
        });
        sticks.collect::<Option<Vec<_>>>().ok_or(()).or_else(|()| {
            let path = any_way(now, unit, from, to).ok().filter(|path| path.len() <= 4 || !is_coast(now, from));
            path.map(|path| vec![Leg::March { groups: vec![Group(1, unit)], path }])
                .filter(|_| cannot_march(now, unit, from, to))
                .ok_or(no_ship)
        })
    })
}

fn is_coast(now: &Situation, territory: Space) -> bool {
    now.map.zones_beside(territory).next().is_some()
}

/// So that a march which is sent only to be explained is sure to be refused.
fn cannot_march(now: &Situation, unit: Unit, from: Space, to: Space) -> bool {
    let blitzes = land::check_blitzers(now, &[Group(1, unit)]).is_ok();
    land::routes(now, from, now.range(unit, from), blitzes).path(to).is_none()
}
