//! Cities, ports, fortresses and crossing arrows.

use geo::Coord;
use geography::Hex;

use super::symbols;
use crate::{
    board::{Board, Cell},
    coast::{Coast, Mask},
    recipe::Port,
    shapes::{centre, length, samples, xy},
    tile::Tile,
};

/// How far apart two symbols in one hex stand.
pub const ELBOW_ROOM: f64 = 25.0;

pub fn draw(board: &Board, coast: &Coast) -> String {
    let ocean = Mask::new(&coast.ocean);
    let points = |wanted: &dyn Fn(&Cell) -> bool, site: &dyn Fn(Hex) -> Coord| -> Vec<Coord> {
        board.hexes_where(wanted).map(site).collect()
    };
    let town = |hex| town_site(hex, |point| coast.dry.covers(point));

    let mut svg = symbols::fortresses(&points(&|cell| cell.place.fortress, &centre));
    svg += &straits(coast);
    for port in [Port::Minor, Port::Major, Port::Shipyard] {
        let harbour = |hex| harbour_site(hex, town(hex), |point| ocean.covers(point));
        svg += &symbols::ports(&points(&|cell| cell.place.port == Some(port), &harbour), port);
    }
    for (capital, objective) in [(false, false), (false, true), (true, false), (true, true)] {
        let wanted = |Cell { place, .. }: &Cell| {
            place.city.is_some() && place.capital == capital && place.objective == objective
        };
        svg += &symbols::cities(&points(&wanted, &town), capital, objective);
    }
    let beside_any_city = |hex| town(hex) - xy(if board.cells[&hex].place.city.is_some() { 20.0 } else { 0.0 }, 0.0);
    svg + &symbols::limited_objectives(&points(&|cell| cell.is_limited_objective(), &beside_any_city))
}

pub fn straits<H: Tile>(coast: &Coast<H>) -> String {
    let ends = coast.straits.iter().map(|side| side.hexes().map(centre));
    ends.map(|[a, b]| symbols::strait(a + (b - a) * 0.3, a + (b - a) * 0.7)).collect()
}

/// The cheapest point of a hex that leaves room for its number above and its name below.
pub fn best_site(hex: impl Tile, cost: impl Fn(Coord) -> f64) -> Coord {
    let sites =
        samples(hex, 3.0).filter(|site| (site.y - centre(hex).y).abs() < 16.0 && length(*site - centre(hex)) < 39.0);
    sites.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(centre(hex))
}

/// How many of five points around a site fall off the wanted ground.
fn misses(site: Coord, ground: &impl Fn(Coord) -> bool) -> f64 {
    let around = [xy(0.0, 0.0), xy(-7.0, 0.0), xy(7.0, 0.0), xy(0.0, -7.0), xy(0.0, 7.0)];
    around.iter().map(|&offset| f64::from(!ground(site + offset))).sum()
}

pub fn town_site(hex: impl Tile, is_dry: impl Fn(Coord) -> bool) -> Coord {
    best_site(hex, |site| length(site - centre(hex)) + 12.0 * misses(site, &is_dry))
}

pub fn harbour_site(hex: impl Tile, town: Coord, is_ocean: impl Fn(Coord) -> bool) -> Coord {
    let shore = samples(hex, 4.0).filter(|&point| is_ocean(point));
    let shore = shore.min_by(|&a, &b| length(a - town).total_cmp(&length(b - town))).unwrap_or(town);
    best_site(hex, |site| {
        let crowding = (ELBOW_ROOM - length(site - town)).max(0.0);
        length(site - shore) + 6.0 * misses(site, &is_ocean) + 20.0 * crowding
    })
}
