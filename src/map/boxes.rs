//! Holding boxes, such as those of a sea zone. A box's pieces are the stack of its space.

use engine::screen::{Livery, MapBox};
use leptos::prelude::*;

use super::{Scene, geometry::translation};

/// From one holder's tag to the next.
const TAG_PITCH: f64 = 34.0;

#[component]
pub(super) fn Boxes(scene: Scene) -> impl IntoView {
    let boxes = Memo::new(move |_| scene.view.read().boxes.clone());
    let draw = move |MapBox { space, label, held_by }| {
        let board = scene.board.read_value();
        let space = board.spaces.get(space.0)?;
        let holders = held_by.iter().map(|holder| holder.name).collect::<Vec<_>>().join(", ");
        let spoken = if holders.is_empty() { label.clone() } else { format!("{label}, held by {holders}") };
        let first = -TAG_PITCH * (held_by.len() as f64 - 1.0) / 2.0;
        let tags = held_by.iter().enumerate().map(|(index, &holder)| tag(holder, first + TAG_PITCH * index as f64));
        Some(view! {
            <g class="map-box" role="img" aria-label=spoken data-space=space.id.clone() transform=translation(space.centre)>
                <rect class="frame" x="-58" y="-48" width="116" height="96" rx="10" />
                {held_by.first().map(|holder| view! {
                    <rect class="held" x="-58" y="-48" width="116" height="96" rx="10" fill=holder.fill stroke=holder.fill />
                })}
                <text class="label" y="68">{label}</text>
                {tags.collect_view()}
            </g>
        })
    };
    view! { <g><For each=move || boxes.get() key=Clone::clone children=draw /></g> }
}

fn tag(holder: Livery, x: f64) -> impl IntoView {
    view! {
        <rect class="card" x=x - 16.0 y="-64" width="32" height="22" rx="4" fill=holder.fill />
        <text class="holder" x=x y="-47" fill=holder.ink>{holder.tag}</text>
    }
}
