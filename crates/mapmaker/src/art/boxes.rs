//! Frames on which counters stand: each sea zone's control and raiding boxes, and the off-map chart.

use geo::Coord;

use super::{
    lettering,
    svg::{Path, escape},
    symbols::{DEEPS, INK, MARGIN, NAVY, PAPER, RULE, STONE, WHITE, circle},
};
use crate::{
    board::Board,
    chart::{Chart, OffMapBox},
    recipe::Zone,
    shapes::{self, centre, xy},
};

/// A rounded square that fits in a hex.
const SQUARE: &str = "m-30-37h60q7 0 7 7v60q0 7-7 7h-60q-7 0-7-7v-60q0-7 7-7z";

pub fn sea_boxes(zones: &[Zone]) -> String {
    let control: Vec<Coord> = zones.iter().filter_map(|zone| zone.control).map(centre).collect();
    let raiding = || zones.iter().filter_map(|zone| Some((centre(zone.raiding?), &zone.trade)));
    let frame = format!(r#"fill="{WHITE}" fill-opacity=".45" stroke="{NAVY}" stroke-opacity=".7" stroke-width="2""#);
    let mut words: String = control.iter().map(|&at| text(at + xy(0.0, 5.0), "CONTROL")).collect();
    for (at, trade) in raiding() {
        let values = trade.iter().map(|(territory, brps)| format!("{territory} {brps}"));
        let top = at + xy(0.0, 5.0 - 6.0 * trade.len() as f64);
        words += &text(top, "RAIDING");
        words += &format!(r#"<g font-size="10" font-weight="normal">{}</g>"#, lines(top, 13.0, values));
    }
    Path::of_stamps(control, SQUARE).element(&frame)
        + &Path::of_stamps(raiding().map(|(at, _)| at), SQUARE).element(&(frame + r#" stroke-dasharray="7 6""#))
        + &typeset(&words, 12.0, NAVY)
}

pub fn chart(chart: &Chart, board: &Board) -> String {
    let panel = shapes::union(board.grid.hexes().filter(|&hex| chart.covers(hex)));
    let frames = |at_sea: bool, fill: &str| {
        let mut path = Path::default();
        for found in chart.boxes.iter().filter(|found| found.country.is_none() == at_sea) {
            let width = if found.zone.is_some() { 450.0 } else { 300.0 };
            path.stamp(centre(found.hex) - xy(width / 2.0, 95.0), &format!("h{width}v160h-{width}z"));
        }
        path.outlined(fill, STONE, 3.0)
    };
    let ashore = chart.boxes.iter().filter(|found| found.country.is_some());
    let names: String = chart.boxes.iter().map(|found| text(centre(found.hex) - xy(0.0, 56.0), &found.name)).collect();
    let exits: String = chart.boxes.iter().map(|found| exits(chart, found)).collect();
    [
        Path::of_shape(&panel).outlined(MARGIN, RULE, 2.0),
        links(chart),
        frames(false, PAPER),
        frames(true, DEEPS),
        Path::of_stamps(ashore.map(|found| centre(found.hex)), SQUARE).outlined(WHITE, RULE, 1.5),
        typeset(&names, 30.0, INK),
        typeset(&exits, 20.0, NAVY),
        lettering(&chart.labels, &format!(r#"fill="{STONE}""#), 0.12),
    ]
    .concat()
}

/// A line between each pair of linked boxes, with the distance at its middle.
fn links(chart: &Chart) -> String {
    let (mut routes, mut discs, mut figures) = (Path::default(), Path::default(), String::new());
    for from in &chart.boxes {
        for (to, distance) in from.links.iter().filter_map(|(name, far)| Some((chart.box_named(name)?, far))) {
            let ends = [from, to].map(|end| centre(end.hex) - xy(0.0, 15.0));
            let middle = (ends[0] + ends[1]) / 2.0;
            routes.line(&ends);
            discs.stamp(middle, &circle(21.0));
            figures += &text(middle + xy(0.0, 9.0), &distance.to_string());
        }
    }
    routes.stroke(NAVY, 3.0) + &discs.outlined(WHITE, NAVY, 2.0) + &typeset(&figures, 26.0, NAVY)
}

/// The links that lead to the map, which are listed under their box.
fn exits(chart: &Chart, from: &OffMapBox) -> String {
    let zones = from.links.iter().filter(|(name, _)| chart.box_named(name).is_none());
    lines(centre(from.hex) + xy(0.0, 70.0), 26.0, zones.map(|(zone, distance)| format!("{distance} to {zone}")))
}

fn lines(above: Coord, spacing: f64, lines: impl Iterator<Item = String>) -> String {
    lines.zip(1..).map(|(line, number)| text(above + xy(0.0, spacing * f64::from(number)), &line)).collect()
}

fn text(at: Coord, words: &str) -> String {
    format!(r#"<text x="{:.0}" y="{:.0}">{}</text>"#, at.x, at.y, escape(words))
}

fn typeset(texts: &str, size: f64, ink: &str) -> String {
    format!(r#"<g {} font-size="{size}" font-weight="bold" fill="{ink}">{texts}</g>"#, super::FONT)
}
