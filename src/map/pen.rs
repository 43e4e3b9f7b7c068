//! The ink of a stroke that is being drawn.

use engine::screen::{Point, Stroke};
use leptos::prelude::*;

use super::{Camera, geometry::points};

/// What is drawn so far, in map units. It is empty while the pen is up.
#[derive(Clone, Copy, Default)]
pub struct Pen(RwSignal<Vec<Point>>);

impl Pen {
    pub fn draw(self, from: Point, to: Point) {
        self.0.update(|ink| ink.extend(ink.is_empty().then_some(from).into_iter().chain([to])));
    }

    pub fn lift(self) -> Vec<Point> {
        self.0.try_maybe_update(|ink| (!ink.is_empty(), std::mem::take(ink))).unwrap_or_default()
    }
}

/// It lies on the screen and not on the map, so it has one width at every zoom, and has nothing else painted again.
#[component]
pub(super) fn Ink(pen: Pen, camera: Camera, stroke: Memo<Option<Stroke>>) -> impl IntoView {
    let is_down = Memo::new(move |_| !pen.0.read().is_empty());
    let path = Memo::new(move |_| {
        let pose = camera.pose.get();
        let line = points(pen.0.read().iter().map(|&point| pose.to_screen(point)));
        match stroke.get() {
            _ if line.is_empty() => line,
            Some(Stroke::Lasso) => format!("M{line}Z"),
            _ => format!("M{line}"),
        }
    });
    view! {
        <Show when=move || is_down.get()>
            <svg class="ink" class:lasso=move || stroke.get() == Some(Stroke::Lasso) aria-hidden="true">
                <path class="casing" d=path />
                <path d=path />
            </svg>
        </Show>
    }
}
