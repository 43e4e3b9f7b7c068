//! SRs that leave the map by land or air: across America (7.27) and across Siberia (7.13, 7.34).

use engine::{Refusal, ensure};
use geography::{Hex, PerHex};
use itertools::Itertools;

use super::{
    Rails, Railway, airlift, pay, payer,
    railway::{arrival, check_poor_roads, check_stop, uses_poor_roads},
};
use crate::{
    Cause, Event, Mission,
    Nation::{self, UnitedStates, Ussr},
    Origin, Outcome, Post, Situation, Squadron, Theatre, Weather,
    air::{
        FACTORS_PER_COUNTER, bases,
        routes::{self, Pilot},
    },
    map::OffMap,
    politics::limits::Passport,
    sea::Cargo,
};

/// 7.13, 7.34
const ACROSS_SIBERIA: u8 = 2;

/// Where a unit, or one counter of aircraft, can go in this way.
pub fn destinations(now: &Situation, step_of: Nation, cargo: Cargo) -> Vec<Hex> {
    let (start, owner) = (cargo.start(now), cargo.nation(now));
    let is_ready = match cargo {
        Cargo::Unit(unit) => now.unit(unit).hex().is_some() && !now.unit(unit).spent,
        Cargo::Air(it) => it.post.is_ready() && now.air.holds(it) && u32::from(it.factors) <= FACTORS_PER_COUNTER,
    };
    let mut ends = match (now.map.off_map(start), cargo) {
        _ if !is_ready => Vec::new(),
        (Some(OffMap::EastCoast), _) if is_american(now, cargo) => Vec::from_iter(now.map.hex_of(OffMap::WestCoast)),
        (Some(OffMap::WestCoast), _) if is_american(now, cargo) => Vec::from_iter(now.map.hex_of(OffMap::EastCoast)),
        _ if owner != Ussr || !now.map.is_world() || now.weather == Weather::Extreme => Vec::new(),
        (_, Cargo::Unit(unit)) => {
            let railway =
                Railway::new(now, step_of, unit).ok().filter(|it| frontier(now, start).any(|hex| it.reaches(hex)));
            let ends = railway.map(|_| stations_beyond(now, Passport::of_unit(now, unit), start)).unwrap_or_default();
            let is_open = |&to: &Hex| {
                check_stop(now, unit, to).is_ok()
                    && check_poor_roads(now, unit, uses_poor_roads(now, Ussr, start, to)).is_ok()
            };
            ends.into_iter().filter(is_open).collect()
        }
        (_, Cargo::Air(squadron)) => {
            airfields_beyond(now, squadron, start).filter(|&to| airlift::check_base(now, cargo, to).is_ok()).collect()
        }
    };
    ends.retain(|&to| payer(now, step_of, owner, cost(now, start), [start, to]).is_some());
    ends
}

pub fn cost(now: &Situation, start: Hex) -> u8 {
    if now.map.is_depot(start) { 1 } else { ACROSS_SIBERIA }
}

fn is_american(now: &Situation, cargo: Cargo) -> bool {
    cargo.nation(now) == UnitedStates || matches!(cargo, Cargo::Unit(it) if now.unit(it).origin == Some(Origin::Canada))
}

/// The Soviet hexes on the edge of the map that holds this one.
fn frontier(now: &Situation, near: Hex) -> impl Iterator<Item = Hex> {
    let edge = now.map.centres().map(|site| site.id).filter(move |&hex| Theatre::of(hex) == Theatre::of(near));
    edge.filter(|&hex| now.map.grid.is_edge(hex) && now.map.is_home(Ussr, hex))
}

/// Any hex of the other map.
fn beyond(start: Hex) -> Hex {
    if start.is_annexed() { Hex::new(1, 1) } else { Hex::annexed(1, 1) }
}

fn stations_beyond<'a>(now: &'a Situation<'a>, passport: Passport<'a>, start: Hex) -> Vec<Hex> {
    let (rails, mut reached) = (Rails::new(now, passport), PerHex::<bool>::new(now.map.grid));
    for railhead in frontier(now, beyond(start)) {
        if !reached.get(railhead) && rails.check(railhead).is_ok() {
            rails.network(railhead).marked().for_each(|hex| reached.set(hex, true));
        }
    }
    reached.marked().collect()
}

/// 7.34: the last base on one map and the first on the other are within the printed range of the edge. Each comes
/// with every hex of the edge that it serves.
fn gateways(now: &Situation, near: Hex, range: u8) -> impl Iterator<Item = (Hex, Hex)> {
    let hosts = now.friends(Ussr);
    let pairs = frontier(now, near).flat_map(move |edge| now.map.grid.within(edge, range).map(move |hex| (hex, edge)));
    pairs.filter(move |&(hex, _)| bases::is_base_of(now, hosts, hex))
}

/// The least exposed way between a base and the edge of its map, from the base outwards.
fn way_out(now: &Situation, squadron: Squadron, base: Hex) -> Option<Vec<Hex>> {
    let range = squadron.aircraft().range();
    let routes = Pilot::new(now, Ussr.into(), Mission::Redeploy, range).routes(base);
    let open = gateways(now, base, range).filter(|&(gateway, _)| routes.cost(gateway).is_some());
    let (gateway, edge) = open.min_by_key(|&(gateway, edge)| {
        (routes.cost(edge).unwrap_or(u32::MAX), routes.cost(gateway).map(|cost| cost + gateway.distance(edge)))
    })?;
    Some(routes.path(gateway)?.into_iter().chain(routes::straight(gateway, edge).skip(1)).collect())
}

fn airfields_beyond(now: &Situation, squadron: Squadron, start: Hex) -> impl Iterator<Item = Hex> {
    let range = squadron.aircraft().range();
    let (pilot, mut reached) =
        (Pilot::new(now, Ussr.into(), Mission::Redeploy, range), PerHex::<bool>::new(now.map.grid));
    if way_out(now, squadron, start).is_some() {
        for (gateway, _) in gateways(now, beyond(start), range) {
            if !reached.get(gateway) {
                pilot.routes(gateway).hexes().for_each(|hex| reached.set(hex, true));
            }
        }
    }
    reached.marked().filter(|&hex| bases::capacity(now, hex) > 0).collect_vec().into_iter()
}

/// 7.32, 7.34: one flight, which may be intercepted on either map.
fn fly_across(now: &Situation, step_of: Nation, squadron: Squadron, [start, to]: [Hex; 2]) -> Outcome {
    let [outward, inward] = [start, to].map(|base| way_out(now, squadron, base).unwrap_or_else(|| vec![base]));
    airlift::fly(now, step_of, Cargo::Air(squadron), outward.into_iter().chain(inward.into_iter().rev()).collect())
}

pub fn cross(now: &Situation, step_of: Nation, cargo: Cargo, to: Hex) -> Result<Outcome, Refusal> {
    let (start, owner) = (cargo.start(now), cargo.nation(now));
    let (rule, reason) = match cargo {
        _ if now.map.is_depot(start) => ("7.27", "American and Canadian units cross from coast to coast, for one SR"),
        Cargo::Unit(_) => ("7.13a", "A Soviet unit crosses Siberia by rail for two SRs, in any but an extreme winter"),
        Cargo::Air(_) => ("7.34", "Soviet aircraft cross Siberia by stages for two SRs, in any but an extreme winter"),
    };
    ensure!(destinations(now, step_of, cargo).contains(&to), rule, "{reason}");
    let (moved, on_poor_roads) = match cargo {
        Cargo::Unit(unit) => (Outcome::all(arrival(unit, to)), uses_poor_roads(now, owner, start, to)),
        Cargo::Air(squadron) if now.map.is_depot(start) => {
            (Outcome::of(Event::AirMoved { squadron, to: Post::Spent(to), cause: Cause::Redeployment }), false)
        }
        Cargo::Air(squadron) => (fly_across(now, step_of, squadron, [start, to]), false),
    };
    Ok(pay(now, step_of, owner, cost(now, start), on_poor_roads, [start, to])?.with(moved))
}
