//! What follows hexsides or runs from hex to hex: borders, rivers, railways and the lines of the rules.

use std::collections::BTreeSet;

use geo::{ChaikinSmoothing, Coord, Densify, Euclidean, LineString, MapCoords, Simplify};
use geography::SheetHex;

use super::{blocks, places::site, symbols};
use crate::{
    art::{
        land::jitter,
        svg::{Path, escape},
        symbols::{border, canal, water_hexside},
    },
    shapes::{chains, length, xy},
    sheets::{
        board::{Areas, Board},
        edge::{Edge, hex_at},
        recipe::Recipe,
        shore::Surface,
    },
};

/// The country whose railways have the broad gauge.
const BROAD_GAUGE: &str = "USSR";
/// How many hexsides lie between the labels of a line.
const LABEL_SPACING: usize = 56;

fn joined(edges: impl IntoIterator<Item = Edge>) -> Vec<LineString> {
    chains(edges.into_iter().map(Edge::side))
}

pub fn borders(board: &Board) -> String {
    let is_border = |edge: &Edge| {
        let [a, b] = edge.hexes().map(|hex| board.politics.name(hex));
        a != b && edge.is_within(&board.shore.land)
    };
    blocks::lines(&joined(Edge::all().filter(is_border)), border)
}

pub fn rivers(board: &Board) -> String {
    let meander = |line: &LineString| {
        // Short steps before smoothing keep the river close to the hexsides that count in combat.
        let line = Euclidean.densify(line, 30.0);
        line.map_coords(|at| at + (jitter(at) - at) * 0.6).chaikin_smoothing(2).simplify(1.0)
    };
    let canals: BTreeSet<Edge> = board.drainage.canals.values().flatten().copied().collect();
    let rivers: Vec<LineString> =
        joined(board.drainage.rivers.difference(&canals).copied()).iter().map(meander).collect();
    blocks::lines(&rivers, symbols::river) + &blocks::lines(&joined(canals), canal)
}

pub fn blocked(board: &Board) -> String {
    blocks::lines(&joined(board.landscape.blocked.iter().copied()), symbols::blocked)
}

pub fn sea_markings(board: &Board) -> String {
    let is_limit = |edge: &Edge| {
        let [a, b] = edge.hexes().map(|hex| board.shipping.areas.get(&hex));
        a.is_some() && b.is_some() && a != b && !board.shore.joins(*edge)
    };
    let wet = board.shore.wet.keys().copied().filter(|edge| !board.crossings.contains(edge));
    blocks::lines(&joined(Edge::all().filter(is_limit)), symbols::sea_area)
        + &blocks::lines(&joined(wet), water_hexside)
}

pub fn rails(board: &Board) -> String {
    let is_broad = |hex| board.politics.name(hex) == Some(BROAD_GAUGE);
    let towns: BTreeSet<SheetHex> = board.places.iter().map(|place| place.hex).collect();
    let (mut standard, mut broad) = (Vec::new(), Vec::new());
    for chain in board.rails.chains(|hex| towns.contains(&hex)) {
        let track = track(&chain, board);
        // The gauge changes on the border's hexside.
        let gauge = |step: &geo::Line| hex_at((step.start + step.end) / 2.0).is_some_and(is_broad);
        for run in track.lines().collect::<Vec<_>>().chunk_by(|a, b| gauge(a) == gauge(b)) {
            let line: LineString = [run[0].start].into_iter().chain(run.iter().map(|step| step.end)).collect();
            if gauge(&run[0]) { &mut broad } else { &mut standard }.push(line.simplify(1.0));
        }
    }
    blocks::lines(&standard, symbols::rail)
        + &blocks::lines(&broad, symbols::broad_rail_bed)
        + &blocks::lines(&broad, symbols::broad_rail_top)
}

/// A curve that passes each hexside at the dry point nearest its middle.
fn track(chain: &[SheetHex], board: &Board) -> LineString {
    let gate = |pair: &[SheetHex]| {
        let edge = Edge::new(pair[0], pair[1]);
        let dry = edge.samples().filter(|&point| board.shore.drawn.is(Surface::Land, point));
        dry.min_by(|&a, &b| length(a - edge.middle()).total_cmp(&length(b - edge.middle()))).unwrap_or(edge.middle())
    };
    let gates: Vec<Coord> = chain.windows(2).map(gate).collect();
    let mut points = vec![site(chain[0], board), gates[0]];
    for (&hex, ends) in chain[1..].iter().zip(gates.windows(2)) {
        let pull = site(hex, board);
        let along = |t: f64| ends[0] * (1.0 - t).powi(2) + pull * (2.0 * t * (1.0 - t)) + ends[1] * t.powi(2);
        points.extend([0.25, 0.5, 0.75, 1.0].map(along));
    }
    points.push(site(chain[chain.len() - 1], board));
    LineString(points)
}

/// The weather lines and the limits of the air fronts, each with the names of its two sides.
pub fn zones(board: &Board) -> String {
    let draw = |areas: &Areas, rest: &str, suffix: &str, ink: &str, stroke: fn(&Path) -> String| {
        let name = |hex| areas.iter().find(|(_, hexes)| hexes.contains(hex)).map_or(rest, |(&name, _)| name);
        let lines = joined(areas.values().flat_map(Edge::around).collect::<BTreeSet<_>>());
        let sides = lines.iter().flat_map(label_sites).flat_map(|step| {
            let across = xy(-step.dy(), step.dx()) * 0.75;
            [across, -across].map(|offset| (step.start + step.end) / 2.0 + offset)
        });
        let words = sides.filter_map(|at| Some((at, format!("{}{suffix}", name(hex_at(at)?)).to_uppercase())));
        blocks::lines(&lines, stroke) + &captions(words, ink, 15)
    };
    draw(&board.climates, "moderate", "", symbols::WEATHER, symbols::weather_line)
        + &draw(&board.fronts, "west", " air", symbols::AIR, symbols::air_front)
}

pub fn start_lines(recipe: &Recipe, board: &Board) -> String {
    let is_front = |edge: &Edge| {
        let is_neutral = |hex| board.politics.owners[&hex].neutral;
        board.shore.joins(*edge) && !edge.hexes().into_iter().any(is_neutral)
    };
    let printed = recipe.zones.regions.iter().filter_map(|region| Some((region.name.as_str(), region.line.as_ref()?)));
    let mut svg = String::new();
    for (turn, (name, (label, ink))) in printed.enumerate() {
        // Lines that share hexsides stand a little apart.
        let shift = xy(5.0, 3.0) * ((turn % 4) as f64 - 1.5);
        let lines = joined(Edge::around(&board.regions[name]).filter(is_front));
        let lines: Vec<LineString> = lines.iter().map(|line| line.map_coords(|at| at + shift)).collect();
        let words = lines.iter().flat_map(label_sites).map(|step| (step.start + shift * 3.0, label.clone()));
        svg += &(blocks::lines(&lines, |line| symbols::start_line(line, ink)) + &captions(words, ink, 20));
    }
    svg
}

/// Hexsides spread along a line. One too short for a label has none.
fn label_sites(line: &LineString) -> impl Iterator<Item = geo::Line> {
    let count = line.lines().len();
    let first = if count < 7 { count } else { count.min(LABEL_SPACING) / 2 };
    line.lines().skip(first).step_by(LABEL_SPACING)
}

fn captions(words: impl Iterator<Item = (Coord, String)>, ink: &str, size: u8) -> String {
    let text = |(at, words): (Coord, String)| {
        format!("<text x=\"{:.0}\" y=\"{:.0}\">{}</text>", at.x, at.y + f64::from(size) / 3.0, escape(&words))
    };
    let font = r#"font-family="Georgia, 'Times New Roman', serif" font-weight="bold" text-anchor="middle""#;
    format!("<g {font} font-size=\"{size}\" fill=\"{ink}\">{}</g>", words.map(text).collect::<String>())
}
