//! Everything about one hex.

use engine::screen::{Section, Sheet};
use geography::Hex;
use itertools::Itertools;

use super::{view, words};
use crate::{Hexside, Situation, Weather, air::bases, combat::engagement::Cover};

pub fn hex(now: &Situation, hex: Hex) -> Sheet {
    let stack =
        view::stacks(now).remove(&hex).into_iter().flat_map(|stack| stack.counters.into_iter().chain(stack.beside));
    let counters = stack.map(|counter| {
        let states = [(counter.reduced, "reduced"), (counter.spent, "spent"), (counter.unsupplied, "out of supply")];
        let caption = states.into_iter().filter_map(|(holds, word)| holds.then_some(word)).join(", ");
        (counter, caption)
    });
    let pieces = Section::new("Pieces").counters(counters);
    let sections = [
        pieces,
        defence(now, hex),
        super::sea::sheets::inspect(now, hex).unwrap_or_default(),
        super::pacific::sheets::inspect::section(now, hex).unwrap_or_default(),
        Section::new("The hex").rows(facts(now, hex)),
    ];
    let filled = sections
        .into_iter()
        .filter(|section| !(section.counters.is_empty() && section.rows.is_empty() && section.text.is_empty()));
    let sea_box = now.charts.sea.box_at(hex).filter(|_| now.scenario.whole_war);
    Sheet {
        title: sea_box.map_or_else(|| now.map.name(hex), |sea_box| sea_box.zone().to_string()),
        sections: filled.collect(),
    }
}

fn defence(now: &Situation, hex: Hex) -> Section {
    let cover = Cover { river: false, ..Cover::of(now, hex, std::iter::empty()) };
    let rows = now.units_in(hex).filter(|(_, unit)| unit.strength() > 0).map(|(id, unit)| {
        let next_step =
            unit.back.filter(|_| !unit.reduced).map_or("eliminated".to_owned(), |back| format!("strength {back}"));
        [words::unit(now, id), cover.strength(unit.face()).to_string(), next_step]
    });
    Section::new("In defence").columns(["Unit", "Strength here", "After a loss"]).rows(rows)
}

fn facts(now: &Situation, hex: Hex) -> Vec<[String; 2]> {
    let site = now.map.site(hex);
    let port = site.port.map(|port| port.to_string());
    let features = [
        (site.capital, "capital"),
        (site.city.is_some() && !site.capital, "city"),
        (site.objective, "objective"),
        (site.limited_objective, "limited objective"),
        (port.is_some(), port.as_deref().unwrap_or_default()),
        (site.beach, "beach"),
        (now.is_fortress(hex), "fortress"),
        (site.fortress && !now.is_fortress(hex), "ruined fortress"),
        (site.narrows, "narrow sea"),
    ];
    let terrain =
        [site.terrain.into()].into_iter().chain(features.into_iter().filter_map(|(has, name)| has.then_some(name)));
    let sides = now
        .map
        .grid
        .neighbours(hex)
        .filter(|&next| site.terrain.is_passable() && !now.map.site(next).terrain.is_water());
    let sides = sides.filter_map(|next| Some((now.map.side(hex, next).filter(|&side| side != Hexside::Open)?, next)));
    let (capacity, weather) = (bases::capacity(now, hex), now.weather_in(hex));
    let rows = [
        ("Terrain", terrain.into_iter().join(", ")),
        ("Lies in", site.country.iter().chain(&site.regions).join(", ")),
        ("Controlled by", now.controller(hex).iter().join("")),
        ("Hexsides", sides.map(|(side, next)| format!("{side} toward {next}")).join(", ")),
        (
            "Air capacity",
            if capacity > 0 { format!("{capacity} factors, {} free", bases::room(now, hex)) } else { String::new() },
        ),
        ("Zone of control", now.zones(hex).iter().join(", ")),
        ("Weather", if weather == Weather::Fair { String::new() } else { weather.to_string() }),
        ("Sea zone", site.zones.join(", ")),
        ("In play", if now.in_play(hex) { String::new() } else { "Not in this scenario".into() }),
        ("Source", now.map.source(hex)),
    ];
    rows.into_iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| [name.to_owned(), value]).collect()
}
