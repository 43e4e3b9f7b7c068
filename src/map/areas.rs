//! Marks on an area map. Each lines the inside of its area, so that neighbours' marks do not overlap.

use engine::screen::{Mark, Point};
use leptos::prelude::*;

use super::{
    geometry::{shape_path, translation},
    marks::{GUNSIGHT, burst},
    slots::Footprint,
};

const RING: &str = "M-30 0a30 30 0 1060 0a30 30 0 10-60 0z";
/// How far the glow of counters that may act shows around them.
const GLOW: f64 = 8.0;

pub(super) fn mark(
    name: String,
    shape: &[Vec<Point>],
    mark: Mark,
    footprint: impl Fn() -> Option<Footprint> + Copy + Send + 'static,
) -> AnyView {
    let lining = (!matches!(mark, Mark::Source | Mark::InRange)).then(|| {
        let (id, outline) = (format!("area-{name}"), shape_path(shape, 1.0));
        view! {
            <clipPath id=id.clone()><path d=outline.clone() /></clipPath>
            <path class="lining" d=outline clip-path=format!("url(#{id})") />
        }
    });
    let (class, emblem) = match mark {
        Mark::Source | Mark::Selected => ("glow", None),
        Mark::Destination => ("emblem", Some(RING.to_owned())),
        Mark::Target | Mark::InRange => ("emblem", Some(GUNSIGHT.to_owned())),
        Mark::Engaged | Mark::Declared => ("emblem", Some(burst())),
    };
    let is_glow = emblem.is_none();
    let path = move || emblem.clone().or_else(|| footprint().map(|footprint| glow(&footprint)));
    let place = move || {
        let footprint = footprint().filter(|_| !is_glow)?;
        let below = footprint.foot().map(|foot| Point { y: foot.y + 22.0, ..foot });
        Some(format!("{} scale(0.45)", translation(footprint.free.or(below).unwrap_or_default())))
    };
    view! { {lining} <path class=class d=path transform=place /> }.into_any()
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

pub(super) fn swatch(name: &str, kind: Mark) -> AnyView {
    let square = [(-64.0, -64.0), (64.0, -64.0), (64.0, 64.0), (-64.0, 64.0)].map(|(x, y)| Point { x, y });
    let footprint = || Some(Footprint { squares: vec![Point::default()], half: 22.0, free: Some(Point::default()) });
    mark(format!("key-{name}"), &[square.into()], kind, footprint)
}
