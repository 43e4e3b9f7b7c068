//! Marks on an area map. Each lines the inside of its area, so that neighbours' marks do not overlap.

use engine::screen::{Mark, Point};
use maud::{Markup, html};

use super::{
    geometry::{shape_path, translation},
    marks::{GUNSIGHT, burst},
    slots::Footprint,
};

const RING: &str = "M-30 0a30 30 0 1060 0a30 30 0 10-60 0z";
/// How far the glow of counters that may act shows around them.
const GLOW: f64 = 8.0;

pub(super) fn mark(name: &str, shape: &[Vec<Point>], mark: Mark, footprint: &Footprint) -> Markup {
    let emblem = match mark {
        Mark::Source | Mark::Selected => None,
        Mark::Destination => Some(RING.to_owned()),
        Mark::Target | Mark::InRange => Some(GUNSIGHT.to_owned()),
        Mark::Engaged | Mark::Declared => Some(burst()),
    };
    let below = footprint.foot().map(|foot| Point { y: foot.y + 22.0, ..foot });
    html! {
        @if !matches!(mark, Mark::Source | Mark::InRange) {
            @let outline = shape_path(shape, 1.0);
            clipPath id={ "area-" (name) } { path d=(outline) {} }
            path.lining d=(outline) clip-path={ "url(#area-" (name) ")" } {}
        }
        @if let Some(emblem) = emblem {
            path.emblem d=(emblem) transform={ (translation(footprint.free.or(below).unwrap_or_default())) " scale(0.45)" } {}
        } @else {
            path.glow d=(glow(footprint)) {}
        }
    }
}

fn glow(Footprint { squares, half, .. }: &Footprint) -> String {
    let (half, side) = (half + GLOW, 2.0 * (half + GLOW));
    squares.iter().map(|Point { x, y }| format!("M{} {}h{side}v{side}h-{side}z", x - half, y - half)).collect()
}

/// Hangs a label, which is drawn above the origin, under the counters.
pub(super) fn label_place(footprint: &Footprint) -> String {
    let Point { x, y } = footprint.foot().unwrap_or(Point { x: 0.0, y: -18.0 });
    format!("translate({x} {y}) scale({:.2}) translate(0 51)", (footprint.half / 20.0).max(1.0))
}

pub(super) fn swatch(name: &str, kind: Mark) -> Markup {
    let square = [(-64.0, -64.0), (64.0, -64.0), (64.0, 64.0), (-64.0, 64.0)].map(|(x, y)| Point { x, y });
    let footprint = Footprint { squares: vec![Point::default()], half: 22.0, free: Some(Point::default()) };
    mark(&format!("key-{name}"), &[square.into()], kind, &footprint)
}
