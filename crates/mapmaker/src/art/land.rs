//! Countries, terrain, rivers and borders. The sea is painted over these, which trims them to the coast.

use std::collections::BTreeSet;

use geo::{Buffer, ChaikinSmoothing, Coord, Densify, Euclidean, LineString, MapCoords, MultiPolygon, Simplify};
use geography::Hex;

use super::{svg::Path, symbols};
use crate::{
    board::{Board, Cell, Terrain},
    coast::Coast,
    recipe::Recipe,
    shapes::{self, Side, centre, chains, length, samples, xy},
};

/// The tint of land that has no owner.
const OUT_OF_PLAY: &str = "#dad5c8";

/// Where terrain figures stand, from the centre of their hex.
const SPARSE: [Coord; 3] = [xy(-20.0, -14.0), xy(24.0, -2.0), xy(-6.0, 22.0)];
const DENSE: [Coord; 7] =
    [xy(-15.0, -22.0), xy(17.0, -21.0), xy(-32.0, 1.0), xy(0.0, 0.0), xy(32.0, 2.0), xy(-16.0, 23.0), xy(16.0, 24.0)];

pub fn tints(recipe: &Recipe, board: &Board) -> String {
    let tint = |cell: &Cell| {
        let owner = cell.country?.owner.as_ref().unwrap_or(&cell.country?.name);
        Some(recipe.politics.tints.get(owner).map_or(OUT_OF_PLAY, String::as_str))
    };
    let colours: BTreeSet<&str> = board.cells.values().filter_map(tint).collect();
    let areas: Vec<(&str, MultiPolygon)> = colours
        .into_iter()
        .map(|colour| (colour, shapes::union(board.hexes_where(|cell| tint(cell) == Some(colour)))))
        .collect();
    // A first, wider coat reaches the slivers of land that stray into sea hexes.
    let undercoat = areas.iter().map(|(colour, area)| Path::of_shape(area).stroke(colour, 30.0));
    undercoat.chain(areas.iter().map(|(colour, area)| Path::of_shape(area).fill(colour))).collect()
}

pub fn terrain(board: &Board, coast: &Coast) -> String {
    let hexes = |terrain: Terrain| board.hexes_where(move |cell| cell.terrain == terrain);
    let wash = |terrain, colour: &str, opacity: f64| {
        let area = shapes::round_off(&shapes::union(hexes(terrain)), 24.0).buffer(-3.0).simplify(0.8);
        Path::of_shape(&area).element(&format!("fill=\"{colour}\" fill-opacity=\"{opacity}\""))
    };
    let figures = |terrain, pattern: &[Coord]| -> Vec<Coord> {
        hexes(terrain).flat_map(|hex| scatter(hex, pattern, board, coast)).collect()
    };
    let rim = shapes::union(hexes(Terrain::Qattara)).buffer(-4.0);
    [
        wash(Terrain::Desert, symbols::DESERT, 0.75),
        wash(Terrain::Mountain, symbols::HIGHLAND, 0.42),
        wash(Terrain::Swamp, symbols::MARSH, 0.45),
        Path::of_shape(&rim).fill(symbols::SALT_PAN),
        symbols::dunes(&figures(Terrain::Desert, &SPARSE)),
        symbols::peaks(&figures(Terrain::Mountain, &DENSE)),
        symbols::reeds(&figures(Terrain::Swamp, &DENSE)),
        symbols::crust(&figures(Terrain::Qattara, &DENSE)),
        symbols::escarpment(&Path::of_shape(&rim)),
    ]
    .concat()
}

/// Places figures on a hex's dry land, clear of its city.
fn scatter(hex: Hex, pattern: &[Coord], board: &Board, coast: &Coast) -> Vec<Coord> {
    let has_city = board.cells[&hex].place.city.is_some();
    let has_room = |at: &Coord| {
        let under_city = has_city && length(*at - centre(hex)) < 15.0;
        !under_city && [-8.0, 8.0].iter().all(|&x| coast.dry.covers(*at + xy(x, 4.0)))
    };
    let mut sites: Vec<Coord> = pattern.iter().map(|&offset| jitter(centre(hex) + offset)).filter(has_room).collect();
    // The pattern may miss a narrow shore, which must still show its terrain.
    for site in samples(hex, 7.0).filter(|site| length(*site - centre(hex)) < 42.0).filter(has_room) {
        if sites.len() < 3 && sites.iter().all(|&other| length(site - other) > 20.0) {
            sites.push(site);
        }
    }
    sites
}

/// Moves a point a little, and always the same way, so that figures do not fall into ranks.
pub fn jitter(at: Coord) -> Coord {
    at + xy((at.x * 12.9 + at.y * 7.3).sin(), (at.x * 5.1 - at.y * 9.7).sin()) * 3.5
}

pub fn rivers(recipe: &Recipe) -> String {
    let meander = |line: LineString| {
        // Short steps before smoothing keep the river close to the hexsides that count in combat.
        let line = Euclidean.densify(&line, 20.0);
        line.map_coords(|at| at + (jitter(at) - at) * 0.7).chaikin_smoothing(2).simplify(0.4)
    };
    let rivers: Vec<_> = recipe.terrain.rivers.values().flat_map(|banks| chains(banks.sides())).map(meander).collect();
    let canals: Vec<_> = recipe.terrain.canals.values().flat_map(|banks| chains(banks.sides())).collect();
    symbols::river(&Path::of_lines(&rivers)) + &symbols::canal(&Path::of_lines(&canals))
}

pub fn borders(board: &Board, coast: &Coast) -> String {
    let country = |hex: Hex| board.cells[&hex].country.map(|country| &country.name);
    let regions =
        |hex: Hex| board.cells[&hex].regions.iter().filter(|region| region.outlined).map(|region| &region.name);
    let dry = Side::all(board.grid).filter(|side| coast.joins(side.hexes()[0], side.hexes()[1]));
    let (national, mut regional): (Vec<Side>, Vec<Side>) =
        dry.partition(|side| country(side.hexes()[0]) != country(side.hexes()[1]));
    regional.retain(|side| regions(side.hexes()[0]).ne(regions(side.hexes()[1])));
    symbols::region_border(&Path::of_lines(&chains(regional))) + &symbols::border(&Path::of_lines(&chains(national)))
}
