//! SR by sea over the Off-Map Movement Chart, and from one map to the other (7.25, 7.27, 7.28, 7.51).

use engine::{Refusal, ensure};
use geography::Hex;
use pathfinding::directed::dijkstra::dijkstra;

use crate::{
    Nation::{self, Britain, UnitedStates},
    Nations, Ship, Situation, Zone,
    map::Stop,
    sea::{Navigator, Zones},
};

/// The shortest way between two ports through these zones: the zones on it, and its length with the chart's lines.
pub fn route(
    now: &Situation,
    navigator: &Navigator,
    [from, to]: [Hex; 2],
    ship: Ship,
    allowed: Zones,
) -> Option<(Vec<Zone>, u8)> {
    let is_western = navigator.friends.meets(Nations::from(Britain) | UnitedStates);
    let coast = |port| if now.map.is_depot(port) { Zones::NONE } else { navigator.approaches(port) };
    let is_open = |stop: Stop| match stop {
        Stop::Zone(zone) => allowed.contains(zone),
        Stop::Port(port) if port == from || port == to => true,
        Stop::Port(port) if now.map.is_depot(port) => is_western,
        // 7.28: Suez, with the banks of its canal.
        Stop::Port(port) => is_western && navigator.is_port(port) && !coast(port).is_empty(),
    };
    let onward = |&here: &Stop| {
        let lines = now.map.links.iter().filter_map(move |&(one, other, length)| {
            let there = if here == one { other } else { (here == other).then_some(one)? };
            // The zone that the line leaves is counted already.
            Some((there, u32::from(length) - u32::from(matches!(here, Stop::Zone(_)))))
        });
        let (zones, arrives) = match here {
            Stop::Zone(zone) => (navigator.onward(zone, ship), coast(to).contains(zone)),
            Stop::Port(port) => (if port == from { coast(from) } else { Zones::NONE }, false),
        };
        let steps = zones.iter().map(|zone| (Stop::Zone(zone), 1)).chain(arrives.then_some((Stop::Port(to), 0)));
        steps.chain(lines).filter(|&(stop, _)| is_open(stop))
    };
    let (stops, length) = dijkstra(&Stop::Port(from), onward, |&stop| stop == Stop::Port(to))?;
    let zones = stops.into_iter().filter_map(|stop| if let Stop::Zone(zone) = stop { Some(zone) } else { None });
    Some((zones.collect(), u8::try_from(length).unwrap_or(u8::MAX)))
}

/// 7.28, 7.51: the Axis crosses between the maps only from Suez to the Arabian Sea, or back, and only if one nation
/// holds both ports.
pub fn check_crossing(now: &Situation, nation: Nation, ports: [Hex; 2]) -> Result<(), Refusal> {
    let stays = now.theatre_of(ports[0]) == now.theatre_of(ports[1]);
    let is_end = |port: Hex| {
        let is_named = now.map.city("Suez") == Some(port) || now.map.seas.zones(port).contains(Zone::ArabianSea);
        is_named && now.controller(port) == Some(nation)
    };
    ensure!(
        stays || !now.leader(nation).is_some_and(Nation::is_axis) || ports.into_iter().all(is_end),
        "7.28",
        "{nation} redeploys between the maps only from Suez to a port on the Arabian Sea, or back, holding both"
    );
    Ok(())
}
