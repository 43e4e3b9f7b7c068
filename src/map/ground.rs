//! What is drawn on the land itself: the veil, and who holds what.

use engine::screen::{Atlas, Holding, SpaceId, Tint, View};
use leptos::prelude::*;

use super::{Scene, geometry::region_path};

#[component]
pub(super) fn Veil(scene: Scene) -> impl IntoView {
    let board = scene.board.read_value();
    let left_out = board.spaces.iter().enumerate().filter(|(_, space)| space.out_of_play);
    view! { <path class="veil" d=region_path(&board, left_out.map(|(index, _)| SpaceId(index))) /> }
}

#[component]
pub(super) fn Holdings(scene: Scene) -> impl IntoView {
    let holdings = Memo::new(move |_| scene.view.read().holdings.clone());
    let draw = move |Holding { livery, spaces }| {
        let outline = region_path(&scene.board.read_value(), spaces);
        view! { <path class="holding" d=outline fill=livery.fill stroke=livery.fill /> }
    };
    view! { <g><For each=move || holdings.get() key=Clone::clone children=draw /></g> }
}

/// Each area is a path of its own, so that a capture has only that much of the artwork painted again.
#[component]
pub(super) fn Tints(board: StoredValue<Atlas>, view: Signal<View>) -> impl IntoView {
    let tints = Memo::new(move |_| view.read().tints.clone());
    let draw = move |Tint { space, colour }| view! { <path d=region_path(&board.read_value(), [space]) fill=colour /> };
    view! { <g class="tints"><For each=move || tints.get() key=|&tint| tint children=draw /></g> }
}
