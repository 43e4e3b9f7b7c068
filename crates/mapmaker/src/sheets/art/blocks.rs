//! Splits what is drawn into blocks, so that a browser can skip the paths that are out of view.

use std::collections::BTreeMap;

use geo::{BooleanOps, BoundingRect, Coord, Intersects, LineString, MultiPolygon, Rect};
use geography::{Hex, SheetHex};

use crate::{
    art::svg::Path,
    shapes::{RADIUS, xy},
};

/// The columns and rows of a block. It is even, so that every block's grid is the same.
pub const SPAN: u8 = 20;
pub const SIZE: Coord = xy(SPAN as f64 * 1.5 * RADIUS, SPAN as f64 * Hex::PITCH);
/// Fills overlap their neighbours by this much, or a hairline would show between them.
const OVERLAP: f64 = 8.0;

pub type Block = (i32, i32);

pub fn block_at(point: Coord) -> Block {
    ((point.x / SIZE.x) as i32, (point.y / SIZE.y) as i32)
}

/// Each block's top left corner.
pub fn origins() -> impl Iterator<Item = Coord> {
    let count = |hexes: u8| 0..hexes.div_ceil(SPAN);
    count(SheetHex::GRID.columns)
        .flat_map(move |x| count(SheetHex::GRID.rows).map(move |y| xy(f64::from(x) * SIZE.x, f64::from(y) * SIZE.y)))
}

/// A path in whole units, which are fine enough at this scale and half as long to write.
pub fn path<'a>(lines: impl IntoIterator<Item = &'a LineString>) -> Path {
    let mut path = Path::default();
    for line in lines {
        let mut points: Vec<Coord> = line.coords().map(|at| xy(at.x.round(), at.y.round())).collect();
        points.dedup();
        path.line(&points);
    }
    path
}

pub fn rings(shape: &MultiPolygon) -> impl Iterator<Item = &LineString> {
    shape.iter().flat_map(|part| [part.exterior()].into_iter().chain(part.interiors()))
}

/// The colour must be opaque.
pub fn fill(shape: &MultiPolygon, colour: &str) -> String {
    let block = |origin: Coord| {
        let window = Rect::new(origin - xy(OVERLAP, OVERLAP), origin + SIZE + xy(OVERLAP, OVERLAP));
        let near = shape.iter().filter(|part| part.bounding_rect().is_some_and(|bounds| bounds.intersects(&window)));
        path(rings(&near.cloned().collect::<MultiPolygon>().intersection(&window.to_polygon()))).fill(colour)
    };
    origins().map(block).collect()
}

pub fn lines<'a>(lines: impl IntoIterator<Item = &'a LineString>, draw: impl Fn(&Path) -> String) -> String {
    let mut blocks: BTreeMap<Block, Vec<LineString>> = BTreeMap::new();
    for line in lines {
        let steps: Vec<_> = line.lines().collect();
        for run in steps.chunk_by(|a, b| block_at(a.start) == block_at(b.start)) {
            let points = [run[0].start].into_iter().chain(run.iter().map(|step| step.end));
            blocks.entry(block_at(run[0].start)).or_default().push(points.collect());
        }
    }
    blocks.values().map(|lines| draw(&path(lines))).collect()
}

/// Figures in blocks that are `width` times as wide and high. Scarce figures need fewer blocks.
pub fn stamps(points: impl IntoIterator<Item = Coord>, width: f64, draw: impl Fn(&[Coord]) -> String) -> String {
    let mut blocks: BTreeMap<Block, Vec<Coord>> = BTreeMap::new();
    points.into_iter().for_each(|point| blocks.entry(block_at(point / width)).or_default().push(point));
    blocks.values().map(|points| draw(points)).collect()
}
