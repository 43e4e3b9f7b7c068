//! Countries, terrain, rivers and borders. The sea is painted over these, which trims them to the coast.

use std::collections::BTreeMap;

use geo::{Buffer, ChaikinSmoothing, Coord, Densify, Euclidean, LineString, MapCoords, MultiPolygon, Simplify};
use geography::Hex;

use super::{is_vast, svg::Path, symbols};
use crate::{
    board::{Board, Cell, Terrain},
    coast::{Coast, Mask},
    recipe::{Banks, Recipe},
    shapes::{self, Side, centre, chains, length, samples, xy},
    tile::Tile,
};

/// The tint of land that has no owner.
const OUT_OF_PLAY: &str = "#dad5c8";

/// Where terrain figures stand, from the centre of their hex.
pub const SPARSE: [Coord; 3] = [xy(-20.0, -14.0), xy(24.0, -2.0), xy(-6.0, 22.0)];
pub const DENSE: [Coord; 7] =
    [xy(-15.0, -22.0), xy(17.0, -21.0), xy(-32.0, 1.0), xy(0.0, 0.0), xy(32.0, 2.0), xy(-16.0, 23.0), xy(16.0, 24.0)];

pub fn tints(recipe: &Recipe, board: &Board) -> String {
    let tint = |cell: &Cell| {
        let holder = cell.regions.iter().find_map(|region| region.owner.as_ref());
        let owner = holder.or(cell.country?.owner.as_ref()).unwrap_or(&cell.country?.name);
        Some(recipe.politics.tints.get(owner).map_or(OUT_OF_PLAY, String::as_str))
    };
    coats(board.cells.iter().filter_map(|(&hex, cell)| Some((hex, tint(cell)?))))
}

/// Paints each hex in its colour.
pub fn coats<'a, H: Tile>(hexes: impl Iterator<Item = (H, &'a str)>) -> String {
    let mut colours: BTreeMap<&str, Vec<H>> = BTreeMap::new();
    hexes.for_each(|(hex, colour)| colours.entry(colour).or_default().push(hex));
    let areas: Vec<(&str, MultiPolygon)> =
        colours.into_iter().map(|(colour, hexes)| (colour, shapes::union(hexes))).collect();
    // A first, wider coat reaches the slivers of land that stray into sea hexes.
    let undercoat = areas.iter().map(|(colour, area)| Path::of_shape(area).stroke(colour, 30.0));
    undercoat.chain(areas.iter().map(|(colour, area)| Path::of_shape(area).fill(colour))).collect()
}

pub fn terrain(board: &Board, coast: &Coast) -> String {
    let hexes = |terrain: Terrain| board.hexes_where(move |cell| cell.terrain == terrain);
    let figures = |terrain, pattern: &[Coord]| -> Vec<Coord> {
        hexes(terrain)
            .flat_map(|hex| scatter(hex, pattern, board.cells[&hex].place.city.is_some(), &coast.dry))
            .collect()
    };
    let rim = shapes::union(hexes(Terrain::Qattara)).buffer(-4.0);
    [
        wash(hexes(Terrain::Desert), symbols::DESERT, 0.75),
        wash(hexes(Terrain::Mountain), symbols::HIGHLAND, 0.42),
        wash(hexes(Terrain::Swamp), symbols::MARSH, 0.45),
        wash(hexes(Terrain::Jungle), symbols::FOREST, 0.4),
        Path::of_shape(&rim).fill(symbols::SALT_PAN),
        symbols::dunes(&figures(Terrain::Desert, &SPARSE)),
        symbols::peaks(&figures(Terrain::Mountain, if is_vast(board.grid) { &SPARSE } else { &DENSE })),
        symbols::palms(&figures(Terrain::Jungle, &SPARSE)),
        symbols::reeds(&figures(Terrain::Swamp, &DENSE)),
        symbols::crust(&figures(Terrain::Qattara, &DENSE)),
        symbols::escarpment(&Path::of_shape(&rim)),
    ]
    .concat()
}

pub fn wash(hexes: impl Iterator<Item = impl Tile>, colour: &str, opacity: f64) -> String {
    let area = shapes::round_off(&shapes::union(hexes), 24.0).buffer(-3.0).simplify(0.8);
    Path::of_shape(&area).element(&format!("fill=\"{colour}\" fill-opacity=\"{opacity}\""))
}

/// Places figures on a hex's dry land, clear of its city.
pub fn scatter(hex: impl Tile, pattern: &[Coord], has_city: bool, dry: &Mask) -> Vec<Coord> {
    let has_room = |at: &Coord| {
        let under_city = has_city && length(*at - centre(hex)) < 15.0;
        !under_city && [-8.0, 8.0].iter().all(|&x| dry.covers(*at + xy(x, 4.0)))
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

pub fn rivers<H: Tile>(rivers: &BTreeMap<String, Banks<H>>, canals: &BTreeMap<String, Banks<H>>) -> String {
    let meander = |line: LineString| {
        // Short steps before smoothing keep the river close to the hexsides that count in combat.
        let line = Euclidean.densify(&line, 20.0);
        line.map_coords(|at| at + (jitter(at) - at) * 0.7).chaikin_smoothing(2).simplify(0.4)
    };
    let rivers: Vec<_> = rivers.values().flat_map(|banks| chains(banks.sides())).map(meander).collect();
    let canals: Vec<_> = canals.values().flat_map(|banks| chains(banks.sides())).collect();
    symbols::river(&Path::of_lines(&rivers)) + &symbols::canal(&Path::of_lines(&canals))
}

pub fn borders(board: &Board, coast: &Coast) -> String {
    let country = |hex: Hex| board.cells[&hex].country.map(|country| &country.name);
    let regions =
        |hex: Hex| board.cells[&hex].regions.iter().filter(|region| region.outlined).map(|region| &region.name);
    let dry = Side::all(board.grid).filter(|side| coast.joins(side.hexes()[0], side.hexes()[1]));
    // The real land goes on under an off-map chart.
    let dry = dry.filter(|side| side.hexes().iter().all(|&hex| country(hex).is_some()));
    let (national, mut regional): (Vec<Side>, Vec<Side>) =
        dry.partition(|side| country(side.hexes()[0]) != country(side.hexes()[1]));
    regional.retain(|side| regions(side.hexes()[0]).ne(regions(side.hexes()[1])));
    symbols::region_border(&Path::of_lines(&chains(regional))) + &symbols::border(&Path::of_lines(&chains(national)))
}
