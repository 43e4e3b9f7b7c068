//! Borders, front boundaries and the other lines that are printed on the board.

use geo::LineString;

use super::symbols;
use crate::{
    art::{self, svg::Path},
    lettered::{
        Hex, Side,
        board::{Board, Terrain},
    },
    shapes::chains,
};

fn along(sides: impl Iterator<Item = Side>) -> Path {
    Path::of_lines(&chains(sides))
}

fn parts<T: PartialEq>(side: Side, quality: impl Fn(Hex) -> T) -> bool {
    let [a, b] = side.hexes().map(quality);
    a != b
}

pub fn borders(board: &Board) -> String {
    let dry = || board.sides().filter(|&side| board.is_dry(side));
    let country = |hex: Hex| board.countries[&hex];
    let is_national = |side| parts(side, |hex| country(hex).part_of.as_ref().unwrap_or(&country(hex).name));
    let regions = |hex| board.regions(hex).find(|region| region.outlined).map(|region| &region.name);
    let is_grey = |hex| board.terrain(hex) == Terrain::Grey;
    [
        along(board.sides().filter(|&side| parts(side, is_grey))).stroke(symbols::GREY_INK, 2.0),
        symbols::grey_border(&along(dry().filter(|&side| !is_national(side) && parts(side, regions)))),
        art::symbols::border(&along(dry().filter(|&side| is_national(side)))),
        symbols::start_line(&along(board.recipe.politics.start_line.sides())),
    ]
    .concat()
}

/// The edge of the Pact's area, less its border with Russia.
pub fn pact_line(board: &Board) -> String {
    let country = |hex: Hex| board.countries[&hex];
    let is_edge = |side: Side| {
        parts(side, |hex| country(hex).soviet_sphere) && side.hexes().iter().all(|&hex| country(hex).name != "russia")
    };
    symbols::pact_line(&along(board.sides().filter(|&side| board.is_dry(side) && is_edge(side))))
}

pub fn fronts(board: &Board) -> String {
    symbols::front(&along(board.sides().filter(|&side| board.is_dry(side) && parts(side, |hex| board.front(hex)))))
}

pub fn cuts(board: &Board) -> String {
    let cuts: Vec<LineString> =
        board.recipe.seas.cuts.iter().map(|spots| spots.iter().map(|spot| spot.0).collect()).collect();
    art::symbols::canal(&Path::of_lines(&cuts))
}
