//! The inks and figures that this map adds to Third Reich's, and its terrain key.

use geo::Coord;

use super::lettering::plaques;
use crate::{
    art::{svg::Path, symbols::*},
    recipe::Port,
    shapes::xy,
};

/// Land that is out of play.
pub const GREY: &str = "#bdbab2";
pub const GREY_INK: &str = "#8a8780";

/// A pointy-topped hex a little smaller than the grid's.
const POINTED_HEX: &str = "m0-49l42.4 24.5v49l-42.4 24.5-42.4-24.5v-49z";

pub fn front(line: &Path) -> String {
    line.element(&format!(r#"stroke="{RED}" stroke-opacity=".8" stroke-width="5""#))
}

pub fn grey_border(line: &Path) -> String {
    line.element(&format!(r#"stroke="{GREY_INK}" stroke-opacity=".22" stroke-width="12""#))
        + &line.dashes(GREY_INK, 3.0, "8 7")
}

pub fn pact_line(line: &Path) -> String {
    line.dashes(WHITE, 9.0, "0 14") + &line.dashes("#6b3270", 6.5, "0 14")
}

pub fn start_line(line: &Path) -> String {
    line.dashes("#4f7a4a", 4.0, "12 8")
}

pub fn factories(at: &[Coord]) -> String {
    Path::of_stamps(at.iter().copied(), "m-11 8v-10l6-4v4l6-4v4h4v-9h4l2 19z").outlined(GREY_INK, WHITE, 1.0)
}

pub fn derricks(at: &[Coord]) -> String {
    Path::of_stamps(at.iter().copied(), "m-7 10l5-21h4l5 21m-16 0h18m-15-1l10-8h-8l10 8m-10-8l7-7").stroke(INK, 1.6)
}

/// The swatches of the terrain key.
pub fn key() -> String {
    let line = |figure: &str| Path::of_stamps([Coord::zero()], figure);
    let east = line("m0-49l42.4 24.5v49l-42.4 24.5z").fill(SHALLOWS);
    let bend = line("m-12-40l20 26-14 28 18 26");
    let channel = line("m-9-43.8l9-5.2 9 5.2v87.6l-9 5.2-9-5.2z").outlined(SHALLOWS, SHORE, 1.0);
    let spread = [xy(0.0, -20.0), xy(-20.0, 4.0), xy(20.0, 4.0), xy(0.0, 24.0)];
    let here = [Coord::zero()];
    let large = |figure: String| format!("<g transform=\"scale(2.2)\">{figure}</g>");
    let wall = |figure, ink| format!("<g transform=\"scale(.85)\">{}</g>", battlements(&line(figure), ink));
    let swatches = [
        ("clear", PAPER, String::new()),
        ("desert", DESERT, dunes(&spread)),
        ("mountain", "#d2c2a0", peaks(&spread)),
        ("swamp", "#c2ceb6", reeds(&spread)),
        ("qattara", SALT_PAN, crust(&spread) + &escarpment(&line(POINTED_HEX))),
        ("grey", GREY, String::new()),
        ("sea", DEEPS, String::new()),
        ("beach", PAPER, east + &beach(&line("m-3-38v76"))),
        ("fortress", PAPER, wall(POINTED_HEX, STONE)),
        ("maginot", PAPER, wall("m0-49l42.4 24.5v49l-42.4 24.5", STONE)),
        ("west-wall", PAPER, wall("m0-49l-42.4 24.5v49l42.4 24.5", GREY_INK)),
        ("city", PAPER, large(cities(&here, false, false))),
        ("capital", PAPER, large(cities(&here, true, false))),
        ("objective", PAPER, large(cities(&here, false, true))),
        ("port", SHALLOWS, large(ports(&here, Port::Major))),
        ("small-port", SHALLOWS, large(ports(&here, Port::Minor))),
        ("industry", PAPER, large(factories(&here))),
        ("oil", PAPER, large(derricks(&here))),
        ("brps", PAPER, large(plaques(&[(15, Coord::zero())]))),
        ("river", PAPER, river(&line("m-10-40q28 22 8 40t10 40"))),
        ("canal", PAPER, canal(&bend)),
        ("strait", PAPER, channel.clone() + &large(strait(xy(-17.0, 0.0), xy(17.0, 0.0)))),
        ("water", PAPER, channel + &water_hexside(&line("m0-42v84"))),
        ("border", PAPER, border(&bend)),
        ("region", PAPER, grey_border(&bend)),
        ("front", PAPER, front(&bend)),
        ("pact-line", PAPER, pact_line(&bend)),
        ("start-line", PAPER, start_line(&bend)),
    ];
    key_symbols_on(POINTED_HEX, &swatches)
}
