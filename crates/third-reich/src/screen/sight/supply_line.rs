//! One path of supply, to draw. The rules ask only whether there is one.

use std::collections::{BTreeMap, BTreeSet};

use geography::Hex;
use itertools::Itertools;

use crate::{
    Nation::{self, Britain, UnitedStates},
    Ship, Situation, Zone,
    screen::sailing::chart,
    sea::{Navigator, Waters, Zones},
    supply::Supply,
};

/// A line takes to the sea only where that saves more hexes than this.
const TRANSSHIPMENT: u32 = 30;

/// How a hex was reached: from where, and across which zones if not by land.
type Leg = (Hex, Vec<Zone>);

/// The hexes from this one to the nearest source, both included.
pub fn trace(now: &Situation, nation: Nation, supply: &Supply, start: Hex) -> Option<Vec<Hex>> {
    let navigator = Navigator::new(now, nation);
    let ports = navigator.ports().filter(|&port| now.scenario.whole_war && !now.map.is_depot(port)).collect_vec();
    let usable = navigator.zones(|waters| waters != Waters::Hostile);
    let edge = west_edge(now, &navigator);
    let quays = ports.iter().filter(|&&port| supply.passes_through(port)).map(|&port| (port, navigator.outlets(port)));
    // With the Pacific, the off-map boxes are sources in place of the west edge.
    let depots = supply.sources().iter().filter(|&&hex| now.map.is_depot(hex) && now.map.us_box.is_none());
    let quays =
        quays.chain(edge.iter().copied()).chain(depots.map(|&hex| (hex, now.map.seas.zones(hex)))).collect_vec();

    let mut legs = BTreeMap::<Hex, Option<Leg>>::new();
    let mut frontier = BTreeSet::from([(0, start, None)]);
    while let Some((cost, hex, leg)) = frontier.pop_first() {
        if legs.contains_key(&hex) {
            continue;
        }
        legs.insert(hex, leg);
        if supply.sources().contains(&hex) || edge.iter().any(|&(at, _)| at == hex) {
            return Some(unwind(now, &legs, hex));
        }
        let roads = now.map.by_land(hex).filter(|&next| !legs.contains_key(&next) && supply.passes_through(next));
        frontier.extend(roads.map(|next| (cost + 1, next, Some((hex, Vec::new())))));
        for &(quay, zones) in quays.iter().filter(|(quay, _)| ports.contains(&hex) && !legs.contains_key(quay)) {
            let route = navigator.route(navigator.outlets(hex), zones, Ship::Surf, usable);
            frontier.extend(route.map(|route| (cost + TRANSSHIPMENT + hex.distance(quay), quay, Some((hex, route)))));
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

fn unwind(now: &Situation, legs: &BTreeMap<Hex, Option<Leg>>, source: Hex) -> Vec<Hex> {
    let (mut line, mut at) = (vec![source], source);
    while let Some(Some((from, route))) = legs.get(&at) {
        let course = (!route.is_empty()).then(|| chart::arrow(now, at, route, *from)).flatten();
        line.extend(course.into_iter().flat_map(|course| course.path).filter_map(|space| now.map.hex_at(space)));
        line.push(*from);
        at = *from;
    }
    line.dedup();
    line.reverse();
    line
}
