//! Overlays. A shade is told by its pattern and its edge as well as by its colour.

use engine::screen::{Overlay, Pattern, Point, Shade};
use leptos::prelude::*;

use super::{
    Scene,
    geometry::{Rect, points, region_path},
};

#[component]
pub(super) fn Shades(scene: Scene, overlay: Memo<Option<Overlay>>) -> impl IntoView {
    let shades = move || overlay.read().as_ref().map(|overlay| overlay.shades.clone()).unwrap_or_default();
    let draw = move |shade: Shade| paint("map", &shade, region_path(&scene.board.read_value(), shade.spaces.clone()));
    view! { <g><For each=shades key=Clone::clone children=draw /></g> }
}

#[component]
pub(super) fn OverlayLine(scene: Scene, overlay: Memo<Option<Overlay>>) -> impl IntoView {
    move || {
        let (_, spaces) = overlay.read().as_ref()?.line.clone()?;
        let board = scene.board.read_value();
        // It breaks off where it leaves a map or an inset, with a ring on each side of the gap.
        let part = |&point: &Point| {
            let map = board.map_at(point);
            let inset = board.maps.get(map).and_then(|map| Rect::around(map.inset?));
            (map, inset.is_some_and(|inset| inset.contains(point)))
        };
        let centres: Vec<_> = spaces.into_iter().map(|space| board.centre(space)).collect();
        let stretches = centres.chunk_by(|one, other| part(one) == part(other));
        let stretches = stretches.map(|stretch| format!("M{}", points(stretch.iter().copied())));
        let gaps = centres.windows(2).filter(|pair| part(&pair[0]) != part(&pair[1])).flatten();
        let rings = gaps.map(|Point { x, y }| format!("M{x:.0} {y:.0}m-44 0a44 44 0 1088 0a44 44 0 10-88 0"));
        Some(line(stretches.chain(rings).collect()))
    }
}

pub fn shade_swatch(shade: &Shade) -> impl IntoView + use<> {
    swatch(paint("swatch", shade, "M3 3h66v42h-66z".into()))
}

pub fn line_swatch() -> impl IntoView {
    swatch(line("M10 24h52".into()))
}

fn swatch(drawing: impl IntoView) -> impl IntoView {
    view! { <svg class="map-swatch printed" viewBox="0 0 72 48" aria-hidden="true">{drawing}</svg> }
}

fn line(path: String) -> impl IntoView {
    view! { <g class="overlay-line"><path class="casing" d=path.clone() /><path d=path /></g> }
}

fn paint(place: &str, &Shade { colour, pattern, .. }: &Shade, outline: String) -> impl IntoView + use<> {
    let (class, strokes, turn) = match pattern {
        Pattern::Rising => ("hatched", "M0 11h22", -45),
        Pattern::Falling => ("hatched", "M0 11h22", 45),
        Pattern::Level => ("hatched", "M0 11h22", 0),
        Pattern::Upright => ("hatched", "M0 11h22", 90),
        Pattern::Crossed => ("hatched", "M0 11h22M11 0v22", 45),
        Pattern::Dots => ("dotted", "M11 11h.01", 45),
        Pattern::Solid => ("solid", "", 0),
        Pattern::Dashed => ("dashed", "", 0),
    };
    let id = format!("{place}-{pattern:?}-{}", colour.trim_start_matches('#'));
    view! {
        <g class=format!("overlay-shade {class}")>
            <pattern id=id.clone() width="22" height="22" patternUnits="userSpaceOnUse" patternTransform=format!("rotate({turn})")>
                <rect width="22" height="22" fill=colour />
                <path d=strokes stroke=colour />
            </pattern>
            <path d=outline fill=format!("url(#{id})") stroke=colour />
        </g>
    }
}
