use leptos::prelude::*;

use super::{session::Session, stage::Stage};
use crate::icon::{self, icon, icon_button};

const ZOOM_STEP: f64 = 1.4;

/// The buttons that float over the map.
#[component]
pub fn Tools(session: Session, stage: Stage) -> impl IntoView {
    let inspecting = session.inspecting;
    view! {
        <div class="tools">
            {icon_button(icon::PLUS, "Zoom in", move || stage.zoom(ZOOM_STEP))}
            {icon_button(icon::MINUS, "Zoom out", move || stage.zoom(ZOOM_STEP.recip()))}
            {icon_button(icon::FIT, "Show the whole front", move || stage.fit())}
            <button
                class="square"
                aria-label="Inspect"
                title="Inspect: taps look, and give no order"
                aria-pressed=move || inspecting.get().to_string()
                on:click=move |_| inspecting.update(|on| *on = !*on)
            >
                {icon(icon::INSPECT)}
            </button>
        </div>
    }
}
