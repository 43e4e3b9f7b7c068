//! Draws over the artwork wherever the game's own map differs from it.

use engine::screen::Ink;
use leptos::prelude::*;

use super::Scene;
use crate::table::Session;

#[component]
pub(super) fn Corrections(scene: Scene) -> impl IntoView {
    let session = use_context::<Session>()?;
    let inks = Memo::new(move |_| {
        scene.view.track();
        session.peek(|table| table.patches())
    });
    let draw = |Ink { path, fill, stroke, width, dashes }| {
        let dashes = (!dashes.is_empty()).then_some(dashes);
        view! { <path d=path fill=fill stroke=stroke stroke-width=width stroke-dasharray=dashes /> }
    };
    Some(view! {
        <g class="corrections" stroke-linecap="round" stroke-linejoin="round">
            {move || inks.get().into_iter().map(draw).collect_view()}
        </g>
    })
}
