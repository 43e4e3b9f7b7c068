//! Draws only what is near the screen, a square of the map at a time.

use std::collections::BTreeSet;

use engine::screen::{Point, SpaceId};
use leptos::prelude::*;

use super::{Scene, camera::TILE, geometry::Rect};

/// A column and a row.
type Square = (i32, i32);

impl Scene {
    /// `draw` is given the spaces of each square of the window, in ascending order.
    pub(super) fn tiled<V: IntoView + 'static>(
        self,
        window: Signal<Rect>,
        draw: impl Fn(Vec<SpaceId>) -> V + Copy + Send + 'static,
    ) -> AnyView {
        let tile = move |(column, row): Square| {
            let corner = |more| Point { x: f64::from(column + more) * TILE, y: f64::from(row + more) * TILE };
            let spaces = self.board.read_value().between([0, 1].map(corner));
            (!spaces.is_empty()).then(|| draw(spaces)).into_any()
        };
        steady(move || squares(window.get()), tile)
    }
}

fn squares(window: Rect) -> BTreeSet<Square> {
    let span = |from: f64, to: f64| (from / TILE).round() as i32..(to / TILE).round() as i32;
    let column = |column| span(window.top, window.bottom).map(move |row| (column, row));
    span(window.left, window.right).flat_map(column).collect()
}

/// Draws a set in which nothing changes its place: what comes takes the place of what has gone.
///
/// A plain list of everything in view would be reordered by each pan, and a browser lays moved text out afresh.
pub(super) fn steady<T: Clone + Ord + std::hash::Hash + Send + Sync + 'static>(
    wanted: impl Fn() -> BTreeSet<T> + Send + Sync + 'static,
    draw: impl Fn(T) -> AnyView + Copy + Send + 'static,
) -> AnyView {
    let places = Memo::new(move |before: Option<&Vec<Option<T>>>| {
        let mut wanted = wanted();
        let mut places: Vec<_> = before.into_iter().flatten().map(|held| wanted.take(held.as_ref()?)).collect();
        places.iter_mut().filter(|place| place.is_none()).for_each(|place| *place = wanted.pop_first());
        places.extend(wanted.into_iter().map(Some));
        while places.pop_if(|place| place.is_none()).is_some() {}
        places
    });
    view! { <For each=move || places.get().into_iter().enumerate() key=Clone::clone let((_, held))>{held.map(draw)}</For> }
        .into_any()
}
