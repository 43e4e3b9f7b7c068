//! What play could not have brought about, and what else a player's file may get wrong once it has loaded.

use engine::{
    BadData,
    screen::{SCENARIO, vetting::*},
};
use itertools::Itertools;
use strum::VariantArray;

use crate::{
    AdvancedThirdReich, Charts, Hex, Map, Marker, Nation, Service, Situation, Status,
    air::bases,
    land::stacking,
    screen::terms::{self, the},
};

pub fn doubts(now: &Situation) -> Vec<String> {
    let used = now.fielded().map(|(_, hex)| hex).chain(now.forces.iter().filter_map(|group| group.at.hex()));
    let used = used.chain(now.airbases.keys().chain(now.bridgeheads.keys()).copied());
    let mut doubts = used.sorted().dedup().flat_map(|hex| of_hex(now, hex)).collect_vec();
    for (&power, marker) in now.powers.keys().cartesian_product([Marker::Airbase, Marker::Bridgehead]) {
        let (chart, placed) =
            (now.charts.power(power), now.markers(marker).values().filter(|&&it| it == power).count());
        let is_over = placed > if marker == Marker::Airbase { chart.airbases } else { chart.bridgeheads }.into();
        doubts.extend(
            is_over.then(|| format!("{} has too few {} counters for that.", power.name(), terms::marker(marker))),
        );
    }
    for (&minor, &status) in &now.minors {
        let is_orphan =
            matches!(status, Status::Invaded(it) | Status::Associated(it) | Status::Ally(it) if !now.is_standing(it));
        let is_subject = !now.is_sovereign(minor) && minor != Nation::FreeFrance;
        doubts.extend(is_orphan.then(|| format!("{} is {}, which has fallen.", minor.name(), terms::status(status))));
        doubts.extend(is_subject.then(|| {
            format!("{} belongs to {}, yet is {}.", minor.name(), the(now.owner(minor)), terms::status(status))
        }));
    }
    doubts
}

fn of_hex(now: &Situation, hex: Hex) -> Vec<String> {
    let units = now.stack(hex).copied().collect_vec();
    let groups = now.forces.iter().filter(|group| group.at == hex.into()).map(|group| group.nation);
    let markers = now.airbases.get(&hex).into_iter().chain(now.bridgeheads.get(&hex)).copied();
    let mut present = units.iter().map(|unit| unit.nation()).chain(groups).chain(markers);
    let is_crowded = |&service: &Service| bases::load(now, service, hex) > bases::capacity(now, service, hex);
    let faults = [
        (present.any(|nation| !now.holds(now.camp(nation), hex)), "has pieces of a camp that does not hold it"),
        (!stacking::excess(now, hex).is_empty(), "is overstacked"),
        (stacking::check_company(now, &units, hex).is_err(), "has units that may not stack together"),
        (Service::VARIANTS.iter().any(is_crowded), "has more air or naval factors than it can base"),
    ];
    faults.into_iter().filter(|it| it.0).map(|(_, fault)| format!("{} {fault}.", terms::hex(now, hex))).collect()
}

pub fn vet(rules: &AdvancedThirdReich) -> Result<(), BadData> {
    let faults = [("map", map(&rules.map)), ("charts", charts(&rules.charts, &rules.map)), (SCENARIO, scenario(rules))];
    faults.into_iter().try_for_each(|(part, fault)| fault.map_err(|fault| BadData { part, fault }))
}

fn map(map: &Map) -> Fault {
    provenance(&map.provenance)?;
    short("city", LONGEST_NAME, map.cities().filter_map(|site| site.city.as_ref()))?;
    short("given", LONGEST_NOTE, Hex::all().map(|hex| &map.site(hex).given))?;
    require(map.objectives().next().is_some(), "hexes: none is an objective")?;
    for major in Nation::MAJORS.into_iter().filter(|&major| major != Nation::UnitedStates) {
        require(map.capital(major).is_some(), format!("hexes: {} needs a capital", major.name()))?;
    }
    // The rules look these up by name.
    for city in ["Bergen", "Vichy"] {
        require(map.find(city).is_some(), format!("hexes: the rules need a city called {city}"))?;
    }
    require(map.boxes.values().all_unique(), "boxes: two are drawn in one hex")?;
    let aground = map.boxes.iter().find(|(_, hex)| map.land.contains(**hex));
    aground.map_or(Ok(()), |(off_map, hex)| Err(format!("boxes: {off_map} is drawn in {hex}, which is land")))
}

fn charts(charts: &Charts, map: &Map) -> Fault {
    provenance(&charts.provenance)?;
    let named = charts.prizes.iter().map(|it| &it.hexes).chain(charts.sources.iter().map(|it| &it.hexes));
    if let Some(hex) = named.flat_map(|hexes| hexes.iter()).find(|&hex| !map.land.contains(hex)) {
        return Err(format!("prizes, sources: {hex} is not land"));
    }
    let mut years = charts.industry.keys().chain(charts.submarine_hunt.keys());
    require(years.all(|year| (1900..2000).contains(year)), "industry, submarine_hunt: write a year in full, as 1941")?;
    require(charts.submarine_hunt.values().all(|&roll| roll <= 6), "submarine_hunt: each is a roll of 0 to 6")?;
    require(charts.interception.is_sorted(), "interception: the distances go from the shortest to the longest")?;
    require(charts.naval_ratios.is_sorted(), "naval_ratios: they go from the lowest to the highest")?;
    let results = [charts.diplomacy.allied_ally, charts.diplomacy.penetration, charts.diplomacy.axis_ally];
    require(results.is_sorted(), "diplomacy: allied_ally, penetration and axis_ally go from the lowest to the highest")
}

fn scenario(rules: &AdvancedThirdReich) -> Fault {
    let scenario = &rules.scenario;
    provenance(&scenario.provenance)?;
    short("id, name", LONGEST_NAME, [&scenario.id, &scenario.name])?;
    require(!scenario.name.trim().is_empty(), "name: it is empty")?;
    short("limits", LONGEST_NAME, scenario.limits.iter().map(|limit| &limit.place))
}
