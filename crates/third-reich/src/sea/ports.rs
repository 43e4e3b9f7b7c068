//! Ports and what they hold (6.21, 10.28).

use engine::{Refusal, ensure};
use geography::Hex;

use crate::{Berth, Port, Ship, Situation, Weather};

/// The port in a hex. A beachhead is a minor one. 13.32: a fleet train can make a minor port major.
pub fn kind(now: &Situation, hex: Hex) -> Option<Port> {
    match now.map.site(hex).port.or_else(|| now.beachheads.contains_key(&hex).then_some(Port::Minor)) {
        Some(Port::Minor) if now.navy.at(Berth::Docked(hex)).next().is_some() => Some(Port::Major),
        port => port,
    }
}

/// Every port and beachhead, whoever holds it.
pub fn all<'a>(now: &'a Situation) -> impl Iterator<Item = Hex> + 'a {
    let beachheads = now.beachheads.keys().filter(|&&hex| now.map.site(hex).port.is_none());
    now.map.seas.ports().iter().chain(beachheads).copied()
}

/// How many more factors of a type may stay in a port, all nations together.
pub fn room(now: &Situation, hex: Hex, ship: Ship) -> u32 {
    if now.map.is_depot(hex) { u32::MAX } else { room_as(now, hex, kind(now, hex), ship).unwrap_or(0) }
}

/// The same if the port were of this kind. There is none if it would be too full.
pub fn room_as(now: &Situation, hex: Hex, kind: Option<Port>, ship: Ship) -> Option<u32> {
    let capacity: u32 = match (kind, ship) {
        (None, _) => 0,
        (Some(Port::Minor), Ship::Surf) => 18,
        (Some(Port::Minor), Ship::Cv | Ship::Sub) => 6,
        (_, Ship::Surf) => 36,
        _ => return Some(u32::MAX),
    };
    let moored = now.navy.in_port(hex).filter(|flotilla| flotilla.ship == ship);
    capacity.checked_sub(moored.map(|flotilla| u32::from(flotilla.factors)).sum())
}

pub fn check_room(now: &Situation, hex: Hex, ship: Ship, factors: u32) -> Result<(), Refusal> {
    let room = room(now, hex, ship);
    ensure!(factors <= room, "6.21", "{} has room for {room} more {ship} factors", now.map.name(hex));
    Ok(())
}

/// 22.41
pub fn is_icebound(now: &Situation, hex: Hex) -> bool {
    now.map.site(hex).ice && now.weather >= Weather::Ice
}
