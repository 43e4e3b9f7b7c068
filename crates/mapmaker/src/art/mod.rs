//! The board's artwork. The app adds hex numbers, city names and counters.

pub mod land;
pub mod places;
pub mod sea;
pub mod svg;
pub mod symbols;

use geo::{BooleanOps, MapCoords};
use geography::Grid;

use self::svg::{Document, Path, escape};
use crate::{
    board::Board,
    coast::Coast,
    recipe::{Label, Labels, Recipe},
    shapes::{self, Side, centre, corners},
    tile::Tile,
};

pub fn draw(recipe: &Recipe, board: &Board, coast: &Coast) -> Document {
    let mut document = Document::new(shapes::frame(board.grid), &symbols::key());
    document.layer("countries", &land::tints(recipe, board));
    document.layer("terrain", &land::terrain(board, coast));
    document.layer("borders", &land::borders(board, coast));
    document.layer("rivers", &land::rivers(&recipe.terrain.rivers, &recipe.terrain.canals));
    document.layer("beaches", &sea::beaches(&shapes::union(board.hexes_where(|cell| cell.beach)), &coast.ocean));
    document.layer("water", &sea::water(board, coast));
    document.layer("sea-markings", &sea::markings(recipe, board, coast));
    document.layer("grid", &grid(board.grid.hexes()));
    document.layer("names", &names(&recipe.labels));
    document.layer("places", &places::draw(board, coast));
    document.layer("margin", &margin(board.grid, board.grid.hexes()));
    document
}

/// The artwork with what is needed to check it: hex numbers, city names and every link that a unit may walk.
pub fn proof(artwork: &Document, board: &Board, coast: &Coast) -> String {
    let mut links = Path::default();
    for [a, b] in Side::all(board.grid).map(Side::hexes).filter(|&[a, b]| coast.joins(a, b)) {
        let (a, b) = (centre(a), centre(b));
        links.line(&[a + (b - a) * 0.4, a + (b - a) * 0.6]);
    }
    let mut text = String::new();
    for (hex, cell) in &board.cells {
        let (x, y) = hex.centre();
        let ink = if cell.country.is_some() { "#000" } else { "#27d" };
        text += &format!("<text x=\"{x:.0}\" y=\"{:.0}\" fill=\"{ink}\">{hex}</text>", y - 27.0);
        if let Some(name) = cell.place.city.as_ref().or(cell.place.port_name.as_ref()) {
            text += &format!("<text x=\"{x:.0}\" y=\"{:.0}\" fill=\"#800\">{}</text>", y + 38.0, escape(name));
        }
    }
    let text = format!("<g font-family=\"sans-serif\" font-size=\"16\" text-anchor=\"middle\">{text}</g>");
    let mut document = artwork.clone();
    document.layer("proof", &(links.stroke("#d0d", 1.5) + &text));
    document.finish()
}

pub fn grid(hexes: impl Iterator<Item = impl Tile>) -> String {
    // Each hex draws three of its sides; its neighbours and the margin draw the rest.
    let mut path = Path::default();
    for hex in hexes {
        let [east, _, _, west, north_west, north_east] = corners(hex);
        path.line(&[west, north_west, north_east, east]);
    }
    path.element(r##"stroke="#4a4638" stroke-opacity=".2" stroke-width="1""##)
}

/// Covers the part hexes around the edge of the grid.
pub fn margin<H: Tile>(grid: Grid, hexes: impl Iterator<Item = H>) -> String {
    let frame = shapes::frame(grid).map_coords(H::lay);
    let bleed = shapes::xy(50.0, 50.0);
    let hexes = shapes::union(hexes);
    let margin = geo::Rect::new(frame.min() - bleed, frame.max() + bleed).to_polygon().difference(&hexes);
    Path::of_shape(&margin).fill("#e4dcc5") + &Path::of_shape(&hexes).stroke("#7d7462", 2.0)
}

pub fn names(labels: &Labels) -> String {
    let group = |labels: &[Label], attributes: &str, spacing: f64| {
        let text = |Label(text, spot, size, turn): &Label| {
            let placing = format!("translate({:.0} {:.0}) rotate({turn})", spot.0.x, spot.0.y + size / 3.0);
            let sizing = format!("font-size=\"{size}\" letter-spacing=\"{:.1}\"", size * spacing);
            format!("<text transform=\"{placing}\" {sizing}>{}</text>", escape(text))
        };
        let font = r#"font-family="Georgia, 'Times New Roman', serif" text-anchor="middle""#;
        format!("<g {font} {attributes}>{}</g>", labels.iter().map(text).collect::<String>())
    };
    group(&labels.countries, r##"fill="#4d4032" fill-opacity=".5" font-weight="bold""##, 0.2)
        + &group(&labels.regions, r##"fill="#4d4032" fill-opacity=".62" font-style="italic""##, 0.08)
        + &group(&labels.waters, r##"fill="#3d6c86" fill-opacity=".7" font-style="italic""##, 0.14)
}
