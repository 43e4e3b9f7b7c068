//! Draws over the artwork wherever the game's own map differs from it.

use leptos::prelude::*;

use super::Scene;

#[component]
pub(super) fn Corrections(scene: Scene) -> impl IntoView {
    _ = scene;
}
