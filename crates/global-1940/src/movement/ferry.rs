//! Finds transports for troops, and works out their routes and loads.

use std::cmp::Reverse;

use engine::Refusal;
use itertools::Itertools;

use super::{end, lift, routes::Way, sea};
use crate::{Berth, Duty, Kind, Lift, Passenger, Situation, Space, Unit};

/// Every way that a transport could sail, the shortest first.
pub fn voyages(now: &Situation, ship: Unit, from: Space) -> Vec<Vec<Space>> {
    let range = if ship.power == now.power { usize::from(now.range(ship, from)).min(4) } else { 0 };
    let (mut voyages, mut next) = (vec![(vec![from], Way::Open)], 0);
    while let Some((route, way)) = voyages.get(next).cloned() {
        let onward = now.map.zones_beside(end(&route)).filter(|_| way == Way::Open && route.len() <= range);
        let onward = onward.map(|to| ([&route[..], &[to]].concat(), sea::way(now, Kind::Transport, end(&route), to)));
        voyages.extend(onward.filter(|&(_, way)| way != Way::Closed));
        next += 1;
    }
    let may_stop =
        |route: &Vec<Space>| route.len() == 1 || sea::check_anchorage(now, Kind::Transport, end(route)).is_ok();
    voyages.into_iter().map(|(route, _)| route).filter(may_stop).collect()
}

/// Whether a voyage ends at a zone, or off a territory.
pub fn arrives(now: &Situation, route: &[Space], to: Space) -> bool {
    if to.is_sea() { end(route) == to } else { now.map.touch(end(route), to) }
}

/// What a landing from a zone has to overcome, as things stand.
pub fn hazard(now: &Situation, zone: Space) -> u8 {
    let is_covered = now.own(zone).any(|group| group.kind().is_warship());
    match (now.is_hostile_zone(now.power, zone), sea::has_enemies(now, zone), is_covered) {
        (false, false, true) => 0,
        (false, false, false) => 1,
        (false, true, true) => 2,
        (true, _, true) => 3,
        (_, _, false) => 4,
    }
}

/// The transports that could be given troops.
pub fn fleet(now: &Situation) -> Vec<(Space, Unit)> {
    let ships = Space::zones().flat_map(|zone| now.groups(zone).map(move |group| (zone, group)));
    let ships = ships.filter(|&(zone, group)| lift::is_at_hand(now, group.1, zone));
    ships.flat_map(|(zone, group)| group.units().map(move |ship| (zone, ship))).collect()
}

/// Takes troops to a territory, or aboard in a zone, with as few of these transports as it can.
pub fn plan(
    now: &Situation,
    mut fleet: Vec<(Space, Unit)>,
    troops: &[(Space, Kind)],
    to: Space,
) -> Result<Vec<Lift>, Refusal> {
    // Anything but infantry needs a transport's one free choice, so it goes first.
    let mut waiting = troops.iter().copied().sorted_by_key(|&(_, kind)| Reverse(kind)).collect_vec();
    fleet.retain(|&(_, ship)| to.is_sea() || ship.power == now.power && ship.duty == Duty::Idle);
    let mut routes = fleet.iter().dedup().map(|&(zone, ship)| ((zone, ship), voyages(now, ship, zone))).collect_vec();
    routes.iter_mut().for_each(|(_, routes)| routes.retain(|route| arrives(now, route, to)));
    let mut lifts = Vec::new();
    while let Some(&(from, kind)) = waiting.first() {
        let options = routes.iter().filter(|(ship, _)| fleet.contains(ship));
        let options = options.flat_map(|&((_, ship), ref routes)| routes.iter().map(move |route| (ship, route)));
        let loads = options.map(|(ship, route)| (ship, route, load(now, ship, route, &waiting)));
        let best = loads.filter(|(.., load)| !load.is_empty()).min_by_key(|(ship, route, load)| {
            let hazard = if now.is_combat_move() { hazard(now, end(route)) } else { 0 };
            (hazard == 4, Reverse(load.len()), hazard, ship.power != now.power, route.len(), load[0])
        });
        let Some((ship, route, load)) = best else {
            let reason = format!("No transport is free to take the {kind} from {from} to {to}");
            return Err(Refusal::new("transports", reason));
        };
        let boarding = load.iter().map(|&index| waiting[index]).collect_vec();
        load.into_iter().rev().for_each(|index| _ = waiting.remove(index));
        fleet.iter().position(|&it| it == (route[0], ship)).map(|index| fleet.remove(index));
        let landing = to.is_land().then(|| (to, boarding.iter().map(|&(_, kind)| kind).collect()));
        lifts.push(Lift { ship, route: route.clone(), boarding, landing });
    }
    Ok(lifts)
}

/// Which of the waiting troops a transport would pick up on its way.
fn load(now: &Situation, mut ship: Unit, route: &[Space], waiting: &[(Space, Kind)]) -> Vec<usize> {
    let mut boards = |&(from, kind): &(Space, Kind)| {
        let is_quay =
            |(step, &zone): (usize, &Space)| now.map.touch(from, zone) && lift::may_load_in(now, zone, step == 0);
        let boards = ship.has_room_for(kind) && route.iter().enumerate().any(is_quay);
        if boards {
            ship.cargo = ship.cargo.with(Passenger { power: now.power, kind, berth: Berth::Boarded });
        }
        boards
    };
    waiting.iter().positions(&mut boards).collect()
}

/// Lands the troops that are aboard a transport already.
pub fn unload(now: &Situation, ship: Unit, from: Space, to: Space) -> Result<Lift, Refusal> {
    let kinds = lift::landable(now, ship).map(|passenger| passenger.kind).collect_vec();
    engine::ensure!(!kinds.is_empty(), "moves", "Ships stay at sea, and this one has no troops to land");
    let routes = voyages(now, ship, from).into_iter().filter(|route| arrives(now, route, to));
    let route = routes.min_by_key(|route| (hazard(now, end(route)).max(u8::from(!now.is_combat_move())), route.len()));
    let route = route.ok_or_else(|| Refusal::new("moves", format!("The transport cannot reach {to}")))?;
    Ok(Lift { ship, route, boarding: Vec::new(), landing: Some((to, kinds)) })
}
