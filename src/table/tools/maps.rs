//! The switch between a board's maps, and the jumps to the parts of a large one.

use leptos::prelude::*;

use crate::table::{session::Session, stage::Stage};

#[component]
pub fn Maps(session: Session, stage: Stage) -> impl IntoView {
    let maps = session.board.read_value().maps.clone();
    let (count, shown, is_open) = (maps.len(), stage.camera.map, RwSignal::new(false));
    let parts = Memo::new(move |_| session.board.read_value().maps.get(shown.get()).map(|map| map.parts.clone()));
    let parts = move || parts.get().unwrap_or_default();

    let switch = move |(index, name): (usize, &'static str)| {
        let waiting = Memo::new(move |_| Some(stage.offers_on(index)).filter(|&it| it > 0 && shown.get() != index));
        let badge =
            |spaces: usize| view! { <span class="waiting">{spaces}<span class="unseen">" to tap"</span></span> };
        view! {
            <button
                class="switch"
                aria-pressed=move || (shown.get() == index).to_string()
                aria-keyshortcuts=move || ((shown.get() + 1) % count == index).then_some("X")
                on:click=move |_| {
                    is_open.set(false);
                    stage.switch_to(index);
                }
            >
                {name}
                {move || waiting.get().map(badge)}
            </button>
        }
    };
    let jump = move |(name, corners)| {
        let go = move |_| {
            is_open.set(false);
            stage.jump_to(corners);
        };
        view! { <button on:click=go>{name}</button> }
    };
    let is_needed = count > 1 || maps.iter().any(|map| !map.parts.is_empty());
    is_needed.then(|| {
        view! {
            <div class="maps" role="group" aria-label="Maps">
                <button
                    class="go"
                    hidden=move || parts().is_empty()
                    aria-expanded=move || is_open.get().to_string()
                    aria-keyshortcuts=move || if is_open.get() { "G Escape" } else { "G" }
                    on:click=move |_| is_open.update(|is_open| *is_open = !*is_open)
                >
                    "Go to…"
                </button>
                <div class="parts paper" hidden=move || !is_open.get() || parts().is_empty()>
                    {move || parts().into_iter().map(jump).collect_view()}
                </div>
                // These come last, so that they stay in place when the button before them comes and goes.
                {(count > 1).then(|| maps.iter().map(|map| map.name).enumerate().map(switch).collect_view())}
            </div>
        }
    })
}
