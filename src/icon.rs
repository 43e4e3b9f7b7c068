//! Line drawings for buttons, on a grid of 24.

use leptos::prelude::*;

pub const BACK: &str = "M15 5l-7 7 7 7";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const FIT: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub const FOLD: &str = "M6 9l6 6 6-6";
pub const INSPECT: &str = "M12 3a9 9 0 100 18 9 9 0 000-18M12 11v6M12 7.4v.2";
pub const MINUS: &str = "M5 12h14";
pub const PLUS: &str = "M5 12h14M12 5v14";
pub const REDO: &str = "M16 4l4 5-4 5M20 9H10a5.5 5.5 0 000 11h4";
pub const UNDO: &str = "M8 4L4 9l4 5M4 9h10a5.5 5.5 0 010 11h-4";
pub const UNFOLD: &str = "M6 15l6-6 6 6";

pub fn icon(path: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}

pub fn icon_button(path: &'static str, label: &'static str, press: impl Fn() + 'static) -> impl IntoView {
    view! { <button class="square" aria-label=label title=label on:click=move |_| press()>{icon(path)}</button> }
}
