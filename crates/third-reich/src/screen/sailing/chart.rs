//! Fleets on the map: their routes, and their passengers.

use engine::screen::{Arrow, ArrowKind, Counter};
use geography::{Hex, Routes};

use crate::{
    Situation, Terrain, Zone,
    sailing::{Load, Progress},
    screen::counters,
    sea::Zones,
};

/// A line through the hexes of a route's zones, which keeps to open water where it can.
pub fn arrow(now: &Situation, from: Hex, route: &[Zone], to: Hex) -> Option<Arrow> {
    let (map, crossed) = (now.map, Zones::of(route));
    let routes = Routes::search(map.grid, from, |_, _, hex| {
        let zones = map.seas.zones(hex);
        let cost =
            if map.site(hex).terrain == Terrain::Sea { 1 } else { 8 } + if zones.meets(crossed) { 0 } else { 20 };
        (!zones.is_empty()).then_some((0, cost))
    });
    let path = routes.path(to).filter(|_| !route.is_empty())?;
    Some(Arrow { kind: ArrowKind::Voyage, path: path.into_iter().map(|hex| map.space(hex)).collect() })
}

pub fn arrows(now: &Situation) -> impl Iterator<Item = Arrow> {
    let under_way = now.fleets().filter(|(_, fleet)| fleet.progress != Progress::Homing);
    under_way.filter_map(|(_, fleet)| arrow(now, fleet.from, &fleet.route, fleet.to))
}

pub fn aboard(now: &Situation, load: &Load) -> Vec<Counter> {
    let units = load.units.iter().map(|&unit| Counter { spent: false, ..counters::unit(now.unit(unit)) });
    units.chain(load.air.map(counters::squadron)).collect()
}

pub fn passengers(now: &Situation) -> impl Iterator<Item = (Hex, Counter)> {
    let loads = now.fleets().flat_map(|(id, fleet)| now.loads(id).map(|(_, load)| (fleet.hex(), load)));
    loads.flat_map(|(hex, load)| {
        aboard(now, &load).into_iter().map(move |it| (hex, Counter { label: format!("{}, aboard", it.label), ..it }))
    })
}
