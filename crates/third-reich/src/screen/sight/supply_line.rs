//! One path of supply, to draw. The rules ask only whether there is one.

use std::collections::{BTreeMap, BTreeSet};

use geography::Hex;
use itertools::Itertools;

use super::sea_lane;
use crate::{
    Nation::{self, Britain, UnitedStates},
    Ship, Situation, Zone,
    politics::limits::Passport,
    sea::{Navigator, Waters, Zones},
    supply::{self, Supply},
    variants::supply_paths::Toll,
};

/// A line takes to the sea only where that saves more hexes than this.
const TRANSSHIPMENT: u32 = 30;

/// A hex, with what counts against the way there (12.35, 12.8). A longer way may go on where a shorter cannot.
type Stop = (Hex, Toll);

/// How a stop was reached: from where, and across which zones if not by land.
type Leg = (Stop, Vec<Zone>);

/// The hexes from this one to the nearest source, both included.
pub fn trace(now: &Situation, nation: Nation, supply: &Supply, start: Hex) -> Option<Vec<Hex>> {
    let (navigator, passport) = (Navigator::new(now, nation), Passport::new(now, nation));
    let ports = navigator.ports().filter(|&port| now.scenario.whole_war && !now.map.is_depot(port)).collect_vec();
    let usable = navigator.zones(|waters| waters != Waters::Hostile);
    let edge = west_edge(now, &navigator);
    let quays = ports.iter().filter(|&&port| supply.passes_through(port)).map(|&port| (port, navigator.outlets(port)));
    // With the Pacific, the off-map boxes are sources in place of the west edge.
    let depots = supply.sources().iter().filter(|&&hex| now.map.is_depot(hex) && now.map.us_box.is_none());
    let quays =
        quays.chain(edge.iter().copied()).chain(depots.map(|&hex| (hex, supply::served_by(now, hex)))).collect_vec();

    let mut legs = BTreeMap::<Stop, Option<Leg>>::new();
    let mut frontier = BTreeSet::from([(0, (start, Toll::default()), None)]);
    while let Some((cost, stop @ (hex, toll), leg)) = frontier.pop_first() {
        if legs.contains_key(&stop) {
            continue;
        }
        legs.insert(stop, leg);
        if supply.sources().contains(&hex) || edge.iter().any(|&(at, _)| at == hex) {
            return Some(unwind(now, &legs, stop));
        }
        let roads = now.map.by_land(hex).filter(|&next| supply.passes_through(next));
        let roads = roads
            .filter_map(|next| Some((next, toll.entering(now, &passport, next)?)))
            .filter(|it| !legs.contains_key(it));
        frontier.extend(roads.map(|next| (cost + 1, next, Some((stop, Vec::new())))));
        let afresh = |quay| (quay, Toll::default());
        for &(quay, zones) in
            quays.iter().filter(|&&(quay, _)| ports.contains(&hex) && !legs.contains_key(&afresh(quay)))
        {
            let route = navigator.route(navigator.outlets(hex), zones, Ship::Surf, usable);
            frontier.extend(route.map(|route| {
                (cost + TRANSSHIPMENT + sea_lane::length(hex, &route, quay), afresh(quay), Some((stop, route)))
            }));
        }
    }
    None
}

/// 12.22: the sea hexes that are a source, each with the zones in which it is one.
fn west_edge(now: &Situation, navigator: &Navigator) -> Vec<(Hex, Zones)> {
    let held = navigator.zones(Waters::has_friend) & now.map.seas.west_edge();
    let edge = now
        .map
        .sites()
        .iter()
        .filter(|site| now.map.us_box.is_some() && site.id.column == 1 && site.terrain.is_water());
    let sources = edge.map(|site| (site.id, now.map.seas.zones(site.id) & held));
    sources.filter(|(_, zones)| !zones.is_empty() && matches!(navigator.nation, Britain | UnitedStates)).collect()
}

fn unwind(now: &Situation, legs: &BTreeMap<Stop, Option<Leg>>, source: Stop) -> Vec<Hex> {
    let (mut line, mut at) = (vec![source.0], source);
    while let Some(Some((from, route))) = legs.get(&at) {
        line.extend(sea_lane::course(now, from.0, route, at.0).into_iter().rev());
        line.push(from.0);
        at = *from;
    }
    line.dedup();
    line.reverse();
    line
}
