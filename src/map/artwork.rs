use engine::screen::{Board, Mapsheet};

use super::geometry::Rect;

/// The layer of an area map over which captured land is tinted. Each layer has a line of the file to itself.
const LAND: &str = "<g class=\"map-land\"";

/// The printed map: an SVG file of the site's own.
#[derive(Clone)]
pub struct Artwork {
    pub(super) ground: String,
    /// On an area map, the borders and names, which are printed over any tints.
    pub(super) print: String,
    pub(super) bounds: Rect,
    pub(super) girth: Option<f64>,
    pub(super) is_grid: bool,
}

impl Artwork {
    pub fn parse(svg: String, map: &Mapsheet, board: &Board) -> Option<Self> {
        let (view_box, _) = svg.split_once("viewBox=\"")?.1.split_once('"')?;
        let numbers: Vec<f64> = view_box.split_whitespace().map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [left, top, width, height] = numbers[..] else { return None };
        let bounds = Rect { left, top, right: left + width, bottom: top + height }.shifted(map.left);
        let (ground, print) = if board.is_grid() { (svg, String::new()) } else { parted(&svg)? };
        Some(Self { ground, print, bounds, girth: board.girth, is_grid: board.is_grid() })
    }
}

fn parted(svg: &str) -> Option<(String, String)> {
    let land = svg.find(LAND)?;
    let (ground, print) = svg.split_at(land + svg[land..].find('\n')?);
    Some((format!("{ground}</svg>"), format!("{}{print}", svg.lines().next()?)))
}
