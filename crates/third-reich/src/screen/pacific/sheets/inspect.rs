//! What the Pacific map adds to the inspection of a hex.

use engine::screen::Section;
use geography::Hex;
use itertools::Itertools;

use super::asia;
use crate::{
    Situation, Terrain,
    map::Stop,
    markers::far_east,
    pacific::{china, colonies},
    screen::words::count,
    sea::trade,
};

pub fn section(now: &Situation, hex: Hex) -> Option<Section> {
    if !hex.is_annexed() {
        return None;
    }
    let site = now.map.site(hex);
    let province = china::provinces(now).find(|province| site.lies_in(&province.name));
    let province = province.map(|it| {
        let (holder, value) = (now.holder(it).iter().join(""), count(it.brps, "BRP"));
        ("Province", format!("{}, worth {value} and held by {holder}. It pays {} now", it.name, asia::pays(now, it)))
    });
    let holder = now.map.country(hex).and_then(|land| now.holder(land));
    let garrison = holder.and_then(|it| colonies::garrisons(now, it).find(|(land, ..)| site.lies_in(&land.name)));
    let garrison =
        garrison.map(|(land, has, needs)| ("Garrison", format!("{} needs {needs}, and has {has} (14.83)", land.name)));
    let jungle = (site.terrain == Terrain::Jungle)
        .then(|| ("Jungle", "Unsupplied Japanese units hold out on 4 or more, not 3 (12.34)".into()));
    let goal =
        far_east::american_goals(now).contains(&hex).then(|| ("Invade America", "An objective for Japan".into()));
    let nature = match now.map.off_map(hex) {
        None => None,
        Some(_) if now.map.is_depot(hex) => {
            Some("No enemy can reach it, and any number of pieces may wait in it (7.25)")
        }
        Some(_) if now.map.is_australian_box(hex) => Some("It can be invaded, and both sides may stand in it (13.81)"),
        Some(_) => Some("It can be invaded from the Atlantic (13.82)"),
    };
    let rows = [province, garrison, jungle, goal, nature.map(|text| ("Off-map box", text.into()))];
    let rows = rows.into_iter().flatten().chain([("Leads to", links(now, hex)), ("Trade at risk", trade(now, hex))]);
    let rows = rows.filter(|(_, value)| !value.is_empty()).map(|(name, value)| [name.to_owned(), value]);
    Some(Section::new("In the Pacific war").rows(rows))
}

pub fn stop(now: &Situation, stop: Stop) -> String {
    match stop {
        Stop::Zone(zone) => zone.to_string(),
        Stop::Port(hex) => now.map.off_map(hex).map_or_else(|| now.map.name(hex), |it| it.to_string()),
    }
}

fn links(now: &Situation, hex: Hex) -> String {
    let ends = now.map.links.iter().flat_map(|&(one, other, zones)| [(one, other, zones), (other, one, zones)]);
    let onward = ends.filter(|&(from, ..)| from == Stop::Port(hex));
    onward.map(|(_, to, zones)| format!("{} ({})", stop(now, to), count(zones, "zone"))).join(", ")
}

fn trade(now: &Situation, hex: Hex) -> String {
    let zones = now.map.seas.zones(hex).iter().filter(|_| now.map.site(hex).terrain.is_water());
    let risks = zones.flat_map(|zone| trade::at_risk(now, zone).map(move |(nation, brps)| (zone, nation, brps)));
    risks.map(|(zone, nation, brps)| format!("{nation} {} in the {zone}", count(brps, "BRP"))).join(", ")
}
