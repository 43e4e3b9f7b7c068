//! What the lands of the Pacific map bring in, and how they fall (14.45, 14.83, 18.45, 26.24, 26.9).

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Theatre, china, embargo};
use crate::{
    Cause, Event,
    Nation::{self, Britain, DutchIndies, Japan, UnitedStates, Vichy},
    Nations, Origin, Outcome, Place, Situation, Territory, Zone,
    economy::conquests::Line,
    markers::{Marker, counters::infantry},
    politics::{conquest::fleets, nations::britain},
};

pub const INDO_CHINA: &str = "Indo-China";

/// 14.45, 14.46: the BRPs that each holder of a land can lose to raiders in a zone.
pub fn trade(now: &Situation, zone: Zone) -> BTreeMap<Nation, u8> {
    let printed = now.map.sea_zones.iter().filter(|it| !it.trade.is_empty() && it.name == <&str>::from(zone));
    let mut trade = BTreeMap::<Nation, u8>::new();
    for (land, &brps) in printed.flat_map(|it| &it.trade) {
        if let Some(holder) = now.map.territory(land).and_then(|land| now.holder(land)) {
            let total = trade.entry(now.paymaster(holder)).or_default();
            *total = total.saturating_add(brps);
        }
    }
    trade
}

/// The lines that the Pacific adds to a Spring income.
pub fn lines(now: &Situation, nation: Nation) -> Vec<Line> {
    if !now.map.has(Theatre::Pacific) {
        return Vec::new();
    }
    let own = match nation {
        Japan => Some(("Embargoes (24.2)".into(), -embargo::toll(now))),
        Britain => now.britain_fell().map(|_| ("The home islands, lost (18.45)".into(), -britain::HOME_ISLANDS)),
        // 19.6
        Vichy if !now.wars(Vichy).meets(Nations::of(&[Japan, Britain, UnitedStates])) => {
            let colony = now.map.territory(INDO_CHINA).filter(|land| now.holder(land) == Some(Vichy));
            colony.map(|land| (format!("{INDO_CHINA} sends nothing (19.6)"), -i32::from(land.brps)))
        }
        _ => None,
    };
    china::income(now, nation).into_iter().chain(shortfalls(now, nation)).chain(own).collect()
}

/// 14.83: each territory of a major's that needs a garrison, with the units that it has and needs.
pub fn garrisons<'a>(now: &'a Situation, major: Nation) -> impl Iterator<Item = (&'a Territory, usize, usize)> {
    let is_at_war = if major == Japan { now.fights_a_major(Japan) } else { now.wars(major).contains(Japan) };
    now.charts.pacific.garrisons.iter().filter_map(move |(name, needs)| {
        let land = now.map.territory(name).filter(|land| major.is_major() && now.holder(land) == Some(major))?;
        let own = now
            .fielded()
            .filter(|&(_, unit, hex)| now.friends(major).contains(unit.nation) && now.map.site(hex).lies_in(name));
        Some((land, own.count(), usize::from(if is_at_war { needs.war } else { needs.peace })))
    })
}

fn shortfalls(now: &Situation, major: Nation) -> Vec<Line> {
    let mutiny = now
        .map
        .territory("India")
        .filter(|india| major == Britain && now.holder(india) == Some(major) && is_india_restless(now));
    let short = garrisons(now, major).filter(|&(land, has, needs)| {
        has < needs && !is_disputed(now, land) && mutiny.is_none_or(|it| it.name != land.name)
    });
    let halved =
        short.map(|(land, ..)| (format!("{}, short of a garrison (14.83)", land.name), -(worth(now, major, land) / 2)));
    halved.chain(mutiny.map(|india| ("India, in revolt".into(), -i32::from(india.brps)))).collect()
}

fn worth(now: &Situation, holder: Nation, land: &Territory) -> i32 {
    if !is_divided(land) {
        return land.brps.into();
    }
    let provinces = land.keys.iter().filter_map(|&key| now.province(key));
    provinces.filter(|it| now.holder(it) == Some(holder)).map(|it| i32::from(it.brps)).sum()
}

/// Indian National Army: whether an objective of India lacks a 3-4 INF raised elsewhere.
pub fn is_india_restless(now: &Situation) -> bool {
    let is_guarded = |hex| {
        now.units_in(hex)
            .any(|(_, it)| (it.nation, it.front) == (Britain, infantry(3, 4)) && it.origin != Some(Origin::India))
    };
    now.drawn(Marker::IndianNationalArmy).is_some()
        && now.map.centres().any(|site| site.objective && site.lies_in("India") && !is_guarded(site.id))
}

/// Whether its provinces count in its place.
pub fn is_divided(territory: &Territory) -> bool {
    territory.name == "Manchukuo"
}

/// 26.24: the units that India and Australia raise.
fn sons(territory: &Territory) -> Option<Origin> {
    match territory.name.as_str() {
        "India" => Some(Origin::India),
        "Australia" => Some(Origin::Anzac),
        _ => None,
    }
}

/// 26.24: those two fall only with an enemy unit in every city.
pub fn is_occupied(now: &Situation, loser: Nation, territory: &Territory) -> bool {
    let needs_troops = sons(territory).is_some() && territory.owner == Some(loser);
    !needs_troops || territory.keys.iter().all(|&city| now.troops(city).meets(now.enemies(loser)))
}

/// 26.24: whether the conquerors of one of them hold its cities between them, so that it pays nobody.
pub fn is_disputed(now: &Situation, territory: &Territory) -> bool {
    let Some(holder) = now.holder(territory).filter(|&it| sons(territory).is_some() && Some(it) != territory.owner)
    else {
        return false;
    };
    let masters = territory.keys.iter().filter_map(|&city| now.leader(now.controller(city)?));
    masters.into_iter().any(|other| other != holder && !now.enemies(holder).contains(other))
}

/// 26.24
pub fn disband(now: &Situation, territory: &Territory, conqueror: Nation) -> Vec<Event> {
    let origin = sons(territory).filter(|_| now.enemies(Britain).contains(conqueror));
    let units =
        now.all_units().filter(|(_, unit)| origin.is_some() && unit.origin == origin && unit.place != Place::Lost);
    units.map(|(unit, _)| Event::Placed { unit, place: Place::Lost, cause: Cause::Surrender }).collect()
}

/// 26.9: the Dutch of the Indies give up with their last colony, to the holder of the richest.
pub fn dutch_surrender(now: &Situation) -> Option<Outcome> {
    let enemies = Some(now.wars(DutchIndies)).filter(|enemies| !enemies.is_empty())?;
    let colonies = now.prizes().filter(|land| land.owner == Some(DutchIndies)).sorted_by_key(|land| land.brps);
    let holders =
        colonies.map(|land| now.holder(land).filter(|&it| enemies.contains(it))).collect::<Option<Vec<_>>>()?;
    Some(fleets::then_surrender(now, DutchIndies, *holders.last()?))
}
