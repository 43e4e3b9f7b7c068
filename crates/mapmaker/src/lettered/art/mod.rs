//! The board's artwork. The app adds hex numbers, city names and counters.

mod ground;
mod lettering;
mod lines;
mod places;
mod symbols;

use geo::MapCoords;

use super::{Hex, board::Board};
use crate::{
    art::{
        self, land, sea,
        svg::{Document, Path, escape},
    },
    earth::Earth,
    shapes::{self, centre},
    tile::Tile,
};

pub fn draw(board: &Board, earth: &Earth) -> Document {
    let Board { recipe, coast, .. } = board;
    let frame = shapes::frame(recipe.fit.grid()).map_coords(Hex::lay);
    let mut document = Document::new(frame, &symbols::key());
    document.layer("countries", &ground::tints(board));
    document.layer("terrain", &ground::terrain(board));
    document.layer("borders", &lines::borders(board));
    document.layer("rivers", &land::rivers(&recipe.terrain.rivers, &recipe.terrain.canals));
    document.layer("beaches", &ground::beaches(board));
    document.layer("water", &(sea::depths(frame, &coast.land).0 + &ground::islets(board, earth, frame)));
    document.layer("sea-markings", &(sea::channels(coast) + &lines::cuts(board)));
    document.layer("grid", &art::grid(Hex::all()));
    document.layer("fronts", &(lines::fronts(board) + &lines::pact_line(board)));
    document.layer("names", &(lettering::names(board) + &lettering::fronts(board) + &lettering::values(board)));
    document.layer("places", &places::draw(board));
    document.layer("margin", &(art::margin(recipe.fit.grid(), Hex::all()) + &lettering::coordinates()));
    document.layer("boxes", &recipe.boxes.iter().map(lettering::frame).collect::<String>());
    document
}

/// The artwork with hex numbers, city names, and a tick across each coastal hexside that can be walked or sailed.
pub fn proof(artwork: &Document, board: &Board) -> String {
    let [mut walks, mut lanes, mut closed]: [Path; 3] = Default::default();
    let is_coastal = |hex| board.shipping.waters.contains_key(&hex);
    for side in board.sides() {
        let [a, b] = side.hexes().map(centre);
        let tick = |reach: f64| [a + (b - a) * (0.5 - reach), a + (b - a) * (0.5 + reach)];
        if board.is_dry(side) && side.hexes().into_iter().all(is_coastal) {
            walks.line(&tick(0.16));
        }
        if board.is_sailed(side) && board.is_between_land(side) {
            lanes.line(&tick(0.06));
        }
        if board.is_closed(side) {
            closed.line(&side.ends());
        }
    }
    let mut text = String::new();
    for hex in Hex::all() {
        let (x, y) = hex.centre();
        let ink = if board.is_land(hex) { "#000" } else { "#27d" };
        let seas: String = board.shipping.seas(hex).iter().map(|sea| format!(" {:.2}", sea.name)).collect();
        let seas = if board.is_land(hex) { seas.as_str() } else { "" };
        text += &format!("<text x=\"{x:.0}\" y=\"{:.0}\" fill=\"{ink}\">{hex}{seas}</text>", y - 22.0);
        if let Some(name) = board.recipe.places.get(&hex).and_then(|place| place.city.as_ref()) {
            text += &format!("<text x=\"{x:.0}\" y=\"{:.0}\" fill=\"#800\">{}</text>", y + 34.0, escape(name));
        }
    }
    let text = format!("<g font-family=\"sans-serif\" font-size=\"17\" text-anchor=\"middle\">{text}</g>");
    let ticks = walks.stroke("#d0d", 2.0) + &lanes.stroke("#03f", 6.0) + &closed.stroke("#f80", 5.0);
    let mut document = artwork.clone();
    document.layer("proof", &(ticks + &text));
    document.finish()
}
