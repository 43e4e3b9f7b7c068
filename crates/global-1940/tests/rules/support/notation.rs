//! How the tests write spaces and units.

use itertools::Itertools;

use super::*;

const KINDS: [&str; 14] = [
    "infantry",
    "mech",
    "artillery",
    "tank",
    "aaa",
    "fighter",
    "tactical",
    "bomber",
    "submarine",
    "transport",
    "destroyer",
    "cruiser",
    "carrier",
    "battleship",
];

/// A territory's name, or a sea zone's number.
#[track_caller]
pub fn space(name: &str) -> Space {
    name.parse().map_or_else(|_| name.parse().unwrap(), Space::zone)
}

/// A list such as `Egypt, Syria`, or a path such as `Norway > 112 > 111`.
pub fn spaces(names: &str) -> Vec<Space> {
    names.split([',', '>']).map(str::trim).filter(|name| !name.is_empty()).map(space).collect()
}

fn kind(name: &str) -> Kind {
    Kind::all().find(|&kind| KINDS[kind as usize] == name).unwrap_or_else(|| panic!("there is no {name:?}"))
}

fn counted(list: &str) -> impl Iterator<Item = (u16, &str)> {
    list.split(", ").filter(|entry| !entry.is_empty()).map(|entry| {
        entry.split_once(' ').and_then(|(count, name)| Some((count.parse().ok()?, name))).unwrap_or((1, entry))
    })
}

/// Reads `2 infantry, tank, damaged battleship, transport+infantry+tank, carrier+ANZAC fighter`.
pub fn groups(power: Power, list: &str) -> Vec<Group> {
    let passenger = |text: &str| {
        let (owner, name) = text.split_once(' ').unwrap_or(("", text));
        let power = Power::PLAYERS.into_iter().find(|it| it.to_string() == owner).unwrap_or(power);
        Passenger { power, kind: kind(name), berth: Berth::Aboard }
    };
    let group = |(count, text): (u16, &str)| {
        let mut parts = text.trim_start_matches("damaged ").split('+');
        let unit = Unit::new(power, kind(parts.next().unwrap()));
        Group(count, Unit { damaged: text.starts_with("damaged "), cargo: parts.map(passenger).collect(), ..unit })
    };
    counted(list).map(group).collect()
}

/// Writes units as [`groups`] reads them, whatever they have done in this turn.
pub fn written(groups: impl Iterator<Item = Group>) -> String {
    let write = |(count, unit): (usize, Unit)| {
        let count = if count == 1 { String::new() } else { format!("{count} ") };
        let cargo = unit.cargo.iter().map(|it| match it.power == unit.power {
            true => format!("+{}", KINDS[it.kind as usize]),
            false => format!("+{} {}", it.power, KINDS[it.kind as usize]),
        });
        let damaged = if unit.damaged { "damaged " } else { "" };
        format!("{count}{damaged}{}{}", KINDS[unit.kind as usize], cargo.collect::<String>())
    };
    groups.flat_map(Group::units).map(Unit::rested).sorted().dedup_with_count().map(write).join(", ")
}

/// Reads `2 infantry, air base, factory upgrade`.
pub fn items(list: &str) -> Vec<(u16, Item)> {
    let others = [MinorFactory, MajorFactory, AirBase, NavalBase, RailStation].map(Item::Facility);
    let item = |name| {
        let other = others.into_iter().chain([Item::Upgrade]).find(|item| item.to_string() == name);
        other.unwrap_or_else(|| Item::Unit(kind(name)))
    };
    counted(list).map(|(count, name)| (count, item(name))).collect()
}
