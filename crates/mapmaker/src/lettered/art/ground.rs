//! Countries, terrain, beaches and the land that is out of play.

use geo::{Area, BooleanOps, Buffer, Coord, InteriorPoint, Intersects, MultiPolygon, Polygon, Rect, Simplify};

use super::symbols::GREY;
use crate::{
    art::{land, sea, svg::Path, symbols},
    coast::Mask,
    earth::Earth,
    lettered::{
        Hex,
        board::{Board, Terrain},
    },
    shapes::{self, outline, samples},
    tile::Tile,
};

/// The least and greatest area of an island that is drawn in grey.
const ISLET: std::ops::Range<f64> = 30.0..4000.0;

pub fn tints(board: &Board) -> String {
    let countries = board.countries.iter().map(|(&hex, country)| (hex, country.tint.as_str()));
    land::coats(countries.chain(board.hexes_of(Terrain::Grey).map(|hex| (hex, GREY))))
}

pub fn terrain(board: &Board) -> String {
    let features = &board.recipe.terrain;
    let figures = |hexes: &mut dyn Iterator<Item = Hex>, pattern: &[Coord]| -> Vec<Coord> {
        let has_city = |hex| board.recipe.places.contains_key(&hex);
        hexes.flat_map(|hex| land::scatter(hex, pattern, has_city(hex), &board.coast.dry)).collect()
    };
    let dense = land::DENSE.map(Hex::lay).map(|at| shapes::xy(at.x * 1.25, at.y * 0.85));
    let desert = || board.hexes_of(Terrain::Clear).filter(|hex| features.desert.contains(hex));
    let rim = shapes::union(features.qattara.iter().copied()).buffer(-4.0);
    [
        land::wash(desert(), symbols::DESERT, 0.6),
        land::wash(board.hexes_of(Terrain::Mountain), symbols::HIGHLAND, 0.42),
        land::wash(board.hexes_of(Terrain::Swamp), symbols::MARSH, 0.45),
        symbols::dunes(&figures(&mut desert(), &land::SPARSE)),
        Path::of_shape(&rim).fill(symbols::SALT_PAN),
        symbols::peaks(&figures(&mut board.hexes_of(Terrain::Mountain), &dense)),
        symbols::reeds(&figures(&mut board.hexes_of(Terrain::Swamp), &dense)),
        symbols::crust(&figures(&mut features.qattara.iter().copied(), &dense)),
        symbols::escarpment(&Path::of_shape(&rim)),
    ]
    .concat()
}

/// A beach lies only on the coast of its hex that counts.
pub fn beaches(board: &Board) -> String {
    let strand = |&hex: &Hex| Some(board.shipping.waters.get(&hex)?.buffer(8.0).intersection(&outline(hex)));
    let strands: MultiPolygon = board.recipe.terrain.beach.iter().filter_map(strand).flatten().collect();
    sea::beaches(&strands, &board.coast.ocean)
}

/// 4.71: the islands in sea hexes, and those beside the land that a hex stands for.
pub fn islets(board: &Board, earth: &Earth, frame: Rect) -> String {
    let Board { coast, .. } = board;
    let is_small = |piece: &&Polygon| ISLET.contains(&piece.unsigned_area());
    let is_adrift = |piece: &&Polygon| {
        let is_framed = piece.interior_point().is_some_and(|point| frame.intersects(&point));
        is_framed && !piece.exterior().coords().any(|&point| coast.dry.covers(point))
    };
    let is_spare = |piece: &&Polygon| {
        let mask = Mask::new(&(*piece).clone().into());
        let stands_for = |&hex: &Hex| {
            let held = samples(hex, 6.0).filter(|&point| mask.covers(point)).count();
            held > 0 && 2 * held >= samples(hex, 6.0).filter(|&point| coast.dry.covers(point)).count()
        };
        !board.countries.keys().filter(|&&hex| outline(hex).intersects(*piece)).any(stands_for)
    };
    let adrift = earth.land.iter().filter(is_small).filter(is_adrift).map(|piece| piece.simplify(0.6));
    let islets: MultiPolygon = adrift.chain(coast.land.iter().filter(is_small).filter(is_spare).cloned()).collect();
    Path::of_shape(&islets).outlined(GREY, symbols::SHORE, 1.0)
}
