//! An area map's artwork. The app tints captured land, and adds facilities and counters.

pub mod caption;
mod marks;
mod relief;

use std::collections::BTreeMap;

use geo::{BooleanOps, BoundingRect, LineString, MultiLineString, Polygon};

use super::{
    borders::{Border, rings},
    globe::Globe,
    layout::Layout,
    raster::Raster,
    recipe::{ICE, Id, OUTSIDE, Recipe, Space},
};
use crate::{
    art::{
        svg::{Document, Path, escape},
        symbols::{DEEPS, NAVY, PAPER, SHALLOWS},
    },
    shapes::xy,
};

const HATCH: &str = "#a08d68";
const FONT: &str = r#"font-family="Georgia, 'Times New Roman', serif" text-anchor="middle""#;

pub fn draw(recipe: &Recipe, globe: &Globe, raster: &Raster, borders: &[Border], layouts: &[Layout]) -> Document {
    let lines = |wanted: &dyn Fn(Id, Id) -> bool| {
        let chosen =
            borders.iter().filter(|border| wanted(border.left, border.right) || wanted(border.right, border.left));
        Path::of_lines(chosen.map(|border| &border.line))
    };
    let tint = |id| recipe.space(id).map(|space| tint(recipe, space));
    let coast = lines(&|a, b| recipe.is_land(a) && (recipe.is_sea(b) || b == ICE));
    let inland = |a, b| recipe.is_land(a) && recipe.is_land(b);
    let frontiers = lines(&|a, b| inland(a, b) && tint(a) != tint(b));
    let provinces = lines(&|a, b| inland(a, b) && tint(a) == tint(b));

    let mut document = Document::new(recipe.frame(), &marks::key());
    let sea = Path::of_lines([recipe.frame().to_polygon().exterior()]).fill(DEEPS)
        + &coast.stroke("#bcd4db", 44.0)
        + &coast.stroke(SHALLOWS, 18.0)
        + &Path::of_lines(&rings(borders, ICE)).fill("#e3ebe9");
    document.layer("sea", &sea);
    let zones = lines(&|a, b| recipe.is_sea(a) && (recipe.is_sea(b) || b == ICE));
    document.layer("zones", &(zones.stroke("#58849b", 3.5) + &seam(recipe, borders, true).stroke("#58849b", 3.5)));
    document.layer("land", &land(recipe, borders));
    document.layer("impassable", &hatching(recipe, borders));
    document.layer("relief", &relief::draw(recipe, globe, raster, layouts));
    let frontiers = frontiers.faint("#5b4a3c", ".13", 13.0) + &frontiers.stroke("#5b4a3c", 3.2);
    let provinces = provinces.stroke("#685a49", 2.8) + &seam(recipe, borders, false).stroke("#685a49", 2.8);
    document.layer("borders", &(provinces + &frontiers + &coast.stroke("#4f7486", 2.0)));
    document.layer("canals", &canals(recipe));
    document.layer("waters", &waters(recipe));
    for (class, sea) in [("zone-numbers", true), ("names", false)] {
        let spaces = recipe.spaces.iter().zip(layouts).filter(|(space, _)| space.sea == sea);
        let captions: String = spaces.map(|(space, layout)| layout.caption.draw(space, layout.title)).collect();
        let font = if sea { r#"font-family="Arial, sans-serif" text-anchor="middle""# } else { FONT };
        document.layer(class, &format!("<g {font} font-weight=\"bold\">{captions}</g>"));
    }
    document
}

/// The artwork with every counter's slot, and a grid to read a recipe's coordinates from.
pub fn proof(artwork: &Document, recipe: &Recipe, layouts: &[Layout]) -> String {
    let (width, height) = (recipe.fit.width, recipe.fit.height);
    let (mut grid, mut figures) = (Path::default(), String::new());
    (0..width).step_by(100).for_each(|x| grid.stamp(xy(x.into(), 0.0), &format!("v{height}")));
    (0..height).step_by(100).for_each(|y| grid.stamp(xy(0.0, y.into()), &format!("h{width}")));
    for (x, y) in (0..width).step_by(500).flat_map(|x| (0..height).step_by(500).map(move |y| (x, y))) {
        figures += &format!("<text x=\"{x}\" y=\"{y}\" fill=\"#d0d\" font-size=\"28\">{x} {y}</text>");
    }
    let slots = Path::of_stamps(layouts.iter().flat_map(|layout| layout.slots.clone()), "m-28-28h56v56h-56z");
    let mut document = artwork.clone();
    document.layer("proof-grid", &(grid.element(r##"stroke="#d0d" stroke-opacity=".35""##) + &figures));
    document.layer("proof-slots", &slots.element(r##"fill="#000" fill-opacity=".12""##));
    document.finish()
}

fn tint<'a>(recipe: &'a Recipe, space: &Space) -> &'a str {
    let side = space.owner.as_deref().or(space.neutral.as_deref());
    side.and_then(|side| recipe.print.tints.get(side)).map_or(PAPER, String::as_str)
}

fn land(recipe: &Recipe, borders: &[Border]) -> String {
    let mut by_tint: BTreeMap<&str, Vec<LineString>> = BTreeMap::new();
    for (id, space) in recipe.ids().zip(&recipe.spaces).filter(|(_, space)| !space.sea) {
        by_tint.entry(tint(recipe, space)).or_default().extend(rings(borders, id));
    }
    by_tint.iter().map(|(tint, rings)| Path::of_lines(rings).fill(tint)).collect()
}

/// The borders that run along the seam. Each edge of the artwork shows half of their width.
fn seam(recipe: &Recipe, borders: &[Border], sea: bool) -> Path {
    let is_wanted = |id| recipe.space(id).is_some_and(|space| space.sea == sea);
    let edges = borders.iter().filter(|border| border.across_from(OUTSIDE).is_some_and(is_wanted));
    let mut path = Path::default();
    for side in edges.flat_map(|border| border.line.lines()).filter(|side| side.dx() == 0.0) {
        path.line(&[side.start, side.end]);
    }
    path
}

fn hatching(recipe: &Recipe, borders: &[Border]) -> String {
    let impassable = recipe.ids().zip(&recipe.spaces).filter(|(_, space)| space.impassable);
    let mut lines = Vec::new();
    for ring in impassable.flat_map(|(id, _)| rings(borders, id)) {
        let Some(bounds) = ring.bounding_rect() else { continue };
        let starts = (0..(bounds.width() + bounds.height()) as u32).step_by(18);
        let starts = starts.map(|step| bounds.min() + xy(step.into(), 0.0));
        let strokes = starts.map(|start| LineString(vec![start, start + xy(-1.0, 1.0) * bounds.height()]));
        lines.extend(Polygon::new(ring, Vec::new()).clip(&MultiLineString(strokes.collect()), false));
    }
    Path::of_lines(&lines).element(&format!("stroke=\"{HATCH}\" stroke-opacity=\".6\" stroke-width=\"2\""))
}

fn canals(recipe: &Recipe) -> String {
    let mut svg = String::new();
    for (name, points) in &recipe.print.canals {
        let [from, to, caption] = points.0[..] else { continue };
        svg += &marks::canal(from, to);
        let (first, second) = name.rsplit_once(' ').unwrap_or((name, ""));
        for (line, drop) in [(first, -4.0), (second, 17.0)] {
            svg += &format!(
                "<text x=\"{}\" y=\"{}\" fill=\"{NAVY}\">{}</text>",
                caption.x,
                caption.y + drop,
                escape(line)
            );
        }
    }
    format!("<g {FONT} font-size=\"20\" font-style=\"italic\" font-weight=\"bold\">{svg}</g>")
}

fn waters(recipe: &Recipe) -> String {
    let text = |(name, x, y, size): &(String, f64, f64, f64)| {
        let sizing = format!("font-size=\"{size}\" letter-spacing=\"{:.0}\"", size * 0.25);
        format!("<text x=\"{x}\" y=\"{:.0}\" {sizing}>{}</text>", y + size / 3.0, escape(name))
    };
    let names: String = recipe.print.waters.iter().map(text).collect();
    format!("<g {FONT} fill=\"#3d6c86\" fill-opacity=\".45\" font-style=\"italic\">{names}</g>")
}
