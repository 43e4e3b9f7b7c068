//! Island bases, which at their true size would be lost under their own symbols.

use geo::{Area, BooleanOps, Buffer, Centroid, Coord, LineString, MapCoords, MultiPolygon, Polygon, unary_union};

use crate::{
    shapes::{centre, length, outline, roughen, xy},
    tile::Tile,
};

/// The area to which an island is enlarged, unless it would first reach `REACH` from the centre of its hex.
const AREA: f64 = 1700.0;
const REACH: f64 = 36.0;

/// Redraws each of these hexes as one island in open water.
pub fn redraw<H: Tile>(land: MultiPolygon, enlarged: &[H], atolls: &[H]) -> MultiPolygon {
    let hexes: Vec<Polygon> = enlarged.iter().chain(atolls).copied().map(outline).collect();
    if hexes.is_empty() {
        return land;
    }
    let islands = enlarged.iter().filter_map(|&hex| enlarge(&land, centre(hex)));
    let islands: Vec<MultiPolygon> = islands.chain(atolls.iter().map(|&hex| atoll(centre(hex)))).collect();
    land.difference(&unary_union(&hexes).buffer(8.0)).union(&unary_union(&islands))
}

/// The largest island near a point, centred on it and magnified.
fn enlarge(land: &MultiPolygon, at: Coord) -> Option<MultiPolygon> {
    let islands = land.iter().filter_map(|island| Some((island, island.centroid()?.0)));
    let near = islands.filter(|&(_, middle)| length(middle - at) < 62.0);
    let (island, middle) = near.max_by(|a, b| a.0.unsigned_area().total_cmp(&b.0.unsigned_area()))?;
    let reach = island.exterior().coords().map(|&point| length(point - middle)).fold(0.0, f64::max);
    let scale = (AREA / island.unsigned_area()).sqrt().min(REACH / reach);
    Some(roughen(&island.map_coords(|point| at + (point - middle) * scale).buffer(5.0)))
}

/// A reef round a lagoon, with one passage, turned differently in each hex.
fn atoll(at: Coord) -> MultiPolygon {
    let (sin, cos) = (at.x * 0.37 + at.y * 0.11).sin_cos();
    let reef = (1..=17).map(|step| {
        let (across, along) = (f64::from(step) * 18.0 + 18.0).to_radians().sin_cos();
        at + xy(cos, sin) * along * 31.0 + xy(-sin, cos) * across * 24.0
    });
    roughen(&reef.collect::<LineString>().buffer(6.0))
}
