//! The inks and figures that only this map has, shared by the map and its terrain key so that the two cannot differ.

use geo::Coord;

use crate::{
    art::{
        svg::Path,
        symbols::{
            DEEPS, INK, INNER_HEX, PAPER, RED, SHALLOWS, SHORE, WHITE, border, canal, circle, cities, fortresses,
            key_symbols, peaks, ports, reeds, strait, water_hexside,
        },
    },
    recipe::Port,
    shapes::{length, xy},
    sheets::terrain::Terrain,
};

pub const WEATHER: &str = "#3f8f8a";
pub const AIR: &str = "#8465a6";
const RAIL: &str = "#5d554b";
const CONCRETE: &str = "#5b5248";

/// How a terrain is printed.
pub struct Style {
    pub terrain: Terrain,
    key: &'static str,
    pub wash: &'static str,
    /// The terrains that its wash runs on beneath, so that heights rise in steps with no gap between.
    pub beneath: &'static [Terrain],
    /// Where its figures stand, from the centre of their hex.
    pub pattern: &'static [Coord],
    pub figures: fn(&[Coord]) -> String,
}

const TWO: &[Coord] = &[xy(-17.0, -11.0), xy(16.0, 17.0)];
const THREE: &[Coord] = &[xy(-22.0, -9.0), xy(22.0, -11.0), xy(1.0, 24.0)];

pub const STYLES: [Style; 6] = [
    Style {
        terrain: Terrain::Broken,
        key: "broken",
        wash: "#e3d8b2",
        beneath: &[Terrain::Rough, Terrain::Mountain],
        pattern: TWO,
        figures: folds,
    },
    Style { terrain: Terrain::Woods, key: "woods", wash: "#c5d3a8", beneath: &[], pattern: THREE, figures: trees },
    Style { terrain: Terrain::Swamp, key: "swamp", wash: "#c3d6c6", beneath: &[], pattern: THREE, figures: reeds },
    Style {
        terrain: Terrain::ArcticSwamp,
        key: "arctic-swamp",
        wash: "#d3d7c8",
        beneath: &[],
        pattern: THREE,
        figures: tussocks,
    },
    Style {
        terrain: Terrain::Rough,
        key: "rough",
        wash: "#d6c49c",
        beneath: &[Terrain::Mountain],
        pattern: TWO,
        figures: hills,
    },
    Style {
        terrain: Terrain::Mountain,
        key: "mountain",
        wash: "#c2aa82",
        beneath: &[],
        pattern: THREE,
        figures: peaks,
    },
];

fn stamps(at: &[Coord], figure: &str) -> Path {
    Path::of_stamps(at.iter().copied(), figure)
}

fn folds(at: &[Coord]) -> String {
    stamps(at, "m-9 2q9-8 18 0").stroke("#b9a674", 1.6)
}

fn trees(at: &[Coord]) -> String {
    stamps(at, "m0-10l7 16h-6v4h-2v-4h-6z").fill("#93ad7c")
}

fn tussocks(at: &[Coord]) -> String {
    stamps(at, "m-9 4h18m-13-4v-5m8 5v-5").stroke("#6c8f9a", 1.4)
}

fn hills(at: &[Coord]) -> String {
    stamps(at, "m-15 5q9-19 18 0m-3-6q7-8 14 6").stroke("#9a8358", 1.7)
}

pub fn river(line: &Path) -> String {
    line.stroke("#5b97b8", 5.0)
}

pub fn blocked(line: &Path) -> String {
    line.stroke("#54402c", 8.0)
}

pub fn rail(line: &Path) -> String {
    line.stroke(RAIL, 2.8)
}

pub fn broad_rail_bed(line: &Path) -> String {
    line.stroke(RAIL, 6.0)
}

pub fn broad_rail_top(line: &Path) -> String {
    line.stroke(WHITE, 2.6)
}

pub fn sea_area(line: &Path) -> String {
    line.dashes("#4f7f99", 4.0, "18 11")
}

pub fn weather_line(line: &Path) -> String {
    line.dashes(WEATHER, 6.0, "0 14.43")
}

pub fn air_front(line: &Path) -> String {
    line.element(&format!(r#"stroke="{AIR}" stroke-opacity=".6" stroke-width="4" stroke-dasharray="38 19.7""#))
}

pub fn start_line(line: &Path, ink: &str) -> String {
    line.element(&format!(r#"stroke="{ink}" stroke-opacity=".5" stroke-width="3.5""#))
}

pub fn factories(at: &[Coord]) -> String {
    stamps(at, "m-10 9v-19h5v11l7-5v5l8-5v13z").outlined(INK, WHITE, 1.2)
}

pub fn derricks(at: &[Coord]) -> String {
    stamps(at, &circle(11.0)).outlined("#e6c55c", INK, 1.2)
        + &stamps(at, "m-5 7l5-15 5 15m-8-6h6m-9 6h12").stroke(INK, 1.7)
}

pub fn flags(at: &[Coord]) -> String {
    stamps(at, "m-7 11v-21h16l-4 6 4 6h-16").outlined(WHITE, INK, 1.8)
}

pub fn recruits(at: &[Coord]) -> String {
    stamps(at, &format!("m-9 10q0-11 9-11t9 11zm9-16{}", circle(5.0))).outlined(RED, WHITE, 1.2)
}

/// A ring, with a bastion toward each hex that it faces.
pub fn maginot(forts: &[(Coord, Vec<Coord>)]) -> String {
    let mut bastions = Path::default();
    for (at, face) in forts.iter().flat_map(|(at, front)| front.iter().map(move |&face| (*at, face))) {
        let out = (face - at) / length(face - at);
        let across = xy(-out.y, out.x);
        let corners =
            [(37.0, -21.0), (41.0, -23.0), (41.0, -9.0), (53.0, 0.0), (41.0, 9.0), (41.0, 23.0), (37.0, 21.0)];
        let mut outline = corners.map(|(far, aside)| at + out * far + across * aside).to_vec();
        outline.push(outline[0]);
        bastions.line(&outline);
    }
    let centres: Vec<Coord> = forts.iter().map(|&(at, _)| at).collect();
    stamps(&centres, "m-45 0l22.5-39h45l22.5 39-22.5 39h-45z").stroke("#35507a", 2.2) + &bastions.fill("#35507a")
}

/// A ring of dragon's teeth.
pub fn west_wall(at: &[Coord]) -> String {
    let attributes = format!(r#"stroke="{CONCRETE}" stroke-width="5" stroke-dasharray="4.8 5" stroke-linecap="butt""#);
    stamps(at, INNER_HEX).element(&attributes)
}

/// The swatches of the terrain key.
pub fn key() -> String {
    let here = [Coord::zero()];
    let (bend, across) = (stamps(&here, "m-14-42l20 28-14 28 20 28"), stamps(&here, "m-38 18q40-6 76-36"));
    let channel = stamps(&here, "m-9-42.4h18v84.8h-18z").outlined(SHALLOWS, SHORE, 1.0);
    let scaled = |scale: f64, figure: String| format!("<g transform=\"scale({scale})\">{figure}</g>");
    let large = |figure| scaled(2.2, figure);
    let ground = STYLES.iter().map(|style| (style.key, style.wash, (style.figures)(style.pattern)));
    let others = [
        ("clear", PAPER, String::new()),
        ("lake", SHALLOWS, String::new()),
        ("river", PAPER, river(&stamps(&here, "m-10-40q28 22 8 40t10 40"))),
        ("canal", PAPER, canal(&bend)),
        ("blocked", PAPER, blocked(&bend)),
        ("water", PAPER, channel.clone() + &water_hexside(&stamps(&here, "m0-42v84"))),
        ("crossing", PAPER, channel + &large(strait(xy(-17.0, 0.0), xy(17.0, 0.0)))),
        ("border", PAPER, border(&bend)),
        ("rail", PAPER, rail(&across)),
        ("broad-rail", PAPER, broad_rail_bed(&across) + &broad_rail_top(&across)),
        ("city", PAPER, large(cities(&here, false, false))),
        ("capital", PAPER, large(cities(&here, true, false))),
        ("major-port", SHALLOWS, large(ports(&here, Port::Major))),
        ("minor-port", SHALLOWS, large(ports(&here, Port::Minor))),
        ("manufacturing", PAPER, large(factories(&here))),
        ("resource", PAPER, large(derricks(&here))),
        ("placement", PAPER, large(flags(&here))),
        ("personnel", PAPER, large(recruits(&here))),
        ("maginot", PAPER, scaled(0.78, maginot(&[(Coord::zero(), vec![xy(0.0, -100.0), xy(86.6, -50.0)])]))),
        ("west-wall", PAPER, scaled(0.85, west_wall(&here))),
        ("fortress", PAPER, scaled(0.85, fortresses(&here))),
        ("weather-line", PAPER, weather_line(&bend)),
        ("air-front", PAPER, air_front(&bend)),
        ("sea-area", DEEPS, sea_area(&bend)),
        ("start-line", PAPER, start_line(&bend, RED)),
    ];
    key_symbols(&ground.chain(others).collect::<Vec<_>>())
}
