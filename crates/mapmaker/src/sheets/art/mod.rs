//! The board's artwork. The app adds hex numbers, city names and counters.

mod blocks;
mod land;
mod lines;
mod places;
mod symbols;

use geo::{BooleanOps, Buffer, LineString, Simplify};
use geography::{Grid, SheetHex};

use super::{
    board::Board,
    edge::{centre, hex_at},
    recipe::Recipe,
};
use crate::{
    art::{
        margin, names,
        svg::{Document, Path, escape},
        symbols::{DEEPS, SHALLOWS, SHORE},
    },
    shapes::{self, chains, corners},
};

pub fn draw(recipe: &Recipe, board: &Board) -> Document {
    let mut document = Document::new(shapes::frame(SheetHex::GRID), &(symbols::key() + &grid_block()));
    document.layer("countries", &land::tints(board));
    document.layer("terrain", &land::terrain(board));
    document.layer("borders", &lines::borders(board));
    document.layer("rivers", &lines::rivers(board));
    document.layer("water", &water(board));
    document.layer("sea-markings", &lines::sea_markings(board));
    document.layer("grid", &grid());
    document.layer("zones", &lines::zones(board));
    document.layer("start-lines", &lines::start_lines(recipe, board));
    document.layer("blocked", &lines::blocked(board));
    document.layer("names", &names(&recipe.labels));
    document.layer("rails", &lines::rails(board));
    document.layer("places", &places::draw(&recipe.places.forts, board));
    document.layer("margin", &margin(SheetHex::GRID, SheetHex::all().map(SheetHex::on_grid)));
    document
}

/// The artwork with what is needed to check it: hex numbers, names, wet hexsides and waterways.
pub fn proof(artwork: &Document, board: &Board) -> String {
    let wet = Path::of_lines(&chains(board.shore.wet.keys().map(|edge| edge.side())));
    let mut waterways = Path::default();
    board.shipping.waterways.iter().for_each(|edge| waterways.line(&edge.hexes().map(centre)));
    let text = |hex: SheetHex, drop: f64, ink: &str, words: &str| {
        let (x, y) = hex.centre();
        format!("<text x=\"{x:.0}\" y=\"{:.0}\" fill=\"{ink}\">{}</text>\n", y + drop, escape(words))
    };
    let ink = |hex| if board.shore.land.contains(hex) { "#000" } else { "#27d" };
    let numbers = SheetHex::all().map(|hex| text(hex, -25.0, ink(hex), &hex.to_string()));
    let names = board.places.iter().map(|place| text(place.hex, 38.0, "#800", place.name));
    let text: String = numbers.chain(names).collect();
    let text = format!("<g font-family=\"sans-serif\" font-size=\"21\" text-anchor=\"middle\">\n{text}</g>");
    let mut document = artwork.clone();
    document.layer("proof", &(wet.stroke("#00f", 5.0) + &waterways.stroke("#d0d", 4.0) + &text));
    document.finish()
}

/// The sea is painted over the land's layers, which trims them to the coast.
fn water(board: &Board) -> String {
    let land = &board.shore.outline;
    let frame = shapes::frame(SheetHex::GRID).to_polygon().buffer(25.0);
    let mut deeps = frame.difference(&land.simplify(4.0).buffer(16.0).simplify(3.0));
    deeps.0.retain(|body| body.exterior().0.len() > 8 || !body.interiors().is_empty());
    let in_view = |ring: &&LineString| ring.coords().any(|&point| hex_at(point).is_some());
    blocks::fill(&frame.difference(land), SHALLOWS)
        + &blocks::fill(&deeps, DEEPS)
        + &blocks::lines(blocks::rings(land).filter(in_view), |shore| shore.stroke(SHORE, 1.6))
}

/// One block of the grid. Each hex draws its upper three sides; its neighbours and the margin draw the rest.
fn grid_block() -> String {
    let mut path = Path::default();
    for hex in (Grid::new(blocks::SPAN, blocks::SPAN)).hexes() {
        let [east, _, _, west, north_west, north_east] = corners(hex);
        path.line(&[west, north_west, north_east, east]);
    }
    path.element(r##"id="grid-block" stroke="#4a4638" stroke-opacity=".2" stroke-width="1.2""##) + "\n"
}

fn grid() -> String {
    let in_view = blocks::origins()
        .filter(|&origin| [0.1, 0.5, 0.95].iter().any(|&way| hex_at(origin + blocks::SIZE * way).is_some()));
    in_view.map(|at| format!("<use href=\"#grid-block\" x=\"{:.1}\" y=\"{:.0}\"/>", at.x, at.y)).collect()
}
