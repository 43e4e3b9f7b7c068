use leptos::prelude::*;

#[component]
pub fn Calculator(game: &'static str) -> impl IntoView {
    _ = game;
}
