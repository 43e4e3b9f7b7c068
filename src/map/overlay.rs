//! Overlays. A shade is told by its pattern and its edge as well as by its colour.

use engine::screen::{Overlay, Pattern, Shade};
use leptos::prelude::*;

use super::{
    Scene,
    geometry::{points, region_path},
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
        Some(line(format!("M{}", points(spaces.into_iter().map(|space| board.centre(space))))))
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
