//! One copy of the map, layer upon layer. A map that wraps has as many side by side as the screen can see.

use engine::screen::{ArrowKind, Atlas, Prompt, View};
use leptos::prelude::*;

use super::{
    Accents, Artwork, Camera, Detail, Scene,
    accents::Pointers,
    arrows::Arrows,
    boxes::Boxes,
    camera::TILE,
    corrections::Corrections,
    ground::{Holdings, Tints, Veil},
    lettering::{Numbers, Places},
    marks::{MarkLabels, Marks},
    motion::{self, Ghosts},
    overlay::{OverlayLine, Shades},
    stacks::Stacks,
    trailing,
};

#[component]
pub(super) fn Lap(
    lap: i32,
    artwork: Artwork,
    board: StoredValue<Atlas>,
    view: Signal<View>,
    prompt: Signal<Option<Prompt>>,
    /// The prompt without its lag.
    latest: Signal<Option<Prompt>>,
    camera: Camera,
    accents: Accents,
    detail: Memo<Detail>,
    laid_out: RwSignal<f64>,
) -> impl IntoView {
    let Artwork { ground, print, bounds, girth, is_grid } = artwork;
    // An area's counters lie some way from its centre.
    let (west, sprawl) = (f64::from(lap) * girth.unwrap_or_default(), if is_grid { 0.0 } else { TILE });
    let window = Memo::new(move |_| camera.window().shifted(-west).grown(sprawl));
    let flurry = motion::follow(board, view, window).into();
    let window = trailing::pieces(camera, window);
    let lettered = trailing::lettering(camera, window);
    let scene = Scene { board, view, prompt, window: window.into(), detail, flurry };

    view! {
        <div class="lap" style:left=format!("{}%", 100 * lap)>
            <div class="artwork" aria-hidden="true">
                <div inner_html=ground></div>
                {(!is_grid).then(|| view! {
                    <svg viewBox=bounds.view_box()><Tints board view /></svg>
                    <div inner_html=print></div>
                })}
            </div>
            <svg viewBox=bounds.view_box() aria-hidden="true">
                <Corrections scene />
                <Veil scene />
                {is_grid.then(|| view! { <Numbers scene lettered /> })}
                <Shades scene overlay=accents.overlay />
            </svg>
            // The browser paints again only those of these that have changed.
            <div class="play">
                <svg viewBox=bounds.view_box()>
                    <Holdings scene />
                    <Boxes scene />
                    <Marks scene latest />
                    <Arrows scene of=ArrowKind::Voyage />
                    <Arrows scene of=ArrowKind::Flight />
                    <OverlayLine scene overlay=accents.overlay />
                </svg>
                <svg viewBox=bounds.view_box()><Stacks scene /></svg>
                {is_grid.then(|| view! {
                    <svg class:beneath=move || detail.get() < Detail::Places viewBox=bounds.view_box()>
                        <Places scene lettered scale=laid_out />
                    </svg>
                })}
                <svg viewBox=bounds.view_box()>
                    <Arrows scene of=ArrowKind::Attack />
                    <MarkLabels scene />
                    <Pointers scene accents />
                </svg>
            </div>
            <Ghosts scene bounds />
        </div>
    }
}
