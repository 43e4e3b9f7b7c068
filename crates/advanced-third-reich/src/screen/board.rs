//! The mapboard, and what its symbols mean.

use engine::screen::{Board, Counter, KeyEntry, Mapsheet, Point, Space, Specimen};

use super::counters;
use crate::{
    AdvancedThirdReich, Arm, Hex, Map, Marker,
    Nation::{self, Germany},
    Service,
    map::Site,
};

const KEY: &[[&str; 3]] = &[
    ["key-clear", "Clear", "Defenders count twice their strength, as they do everywhere (4.82)."],
    ["key-desert", "Desert", "It plays as clear ground."],
    ["key-mountain", "Mountain", "Adds one to the defence multiplier (4.85)."],
    ["key-swamp", "Swamp", "Adds one to the defence multiplier (4.85)."],
    ["key-qattara", "Qattara Depression", "Nothing moves, attacks or draws supply across these hexsides (4.4)."],
    ["key-grey", "Out of play", "No unit enters it (4.3)."],
    ["key-sea", "Sea", "Fleets cross it, and aircraft fly over it."],
    ["key-beach", "Beach", "Troops can land here from the sea, against a defence multiplier one higher (4.83)."],
    ["key-fortress", "Fortress", "Adds two to the defence multiplier (4.61)."],
    ["key-maginot", "Maginot Line", "A fortress against attacks made wholly from its front (4.64)."],
    ["key-west-wall", "West Wall", "A fortress like the Maginot Line, late in the war (4.64)."],
    ["key-city", "City", "Aircraft can be based here (4.51)."],
    ["key-capital", "Capital", "A minor country falls with it. Attrition never takes one (4.52)."],
    ["key-objective", "Objective", "It counts toward victory. Attrition never takes one (4.52)."],
    ["key-port", "Port", "Fleets are based here, and troops and supply come by sea (4.53)."],
    ["key-small-port", "Small port", "It has room for only one fleet."],
    ["key-industry", "Industrial centre", "Where a Russian centre begins. It is worth BRPs, and can be moved (6.5)."],
    ["key-oil", "Oil", "An oilfield. It has no effect of its own."],
    ["key-brps", "BRP value", "What a country yields to its owner in each year."],
    ["key-river", "River", "Adds one to the defence multiplier if every attacker crosses it (4.84)."],
    ["key-canal", "Canal", "It is defended like a river (4.84)."],
    ["key-strait", "Crossing arrow", "Ground units move and attack across it, as over a river (4.46)."],
    ["key-water", "Water hexside", "No ground unit crosses it (4.43)."],
    ["key-border", "Border", "A neutral country cannot be entered or flown over."],
    ["key-region", "Region", "A part of a country that can change hands by itself, such as Vichy."],
    ["key-front", "Front", "Each power chooses an option for each of the three fronts (9.23)."],
    ["key-pact-line", "Pact line", "Russia may claim the land east of it (5.61)."],
    ["key-start-line", "Start line", "Where the armies stand as a later scenario opens."],
];

pub fn board(rules: &AdvancedThirdReich) -> Board {
    let (map, scenario) = (&rules.map, &rules.scenario);
    let spaces = Hex::all().map(|hex| (hex, map.site(hex))).map(|(hex, site)| Space {
        id: hex.to_string(),
        centre: centre(hex),
        place: site.city.clone(),
        prominent: is_prominent(map, site),
        out_of_play: site.is_land() && scenario.area.as_ref().is_some_and(|area| !area.contains(hex)),
        shape: Vec::new(),
        slots: Vec::new(),
    });
    // The hexes stand on a point, and are one pitch wide.
    let (half, quarter) = (geography::Hex::PITCH / 2.0, geography::Hex::PITCH / 12_f64.sqrt());
    let corners = [(1., 1.), (0., 2.), (-1., 1.), (-1., -1.), (0., -2.), (1., -1.)];
    let key = KEY.iter().map(|&[symbol, name, effect]| KeyEntry { symbol, name, effect });
    Board {
        title: scenario.name.clone(),
        maps: vec![Mapsheet::new("maps/advanced-third-reich.svg", key)],
        outline: corners.map(|(x, y)| Point { x: x * half, y: y * quarter }).into(),
        spaces: spaces.collect(),
        focus: focus(rules),
        specimens: specimens(),
        girth: None,
    }
}

/// From afar the names of great cities that touch would cover the counters between them, so those are left out.
fn is_prominent(map: &Map, site: &Site) -> bool {
    let is_great = |site: &Site| site.capital || site.objective;
    let is_seat = site.capital && site.country.is_some_and(Nation::is_major);
    is_seat || is_great(site) && !site.id.neighbours().any(|hex| is_great(map.site(hex)))
}

fn centre(hex: Hex) -> Point {
    let (x, y) = hex.centre();
    Point { x, y }
}

/// The scenario's own area, or else Europe from London to Moscow.
fn focus(rules: &AdvancedThirdReich) -> [Point; 2] {
    let shown: Vec<_> = match &rules.scenario.area {
        Some(area) => area.iter().collect(),
        None => ["London", "Moscow", "Rome"].iter().filter_map(|city| rules.map.find(city)).collect(),
    };
    Point::corners(shown.into_iter().flat_map(|hex| hex.within(2)).map(centre)).unwrap_or_default()
}

fn specimens() -> Vec<Specimen> {
    let ground =
        |arm, strength, movement| counters::printed(crate::Counter { nation: Germany, arm, strength, movement });
    let (infantry, air) = (ground(Arm::Infantry, 3, 3), counters::factors(Germany, Service::Air, 5));
    let show = |name, counter, meaning| Specimen { counter, name, meaning };
    vec![
        show("Infantry", infantry.clone(), "Combat factors, then movement points (6.1)."),
        show("Armour", ground(Arm::Armour, 4, 6), "It slows enemies beside it, overruns, and exploits breakthroughs."),
        show("Airborne", ground(Arm::Airborne, 3, 3), "It can drop from a city or an airbase (R24)."),
        show("Replacement", ground(Arm::Replacement, 1, 0), "It holds a hex, and moves only by redeployment."),
        show("Unsupplied", Counter { unsupplied: true, ..infantry }, "It is lost unless supply reaches it again."),
        show("Air", air.clone(), "Factors, then range. Counters make change for one another (6.2)."),
        show("Spent", Counter { spent: true, ..air }, "It has had its mission in this turn."),
        show("Fleet", counters::factors(Germany, Service::Fleet, 9), "Nine factors make a whole fleet."),
        show("Airbase", counters::marker(Germany, Marker::Airbase), "It bases aircraft as a city does."),
        show("Bridgehead", counters::marker(Germany, Marker::Bridgehead), "More units can stack on it (R28)."),
        show("Breakthrough", counters::breakthrough(Germany), "Armour that was held back can exploit from here."),
        show("Industrial centre", counters::industry(), "It is worth BRPs to Russia (6.5)."),
    ]
}
