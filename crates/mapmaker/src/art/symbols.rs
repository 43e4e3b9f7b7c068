//! The inks and figures, shared by the map and its terrain key so that the two cannot differ.

use geo::Coord;

use super::svg::{DEFAULTS, Path};
use crate::{
    recipe::Port,
    shapes::{length, xy},
};

pub const PAPER: &str = "#ebe4cb";
pub const SHALLOWS: &str = "#c6dbdf";
pub const DEEPS: &str = "#b3ced7";
pub const BOUNDARY_HEX: &str = "#c9dee4";
pub const SHORE: &str = "#5f8799";
pub const DESERT: &str = "#efdcaa";
pub const HIGHLAND: &str = "#b49a70";
pub const MARSH: &str = "#8fb39c";
pub const FOREST: &str = "#86ad6c";
pub const MARGIN: &str = "#e4dcc5";
pub const RULE: &str = "#7d7462";
pub const SALT_PAN: &str = "#c4ad8c";
pub const INK: &str = "#3b3630";
pub const STONE: &str = "#5b5248";
pub const WHITE: &str = "#fbf7ea";
pub const RED: &str = "#b3312a";
pub const NAVY: &str = "#27506b";

/// A hex a little smaller than the grid's.
pub const INNER_HEX: &str = "m-49 0l24.5-42.4h49l24.5 42.4-24.5 42.4h-49z";

pub fn circle(radius: f64) -> String {
    let width = 2.0 * radius;
    format!("m-{radius} 0a{radius} {radius} 0 1 0 {width} 0a{radius} {radius} 0 1 0-{width} 0z")
}

pub fn peaks(at: &[Coord]) -> String {
    let stamps = |figure| Path::of_stamps(at.iter().copied(), figure);
    stamps("m-14 8l8-11 2 1 4-8 7 9 7 9").outlined("#e6d9ba", "#85714f", 1.1)
        + &stamps("m0-10l14 18h-11l-3-7 2-4z").fill("#a08a66")
}

pub fn reeds(at: &[Coord]) -> String {
    Path::of_stamps(at.iter().copied(), "m-9 3h18m-14 3.5h10m-5-3.5v-9m-3 9l-3-7m9 7l3-7").stroke("#4c7a6c", 1.2)
}

pub fn palms(at: &[Coord]) -> String {
    Path::of_stamps(at.iter().copied(), "m-1 9l1-13m-9 3q4-7 9-3 5-4 9 3m-15-9l6 6 6-6").stroke("#4f7a45", 1.4)
}

pub fn dunes(at: &[Coord]) -> String {
    Path::of_stamps(at.iter().copied(), "m-9 2q6-7 11-2t8 1").stroke("#c9a962", 1.3)
}

pub fn crust(at: &[Coord]) -> String {
    Path::of_stamps(at.iter().copied(), "m-4-4l8 8m0-8l-8 8").stroke("#7d6547", 1.3)
}

pub fn escarpment(line: &Path) -> String {
    line.stroke("#7d6547", 2.0)
        + &line.element(r##"stroke="#7d6547" stroke-width="9" stroke-dasharray="1.6 5" stroke-linecap="butt""##)
}

pub fn beach(shore: &Path) -> String {
    shore.stroke("#f3dc8a", 11.0) + &shore.dashes("#9a7526", 3.0, "0 6")
}

pub fn river(line: &Path) -> String {
    line.stroke("#dcebea", 6.5) + &line.stroke("#5b97b8", 4.2)
}

pub fn canal(line: &Path) -> String {
    line.element(&format!(r#"stroke="{NAVY}" stroke-width="11" stroke-dasharray="1.8 6" stroke-linecap="butt""#))
        + &line.stroke(NAVY, 6.0)
        + &line.stroke(SHALLOWS, 3.0)
}

pub fn water_hexside(line: &Path) -> String {
    line.dashes(SHORE, 2.6, "0 6")
}

pub fn border(line: &Path) -> String {
    line.faint("#9c5f55", ".27", 15.0) + &line.dashes("#6e4640", 2.2, "13 5 0 5")
}

pub fn region_border(line: &Path) -> String {
    line.faint("#9c5f55", ".1", 14.0) + &line.dashes("#86655c", 1.8, "5 6")
}

pub fn zone_boundary(line: &Path) -> String {
    line.dashes("#5c8ba3", 2.6, "16 9")
}

pub fn stripes(lines: &Path) -> String {
    lines.element(r##"stroke="#6f9db3" stroke-opacity=".55" stroke-width="2.5" stroke-linecap="butt""##)
}

pub fn ice(limit: &Path, flakes: &[Coord]) -> String {
    limit.dashes("#fff", 4.5, "1 9")
        + &Path::of_stamps(flakes.iter().copied(), "m0-8v16m-7-12l14 8m0-8l-14 8").stroke("#fff", 1.8)
}

/// A two-headed arrow.
pub fn strait(from: Coord, to: Coord) -> String {
    let along = (to - from) / length(to - from);
    let across = xy(-along.y, along.x);
    let half = |tip: Coord, way: f64| {
        [(10.0, 2.0), (10.0, 7.0), (0.0, 0.0), (10.0, -7.0), (10.0, -2.0)]
            .map(|(back, aside)| tip + (along * back + across * aside) * way)
    };
    let (tail, head) = (half(from, 1.0), half(to, -1.0));
    let mut arrow = Path::default();
    arrow.line(&[&tail[..], &head, &tail[..1]].concat());
    arrow.outlined(INK, WHITE, 1.0)
}

pub fn cities(at: &[Coord], capital: bool, objective: bool) -> String {
    let stamps = |figure: &str| Path::of_stamps(at.iter().copied(), figure);
    let ink = if objective { RED } else { INK };
    // An objective is square as well as red, so that colour is not the only cue.
    match (capital, objective) {
        (false, false) => stamps(&circle(6.5)).outlined(ink, WHITE, 2.0),
        (false, true) => stamps("m-8.5-8.5h17v17h-17z").outlined(ink, WHITE, 2.0),
        (true, _) => {
            stamps(&if objective { "m-12-12h24v24h-24z".to_owned() } else { circle(12.0) }).outlined(ink, WHITE, 2.0)
                + &stamps("m0-9.5l2.3 6.5 6.9.2-5.5 4.2 2 6.6-5.7-3.9-5.7 3.9 2-6.6-5.5-4.2 6.9-.2z").fill(WHITE)
        }
    }
}

pub fn limited_objectives(at: &[Coord]) -> String {
    Path::of_stamps(at.iter().copied(), "m0-7l7 7-7 7-7-7z").outlined(WHITE, RED, 2.4)
}

pub fn ports(at: &[Coord], port: Port) -> String {
    let stamps = |figure: &str| Path::of_stamps(at.iter().copied(), figure);
    let anchor = stamps("m0-6.5v13m-3.2-9.7h6.4m-9 4.7q1 5 5.8 5t5.8-5");
    match port {
        Port::Minor => stamps(&circle(10.0)).outlined(WHITE, NAVY, 1.3) + &anchor.stroke(NAVY, 1.7),
        Port::Major => stamps(&circle(11.0)).outlined(NAVY, WHITE, 1.3) + &anchor.stroke(WHITE, 1.8),
        Port::Shipyard => stamps("m-11 11v-19l11-7 11 7v19z").outlined(NAVY, WHITE, 1.3) + &anchor.stroke(WHITE, 1.8),
    }
}

/// A battlemented wall just inside the hex, which a counter does not hide.
pub fn fortresses(centres: &[Coord]) -> String {
    battlements(&Path::of_stamps(centres.iter().copied(), INNER_HEX), STONE)
}

pub fn battlements(wall: &Path, ink: &str) -> String {
    wall.stroke(ink, 2.0)
        + &wall.element(&format!(r#"stroke="{ink}" stroke-width="5.5" stroke-dasharray="6.125" stroke-linecap="butt""#))
}

/// The swatches of the terrain key.
pub fn key(has_jungle: bool) -> String {
    let line = |figure: &str| Path::of_stamps([Coord::zero()], figure);
    let hex = line(INNER_HEX);
    let east = line("m0-42.4h24.5l24.5 42.4-24.5 42.4h-24.5z").fill(SHALLOWS);
    let bend = line("m-14-42l20 28-14 28 20 28");
    let middle = line("m0-42v84");
    let channel = line("m-9-42.4h18v84.8h-18z").outlined(SHALLOWS, SHORE, 1.0);
    let spread = [xy(0.0, -20.0), xy(-20.0, 4.0), xy(20.0, 4.0), xy(0.0, 24.0)];
    let here = [Coord::zero()];
    let large = |figure: String| format!("<g transform=\"scale(2.2)\">{figure}</g>");
    let mut swatches = vec![
        ("clear", PAPER, String::new()),
        ("desert", DESERT, dunes(&spread)),
        ("mountain", "#d2c2a0", peaks(&spread)),
        ("swamp", "#c2ceb6", reeds(&spread)),
        ("qattara", SALT_PAN, crust(&spread) + &escarpment(&hex)),
        ("beach", PAPER, east + &beach(&line("m-3-36v72"))),
        ("fortress", PAPER, format!("<g transform=\"scale(.85)\">{}</g>", fortresses(&here))),
        ("city", PAPER, large(cities(&here, false, false))),
        ("capital", PAPER, large(cities(&here, true, false))),
        ("objective", PAPER, large(cities(&here, false, true))),
        ("limited-objective", PAPER, large(limited_objectives(&here))),
        ("port", SHALLOWS, large(ports(&here, Port::Minor))),
        ("major-port", SHALLOWS, large(ports(&here, Port::Major))),
        ("shipyard", SHALLOWS, large(ports(&here, Port::Shipyard))),
        ("river", PAPER, river(&line("m-10-40q28 22 8 40t10 40"))),
        ("canal", PAPER, canal(&bend)),
        ("strait", PAPER, channel.clone() + &large(strait(xy(-17.0, 0.0), xy(17.0, 0.0)))),
        ("water", PAPER, channel + &water_hexside(&middle)),
        ("border", PAPER, border(&bend)),
        ("region", PAPER, region_border(&bend)),
        ("sea-zone", BOUNDARY_HEX, zone_boundary(&middle)),
        ("narrows", DEEPS, stripes(&line("m-42 10l50-50m-41 65l59-59m-49 73l58-58m-37 61l46-46"))),
        ("ice", DEEPS, ice(&line("m-35 20h72"), &[xy(-14.0, -10.0), xy(14.0, -10.0)])),
    ];
    swatches.extend(has_jungle.then(|| ("jungle", "#c3d0a6", palms(&spread))));
    key_symbols(&swatches)
}

/// A symbol for each name, with its figure on a hex of its colour.
pub fn key_symbols(swatches: &[(&str, &str, String)]) -> String {
    key_symbols_on(INNER_HEX, swatches)
}

pub fn key_symbols_on(outline: &str, swatches: &[(&str, &str, String)]) -> String {
    let hex = Path::of_stamps([Coord::zero()], outline);
    let swatch = |(name, ground, figure): &(&str, &str, String)| {
        let ground = hex.outlined(ground, "#a39b88", 1.5);
        format!("<symbol id=\"key-{name}\" viewBox=\"-50 -50 100 100\"><g {DEFAULTS}>{ground}{figure}</g></symbol>\n")
    };
    swatches.iter().map(swatch).collect()
}
