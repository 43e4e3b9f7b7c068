//! What errata slips are drawn with. The figures and inks follow those of the map maker.

pub const NONE: &str = "none";
pub const PAPER: &str = "#ebe4cb";
pub const SHALLOWS: &str = "#c6dbdf";
pub const SHORE: &str = "#5f8799";
pub const GRID: &str = "#4a463855";
pub const BLACK: &str = "#3b3630";
pub const WHITE: &str = "#fbf7ea";
pub const RED: &str = "#b3312a";
pub const NAVY: &str = "#27506b";

pub const STAR: &str = "m0-9.5l2.3 6.5 6.9.2-5.5 4.2 2 6.6-5.7-3.9-5.7 3.9 2-6.6-5.5-4.2 6.9-.2z";
pub const ANCHOR: &str = "m0-6.5v13m-3.2-9.7h6.4m-9 4.7q1 5 5.8 5t5.8-5";
pub const PEAKS: &str = "m-14 8l8-11 2 1 4-8 7 9 7 9";
pub const REEDS: &str = "m-9 3h18m-14 3.5h10m-5-3.5v-9m-3 9l-3-7m9 7l3-7";

/// A path in the units of the artwork. Its colours are those of SVG, and may be `none`.
#[derive(Clone, Debug, PartialEq)]
pub struct Ink {
    pub path: String,
    pub fill: String,
    pub stroke: &'static str,
    pub width: f64,
    /// Empty for a solid line.
    pub dashes: &'static str,
}

pub fn line(path: String, stroke: &'static str, width: f64, dashes: &'static str) -> Ink {
    Ink { path, fill: NONE.into(), stroke, width, dashes }
}

pub fn shape(path: String, fill: &str, stroke: &'static str, width: f64) -> Ink {
    Ink { path, fill: fill.into(), stroke, width, dashes: "" }
}

pub fn through(points: impl IntoIterator<Item = (f64, f64)>) -> String {
    format!("M{}", points.into_iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect::<Vec<_>>().join(" "))
}

/// A figure, drawn some way from a point.
pub fn stamp((x, y): (f64, f64), (right, down): (f64, f64), figure: &str) -> String {
    through([(x + right, y + down)]) + figure
}

pub fn circle(radius: f64) -> String {
    format!("m-{radius} 0a{radius} {radius} 0 1 0 {0} 0a{radius} {radius} 0 1 0-{0} 0z", 2.0 * radius)
}

/// A city's mark. An objective's is a red square, and a capital's has a star.
pub fn city(centre: (f64, f64), is_capital: bool, is_objective: bool) -> impl Iterator<Item = Ink> {
    let at = |figure: &str| stamp(centre, (0.0, 0.0), figure);
    let figure = match (is_capital, is_objective) {
        (false, false) => circle(6.5),
        (true, false) => circle(12.0),
        (false, true) => "m-8.5-8.5h17v17h-17z".to_owned(),
        (true, true) => "m-12-12h24v24h-24z".to_owned(),
    };
    let mark = shape(at(&figure), if is_objective { RED } else { BLACK }, WHITE, 2.0);
    [mark].into_iter().chain(is_capital.then(|| shape(at(STAR), WHITE, NONE, 0.0)))
}
