//! Cities, ports, industry, fortresses and crossing arrows.

use geo::Coord;

use super::symbols;
use crate::{
    art::{
        self,
        places::{ELBOW_ROOM, best_site, harbour_site, straits, town_site},
        svg::Path,
    },
    coast::Mask,
    lettered::{
        Hex, Side,
        board::Board,
        recipe::{Fortress, Place},
    },
    recipe::Port,
    shapes::{centre, chains, length, xy},
};

/// How far out a wall stands, as a share of the way from its hex's centre to the hexside.
const WALL: f64 = 0.8;

pub fn draw(board: &Board) -> String {
    let points = |wanted: &dyn Fn(&Place) -> bool, site: &dyn Fn(Hex) -> Coord| -> Vec<Coord> {
        board.places(wanted).map(site).collect()
    };
    let town = |hex| town_site(hex, |point| board.coast.dry.covers(point));
    let harbour = |hex| {
        let water = board.shipping.waters.get(&hex).map(Mask::new);
        harbour_site(hex, town(hex), |point| water.as_ref().is_some_and(|water| water.covers(point)))
    };
    let works = |hex| {
        let is_port = board.recipe.places[&hex].port;
        let away = if is_port && harbour(hex).x < town(hex).x { 1.0 } else { -1.0 };
        let wanted = town(hex) + xy(away * ELBOW_ROOM, 0.0);
        best_site(hex, |site| length(site - wanted))
    };

    let mut svg = art::symbols::battlements(&walls(board, |kind| kind != Fortress::WestWall), art::symbols::STONE);
    svg += &art::symbols::battlements(&walls(board, |kind| kind == Fortress::WestWall), symbols::GREY_INK);
    svg += &straits(&board.coast);
    svg += &symbols::factories(&points(&|place| place.industry, &works));
    svg += &symbols::derricks(&points(&|place| place.oil, &works));
    svg += &art::symbols::ports(&points(&|place| place.small_port, &harbour), Port::Minor);
    svg += &art::symbols::ports(&points(&|place| place.port && !place.small_port, &harbour), Port::Major);
    for (capital, objective) in [(false, false), (false, true), (true, false), (true, true)] {
        let wanted = |place: &Place| place.city.is_some() && place.capital == capital && place.objective == objective;
        svg += &art::symbols::cities(&points(&wanted, &town), capital, objective);
    }
    svg
}

/// A line's works stand on the sides that it faces, and a fortress's on all six.
fn walls(board: &Board, wanted: impl Fn(Fortress) -> bool) -> Path {
    let mut path = Path::default();
    for hex in board.places(|place| place.fortress.is_some_and(&wanted)) {
        let faces = &board.recipe.places[&hex].faces;
        let sides = hex.neighbours().filter(|next| faces.is_empty() || faces.contains(next));
        for line in chains(sides.filter_map(|next| Side::new(hex, next))) {
            path.line(&line.coords().map(|&corner| centre(hex) + (corner - centre(hex)) * WALL).collect::<Vec<_>>());
        }
    }
    path
}
