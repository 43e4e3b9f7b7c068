//! Everything about one hex.

use engine::screen::{Section, Sheet};
use itertools::Itertools;

use super::{
    counters,
    terms::{self, adjective, count, list},
};
use crate::screen::capitalised;
use crate::{
    Fort, Hex, Mark, Port, Side, Situation, Terrain, Unit, Weather,
    campaign::bombing::damage,
    map::{Feature, Hexside},
    nations::east,
    sea::ports,
    supply, victory,
};

const STATES: [(Mark, &str); 11] = [
    (Mark::Entrained, "entrained"),
    (Mark::Pinned, "held on the coast"),
    (Mark::Resting, "resting"),
    (Mark::Landing, "landing"),
    (Mark::Dropping, "dropping"),
    (Mark::Marched, "has marched"),
    (Mark::Railed, "has gone by rail"),
    (Mark::Sailed, "has sailed"),
    (Mark::Flown, "has flown"),
    (Mark::Attacked, "has attacked"),
    (Mark::Retreated, "has retreated"),
];

pub fn hex(now: &Situation, hex: Hex) -> Sheet {
    let units = Section::new("Units")
        .counters(now.stack(hex).map(|unit| (counters::counter(unit), String::new())))
        .columns(["Unit", "Supply", "After a loss", "State"])
        .rows(now.stack(hex).map(|unit| unit_row(now, unit)));
    let sections = [units, section("The hex", ground(now, hex)), section("As things stand", state(now, hex))];
    Sheet { title: now.map.name(hex), sections: sections.into_iter().filter(|it| !it.rows.is_empty()).collect() }
}

fn section(heading: &str, rows: Vec<(&str, String)>) -> Section {
    Section::new(heading).rows(rows.into_iter().filter(|row| !row.1.is_empty()).map(|(name, it)| [name.into(), it]))
}

fn unit_row(now: &Situation, unit: &Unit) -> [String; 4] {
    // 14.11: movement goes by the supply of the phase's start, and combat by that of the moment.
    let supply = match (supply::is_supplied(now, unit), unit.is(Mark::Unsupplied)) {
        (true, false) => "Supplied",
        (true, true) => "Supplied, but moves as unsupplied in this phase",
        (false, _) => "Out of supply",
    };
    let loss = unit.counter.back.filter(|_| unit.can_form_battlegroup());
    let order = unit.order.map(counters::order);
    let states = STATES.into_iter().filter(|&(mark, _)| unit.is(mark)).map(|(_, word)| word.to_owned());
    let neutral = now.owner(unit).is_none().then(|| "neutral".to_owned());
    [
        unit.to_string(),
        supply.into(),
        loss.map_or("Eliminated".into(), |face| format!("{face} battlegroup")),
        capitalised(neutral.into_iter().chain(states).chain(order).join(", ")),
    ]
}

fn ground(now: &Situation, hex: Hex) -> Vec<(&'static str, String)> {
    let (site, is_land) = (now.map.site(hex), now.map.land.contains(hex));
    let on_land = |text: String| if is_land { text } else { String::new() };
    let cost = |is_motorized| now.going().cost(Hexside::default(), site, is_motorized);
    let costs =
        cost(false).zip(cost(true)).map(|(foot, mechanized)| format!("{foot} on foot, {mechanized} mechanized"));
    let regions = now.map.regions.iter().filter(|(name, hexes)| hexes.contains(hex) && terms::is_place_name(name));
    let lands = site.country.iter().map(ToString::to_string).chain(regions.map(|(name, _)| name.clone()));
    let climate = format!("{}{}", site.climate, if site.is_arctic { ", north of the Arctic Circle" } else { "" });
    vec![
        ("Terrain", terms::terrain(site.terrain)),
        ("Movement points", costs.unwrap_or_default()),
        ("In combat", on_land(terms::cover(now.charts.ground(site.terrain)))),
        ("Place", place(now, hex)),
        ("Lies in", lands.unique().join(", ")),
        ("Sea area", site.sea.map(terms::sea).unwrap_or_default()),
        ("Hexsides", hexsides(now, hex)),
        ("Weather area", on_land(climate)),
        ("Air front", capitalised(site.front)),
        ("In play", if is_land && !now.scenario.area.contains(hex) { "Not in this scenario" } else { "" }.into()),
        (
            "Source",
            if now.map.redrawn.contains(hex) {
                "Corrected by the players".into()
            } else {
                terms::origin(&now.map.provenance)
            },
        ),
    ]
}

fn place(now: &Situation, hex: Hex) -> String {
    let Some(place) = now.map.places.get(&hex) else { return String::new() };
    let resources = count(place.resources, "resource centre");
    let features = [
        (place.capital, "capital"),
        (place.city && !place.capital, "city"),
        (place.port == Some(Port::Major), "major port"),
        (place.port == Some(Port::Minor), "minor port"),
        (place.manufacturing, "manufacturing centre"),
        (place.personnel, "personnel centre"),
        (place.placement, "placement centre"),
        (place.resources > 0, &resources),
        (victory::objectives(now).contains(&hex), "objective"),
    ];
    capitalised(features.into_iter().filter_map(|(has, name)| has.then_some(name)).join(", "))
}

fn hexsides(now: &Situation, hex: Hex) -> String {
    let sides = terms::FEATURES.into_iter().filter_map(|(feature, name)| {
        let toward = list(now.map.around(hex).filter(|(_, side)| side.has(feature)).map(|(next, _)| next));
        (!toward.is_empty()).then(|| format!("{name} toward {toward}"))
    });
    sides.format(". ").to_string()
}

fn state(now: &Situation, hex: Hex) -> Vec<(&'static str, String)> {
    if now.map.site(hex).terrain == Terrain::Sea {
        return Vec::new();
    }
    let players = || now.scenario.players.iter().copied();
    let zones = players().filter(|&side| now.enemy_zone(side).contains(hex)).map(|side| format!("the {}", side.name()));
    let interdictors = players().filter(|&side| now.interdiction[side].contains(&hex)).map(adjective);
    let beachhead = now.beachheads.get(&hex).map(|it| count(it.points, &format!("{} point", adjective(it.side))));
    let is_garrisoned = east::needs_garrison(now, hex) && now.map.personnel_centres().contains(&hex);
    let garrison =
        is_garrisoned.then(|| format!("{} of {} infantry points (U5.0)", east::garrison(now, hex), east::GARRISON));
    vec![
        ("Held by", now.holder(hex).map_or("Nobody", Side::name).into()),
        ("Politics", super::campaign::politics::inspect(now, hex)),
        ("Weather", weather(now, hex)),
        ("Railway", railway(now, hex)),
        ("Port", port(now, hex).unwrap_or_default()),
        ("Fortification", fortification(now, hex)),
        ("Production", super::campaign::production::inspect(now, hex)),
        ("Beachhead", beachhead.unwrap_or_default()),
        ("Supply", supplied(now, hex).unwrap_or_default()),
        ("An enemy zone for", capitalised(list(zones))),
        ("Interdicted by", interdictors.map(|side| format!("{side} aircraft")).join(", ")),
        ("Strategic air base", super::campaign::bombing::markers::base_at(now, hex)),
        ("Bomb damage", super::campaign::bombing::markers::damage_at(now, hex)),
        ("Soviet district", super::campaign::peace::posts_at(now, hex)),
        ("Garrison", garrison.unwrap_or_default()),
    ]
}

fn weather(now: &Situation, hex: Hex) -> String {
    match now.weather() {
        Weather::Clear => "Clear".into(),
        weather => format!("{weather}: {}", terms::effects(now.going().effects(now.map.site(hex).climate))),
    }
}

fn railway(now: &Situation, hex: Hex) -> String {
    if !now.map.site(hex).has(Feature::Rail) {
        return String::new();
    }
    let gauge = if now.broad_gauge.contains(hex) { "Soviet gauge" } else { "European gauge" };
    match Side::ALL.into_iter().find(|&side| now.rails[side].contains(hex)) {
        Some(side) if damage::is_cut(now, hex) => format!("{}, closed by bombing, {gauge}", adjective(side)),
        Some(side) if supply::track(now, side).contains(hex) => format!("{}, working, {gauge}", adjective(side)),
        Some(side) => format!("{}, with no line to a source of supply, {gauge}", adjective(side)),
        None if now.holder(hex).is_none() => format!("Neutral, {gauge}"),
        None => format!("Cut, {gauge}"),
    }
}

fn port(now: &Situation, hex: Hex) -> Option<String> {
    let (printed, class) = (now.map.site(hex).port?, ports::class(now, hex));
    let works = match class {
        Some(Port::Major) => "Works as a major port",
        Some(Port::Minor) => "Works as a minor port",
        None => "Closed",
    };
    let wrecked = now.captured_ports.get(&hex).filter(|_| ports::was_taken_within(now, hex, ports::REPAIR_TURNS));
    let reason = match wrecked {
        _ if class == Some(printed) => String::new(),
        _ if now.suppressed.contains(&hex) => ": suppressed from the air (13.31)".into(),
        Some(turn) => format!(": wrecked until {} (7.47)", terms::turn(now, turn.saturating_add(ports::REPAIR_TURNS))),
        None => ": icebound (7.61)".into(),
    };
    Some(format!("{works}{reason}"))
}

fn fortification(now: &Situation, hex: Hex) -> String {
    let printed = now.map.site(hex).fort.map(|fort| {
        let effect = match now.fort(hex) {
            None => "no longer in effect",
            Some(Fort::Maginot) => "defends with 5, doubled if manned and again against a frontal attack (16.11)",
            Some(Fort::WestWall) => "adds 2 to an Axis defence (16.21)",
            Some(Fort::Redoubt) => "triples one infantry unit (16.3)",
            Some(Fort::Tobruk) => "triples one infantry unit, and its defenders need not retreat (16.4)",
        };
        format!("{}: {effect}", capitalised(terms::fort(fort)))
    });
    let marker = now.forts.get(&hex).map(|until| match until {
        Some(turn) => format!("Axis marker: ready from {}", terms::turn(now, *turn)),
        None => "Axis marker: triples one infantry unit (16.51)".into(),
    });
    printed.into_iter().chain(marker).join(". ")
}

/// Which of the holder's nations could draw supply there.
fn supplied(now: &Situation, hex: Hex) -> Option<String> {
    let side = now.holder(hex).filter(|_| now.scenario.area.contains(hex))?;
    let fielded = now.army(side).map(|(unit, _)| unit.nation()).sorted().dedup();
    let fed = list(fielded.filter(|&nation| supply::reaches(now, nation, hex)).map(|nation| nation.name()));
    Some(if fed.is_empty() { format!("No {} supply reaches it", adjective(side)) } else { format!("For {fed}") })
}
