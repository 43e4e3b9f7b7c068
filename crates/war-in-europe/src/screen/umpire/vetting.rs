//! What else a player's file may get wrong, once it has loaded.

use engine::{
    BadData,
    screen::{SCENARIO, vetting::*},
};
use itertools::Itertools;

use crate::{BySide, Charts, Hex, HexSet, Map, Scenario, Side, WarInEurope, victory};

pub fn vet(rules: &WarInEurope) -> Result<(), BadData> {
    let of = |part| move |fault| BadData { part, fault };
    map(&rules.map).map_err(of("map"))?;
    charts(&rules.charts).map_err(of("charts"))?;
    scenario(&rules.scenario).map_err(of(SCENARIO))?;
    let objectives = victory::objectives(&rules.situation(&rules.scenario.position));
    require(!objectives.is_empty(), "script: the map has none of the places that it is fought for")
        .map_err(of(SCENARIO))
}

fn map(map: &Map) -> Fault {
    provenance(&map.provenance)?;
    short("places", LONGEST_NAME, map.places.values().map(|place| &place.name))?;
    short("regions", LONGEST_NAME, map.regions.keys())?;
    if let Some(hex) = map.forts.iter().map(|fort| fort.hex).duplicates().next() {
        return Err(format!("forts: {hex} is listed twice"));
    }
    let stray = map.forts.iter().find_map(|fort| Some((fort.hex, fort.front.iter().find(|it| !it.touches(fort.hex))?)));
    stray.map_or(Ok(()), |(hex, front)| Err(format!("forts: {hex} faces {front}, which is not its neighbour")))
}

fn charts(charts: &Charts) -> Fault {
    provenance(&charts.provenance)?;
    let is_die = charts.air_combat.len() <= 20 && charts.air_combat.iter().all(|&roll| roll <= 6);
    require(is_die, "air_combat: it has at most 20 columns, each a roll of 0 to 6")?;
    require(charts.siberia.iter().all(|line| (1..=6).contains(&line.needs)), "siberia: needs is a roll of 1 to 6")?;
    let years = charts.doctrine.values().flat_map(|years| years.keys());
    require(years.into_iter().all(|year| (1900..2000).contains(year)), "doctrine: write a year in full, as 1941")
}

fn scenario(scenario: &Scenario) -> Fault {
    provenance(&scenario.provenance)?;
    let (stages, position) = (&scenario.deployment, &scenario.position);
    short("deployment", LONGEST_NOTE, stages.iter().map(|stage| &stage.note))?;
    short("deployment", LONGEST_NOTE, stages.iter().flat_map(|stage| &stage.parties).map(|party| &party.name))?;
    short("entries", LONGEST_NOTE, scenario.entries.iter().map(|entry| &entry.name))?;
    let date = scenario.begins.after(position.turn.saturating_sub(1));
    let fault =
        format!("position: date: turn {} of a game that begins on {} falls on {date}", position.turn, scenario.begins);
    require(position.date == date, fault)?;
    for (field, sets) in [("control", &position.control), ("rails", &position.rails)] {
        shared(sets).map_or(Ok(()), |hex| Err(format!("position: {field}: two sides have {hex}")))?;
    }
    Ok(())
}

fn shared(sets: &BySide<HexSet>) -> Option<Hex> {
    let mut pairs = Side::ALL.into_iter().tuple_combinations();
    pairs.find_map(|(one, other)| sets[one].iter().find(|&hex| sets[other].contains(hex)))
}
