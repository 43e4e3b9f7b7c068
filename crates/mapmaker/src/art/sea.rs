//! Seas and lakes, and what is marked on them.

use geo::{BooleanOps, Buffer, Coord, Line, LineString, MultiLineString, MultiPolygon, Rect, Simplify};

use super::{svg::Path, symbols};
use crate::{
    board::{Board, area},
    coast::Coast,
    recipe::Recipe,
    shapes::{self, Side, centre, chains, xy},
    tile::Tile,
};

pub fn water(board: &Board, coast: &Coast) -> String {
    let (water, deeps) = depths(shapes::frame(board.grid), &coast.land);
    let boundaries = shapes::union(board.hexes_where(|cell| cell.zones.len() > 1)).intersection(&deeps);
    water + &Path::of_shape(&boundaries).fill(symbols::BOUNDARY_HEX)
}

/// The drawing of all water, and the shape of the deep part.
pub fn depths(frame: Rect, land: &MultiPolygon) -> (String, MultiPolygon) {
    let water = frame.to_polygon().buffer(25.0).difference(land);
    let deeps = shapes::round_off(&water.buffer(-11.0), 5.0).simplify(1.2);
    let water = Path::of_shape(&water).outlined(symbols::SHALLOWS, symbols::SHORE, 1.3);
    (water + &Path::of_shape(&deeps).fill(symbols::DEEPS), deeps)
}

/// Sand along the shores within an area.
pub fn beaches(area: &MultiPolygon, ocean: &MultiPolygon) -> String {
    let inshore = ocean.buffer(4.0).simplify(1.5);
    let rings = inshore.iter().flat_map(|body| [body.exterior()].into_iter().chain(body.interiors()));
    symbols::beach(&Path::of_lines(&area.buffer(-1.0).clip(&rings.cloned().collect(), false)))
}

pub fn markings(recipe: &Recipe, board: &Board, coast: &Coast) -> String {
    let narrows = shapes::union(board.hexes_where(|cell| cell.narrows)).intersection(&coast.ocean);
    // Opening the sea keeps a boundary's dashes out of the inlets that it happens to cross.
    let open_sea = coast.ocean.buffer(-14.0).buffer(12.0);
    let ice_limit: LineString = recipe.seas.ice_limit.iter().copied().map(centre).collect();
    let flakes: Vec<Coord> =
        board.hexes_where(|cell| cell.ice && cell.country.is_none()).map(|hex| centre(hex) - xy(0.0, 16.0)).collect();
    [
        symbols::stripes(&within(&narrows, hatching(shapes::frame(board.grid)))),
        symbols::zone_boundary(&within(&open_sea, zone_edges(recipe))),
        symbols::ice(&within(&coast.ocean, vec![ice_limit]), &flakes),
        channels(coast),
    ]
    .concat()
}

pub fn channels<H: Tile>(coast: &Coast<H>) -> String {
    let narrow = coast.water.iter().copied().filter(|&side| is_channel(side, coast));
    symbols::water_hexside(&Path::of_lines(&chains(narrow)))
}

/// Whether the two shores of a water hexside are close enough that it needs a mark.
fn is_channel<H: Tile>(side: Side<H>, coast: &Coast<H>) -> bool {
    let [a, b] = side.hexes().map(centre);
    let shore_near =
        |hex: Coord| [0.15, 0.3, 0.45].iter().any(|&way| coast.dry.covers((a + b) / 2.0 * (1.0 - way) + hex * way));
    shore_near(a) && shore_near(b)
}

fn within(shape: &MultiPolygon, lines: Vec<LineString>) -> Path {
    Path::of_lines(&shape.clip(&MultiLineString(lines), false))
}

fn hatching(frame: Rect) -> Vec<LineString> {
    let starts = (0..).map(|step| frame.min() + xy(f64::from(step) * 14.0, 0.0));
    starts
        .take_while(|start| start.x < frame.max().x + frame.height())
        .map(|start| LineString(vec![start, start + xy(-1.0, 1.0) * frame.height()]))
        .collect()
}

/// The edges that two zones share, once each.
fn zone_edges(recipe: &Recipe) -> Vec<LineString> {
    let areas: Vec<_> = recipe.seas.zones.iter().map(|zone| area(&zone.corners)).collect();
    let edges: Vec<Line> = areas.iter().flat_map(|area| area.exterior().lines()).collect();
    let repeats = |index: usize, edge: Line| {
        edges[..index].iter().any(|&earlier| earlier == edge || earlier == Line::new(edge.end, edge.start))
    };
    edges.iter().enumerate().filter(|&(index, &edge)| repeats(index, edge)).map(|(_, &edge)| edge.into()).collect()
}
