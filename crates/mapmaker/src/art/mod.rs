//! The board's artwork. The app adds hex numbers, city names and counters.

mod boxes;
pub mod land;
pub mod places;
pub mod sea;
pub mod svg;
pub mod symbols;

use geo::{BooleanOps, MapCoords};
use geography::{Grid, Hex};

use self::svg::{Document, Path, escape};
use crate::{
    board::Board,
    coast::Coast,
    recipe::{Label, Labels, Recipe},
    shapes::{self, Side, centre, corners},
    tile::Tile,
};

const FONT: &str = r#"font-family="Georgia, 'Times New Roman', serif" text-anchor="middle""#;

pub fn draw(recipe: &Recipe, board: &Board, coast: &Coast) -> Document {
    let mut document = Document::new(shapes::frame(board.grid), &symbols::key(!recipe.terrain.jungle.is_empty()));
    document.layer("countries", &land::tints(recipe, board));
    document.layer("terrain", &land::terrain(board, coast));
    document.layer("borders", &land::borders(board, coast));
    document.layer("rivers", &land::rivers(&recipe.terrain.rivers, &recipe.terrain.canals));
    document.layer("beaches", &sea::beaches(&shapes::union(board.hexes_where(|cell| cell.beach)), &coast.ocean));
    document.layer("water", &sea::water(board, coast));
    document.layer("sea-markings", &sea::markings(recipe, board, coast));
    document.layer("grid", &if is_vast(board.grid) { tiled_grid(board.grid) } else { grid(board.grid.hexes()) });
    document.layer("names", &names(&recipe.labels));
    if let Some(chart) = &recipe.chart {
        document.layer("boxes", &(boxes::chart(chart, board) + &boxes::sea_boxes(&recipe.seas.zones)));
    }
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
    path.faint("#4a4638", ".2", 1.0)
}

/// Whether a map is so large that it must be drawn sparingly, to stay quick to download.
fn is_vast(grid: Grid) -> bool {
    u32::from(grid.columns) * u32::from(grid.rows) > 4000
}

/// The first two columns, and copies of them.
fn tiled_grid(board: Grid) -> String {
    let copies = (3..=board.columns).step_by(2).map(|column| {
        let shift = centre(Hex::new(column, 1)) - centre(Hex::new(1, 1));
        format!(r##"<use href="#map-columns" x="{:.1}"/>"##, shift.x)
    });
    let pair = grid(board.hexes().filter(|hex| hex.column <= 2));
    format!(r#"<g id="map-columns">{pair}</g>{}"#, copies.collect::<String>())
}

/// Covers the part hexes around the edge of the grid.
pub fn margin<H: Tile>(grid: Grid, hexes: impl Iterator<Item = H>) -> String {
    let frame = shapes::frame(grid).map_coords(H::lay);
    let bleed = shapes::xy(50.0, 50.0);
    let hexes = shapes::union(hexes);
    let margin = geo::Rect::new(frame.min() - bleed, frame.max() + bleed).to_polygon().difference(&hexes);
    Path::of_shape(&margin).fill(symbols::MARGIN) + &Path::of_shape(&hexes).stroke(symbols::RULE, 2.0)
}

fn lettering(labels: &[Label], attributes: &str, spacing: f64) -> String {
    let text = |Label(text, spot, size, turn): &Label| {
        let placing = format!("translate({:.0} {:.0}) rotate({turn})", spot.0.x, spot.0.y + size / 3.0);
        let sizing = format!("font-size=\"{size}\" letter-spacing=\"{:.1}\"", size * spacing);
        format!("<text transform=\"{placing}\" {sizing}>{}</text>", escape(text))
    };
    format!("<g {FONT} {attributes}>{}</g>", labels.iter().map(text).collect::<String>())
}

pub fn names(labels: &Labels) -> String {
    lettering(&labels.countries, r##"fill="#4d4032" fill-opacity=".5" font-weight="bold""##, 0.2)
        + &lettering(&labels.regions, r##"fill="#4d4032" fill-opacity=".62" font-style="italic""##, 0.08)
        + &lettering(&labels.waters, r##"fill="#3d6c86" fill-opacity=".7" font-style="italic""##, 0.14)
}
