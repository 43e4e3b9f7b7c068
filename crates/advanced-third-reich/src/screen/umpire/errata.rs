//! Where a game's map differs from the one that the artwork shows, and the slips that are drawn over it there.

use std::{f64::consts::FRAC_PI_3, sync::LazyLock};

use engine::screen::ink::*;
use itertools::Itertools;

use crate::{
    Hex, Map, Nation, Terrain, data,
    map::{Hexside, Site},
    screen::terms,
};

const FIGURES: [(f64, f64); 4] = [(-17.0, -20.0), (17.0, -20.0), (-17.0, 22.0), (17.0, 22.0)];

static SHIPPED: LazyLock<Option<Map>> = LazyLock::new(|| Map::new(serde_json::from_str(data::MAP).ok()?).ok());

/// What is known of a hex, in a sentence.
pub fn source(map: &Map, hex: Hex) -> String {
    let site = map.site(hex);
    let corrections = SHIPPED.iter().flat_map(|shipped| {
        let sides = hex.neighbours().filter(|&next| shipped.between(hex, next) != map.between(hex, next));
        changes(shipped.site(hex), site)
            .into_iter()
            .chain(sides.map(|next| format!("side toward {next}")))
            .collect_vec()
    });
    match { corrections }.join("; ") {
        told if !told.is_empty() => format!("Corrected by the players: {told}."),
        _ if site.given.is_empty() => "Reconstructed: the rulebook does not name this hex by its number.".into(),
        _ => format!("Given by the rulebook: {}. The rest is reconstructed.", site.given.trim_end_matches('.')),
    }
}

/// Each field that differs, with its new value.
pub fn changes(old: &Site, new: &Site) -> Vec<String> {
    let fields = |site: &Site| {
        let (or_none, flag) =
            (|text: Option<String>| text.unwrap_or("none".into()), |on| if on { "yes" } else { "no" }.to_owned());
        [
            ("terrain", terms::terrain(site.terrain).to_lowercase()),
            ("country", site.country.map_or("none", Nation::name).into()),
            ("front", or_none(site.front.map(|front| front.to_string()))),
            ("city", or_none(site.city.clone())),
            ("capital", flag(site.capital)),
            ("objective", flag(site.objective)),
            ("port", flag(site.port)),
            ("small port", flag(site.small_port)),
            ("beach", flag(site.beach)),
            ("island", flag(site.island)),
            ("fortress", site.fortress.map_or("none", terms::fortress).into()),
            ("faces", site.faces.iter().join(" ")),
            ("seas", site.seas.iter().join(", ")),
            ("regions", site.regions.iter().join(", ")),
        ]
    };
    fields(old)
        .into_iter()
        .zip(fields(new))
        .filter(|(old, new)| old != new)
        .map(|(_, (name, is))| format!("{name}: {is}"))
        .collect()
}

pub fn draw(map: &Map) -> Vec<Ink> {
    let Some(shipped) = &*SHIPPED else { return Vec::new() };
    let differs = |&hex: &Hex| {
        let (old, new) = (shipped.site(hex), map.site(hex));
        old != new && !changes(old, new).is_empty() || new.is_land() && !shipped.sides(hex).eq(map.sides(hex))
    };
    let sites = Hex::all().filter(differs).map(|hex| map.site(hex)).collect_vec();
    let mut inks = sites.iter().flat_map(|site| ground(site)).collect_vec();
    inks.extend(sites.iter().filter(|site| site.is_land()).flat_map(|site| hexsides(map, site)));
    inks.extend(sites.iter().flat_map(|site| places(site)));
    inks
}

/// Counted clockwise from the top.
fn corner(hex: Hex, sixth: u8) -> (f64, f64) {
    let ((x, y), (sin, cos)) = (hex.centre(), (f64::from(sixth) * FRAC_PI_3).sin_cos());
    let radius = geography::Hex::PITCH / 3_f64.sqrt();
    (x + radius * sin, y - radius * cos)
}

fn ground(site: &Site) -> impl Iterator<Item = Ink> + use<> {
    let figures = |figure| FIGURES.map(|offset| stamp(site.id.centre(), offset, figure)).concat();
    let (colour, figure) = match site.terrain {
        Terrain::Grey => ("#c9c6bd", None),
        Terrain::Sea | Terrain::Lake => (SHALLOWS, None),
        Terrain::Clear => (PAPER, None),
        Terrain::Mountain => ("#d2c2a0", Some(shape(figures(PEAKS), "#e6d9ba", "#85714f", 1.4))),
        Terrain::Swamp => ("#c2ceb6", Some(line(figures(REEDS), "#4c7a6c", 1.2, ""))),
    };
    [shape(through((0..6).map(|sixth| corner(site.id, sixth))) + "Z", colour, GRID, 1.0)].into_iter().chain(figure)
}

fn hexsides(map: &Map, site: &Site) -> Vec<Ink> {
    let mut inks = Vec::new();
    for (sixth, next) in (0..).zip(site.id.sides()) {
        let Some(there) = next.map(|next| map.site(next)) else { continue };
        let (Hexside { land, sea, river, arrow }, is_inland) = (map.between(site.id, there.id), there.is_land());
        let is_faced = site.fortress.is_some() && (site.faces.is_empty() || site.faces.contains(&there.id));
        let strokes = [
            (site.beach && there.terrain == Terrain::Sea, "#f3dc8a", 11.0, ""),
            (!is_inland, SHORE, 1.3, ""),
            (is_inland && there.front != site.front, RED, 6.0, ""),
            (is_inland && there.country != site.country, "#6e4640", 2.2, "13 5 0 5"),
            (is_inland && !land && sea, SHALLOWS, 11.0, ""),
            (is_inland && !land && !sea, "#7d6547", 6.0, "0 9"),
            (river, "#5b97b8", 4.2, ""),
            (is_faced, "#5b5248", 5.5, "2 10"),
        ];
        let along = through([corner(site.id, sixth), corner(site.id, sixth + 1)]);
        inks.extend(
            strokes
                .into_iter()
                .filter(|it| it.0)
                .map(|(_, ink, width, dashes)| line(along.clone(), ink, width, dashes)),
        );
        let ((x, y), (far_x, far_y)) = (site.id.centre(), there.id.centre());
        let shaft = [0.32, 0.68].map(|share| (x + (far_x - x) * share, y + (far_y - y) * share));
        inks.extend(arrow.then(|| line(through(shaft), BLACK, 5.0, "")));
    }
    inks
}

fn places(site: &Site) -> Vec<Ink> {
    let beside = |figure: &str| stamp(site.id.centre(), (26.0, 0.0), figure);
    let port =
        site.port.then(|| [shape(beside(&circle(11.0)), NAVY, WHITE, 1.3), line(beside(ANCHOR), WHITE, 1.8, "")]);
    let town = site.city.iter().flat_map(|_| city(site.id.centre(), site.capital, site.objective));
    port.into_iter().flatten().chain(town).collect()
}
