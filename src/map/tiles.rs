//! Draws only what is near the screen, a square of the map at a time.
//!
//! One list of everything in view would be reordered by each pan, and a browser lays moved text out afresh.

use std::collections::BTreeMap;

use engine::screen::{Board, Point, SpaceId};
use leptos::prelude::*;

use super::{Scene, camera::TILE, geometry::Rect};

#[derive(Clone, Copy)]
pub struct Tile {
    /// In ascending order.
    pub spaces: StoredValue<Vec<SpaceId>>,
    in_view: Memo<bool>,
    is_lettered: Memo<bool>,
}

/// `lettered` is the window for text on the ground, which may lag behind the other.
pub fn cut(board: &Board, window: Signal<Rect>, lettered: Signal<Rect>) -> Vec<Tile> {
    let index = |at: f64| (at / TILE).floor() as i32;
    let mut squares = BTreeMap::<_, Vec<_>>::new();
    for (id, space) in board.spaces.iter().enumerate() {
        squares.entry((index(space.centre.x), index(space.centre.y))).or_default().push(SpaceId(id));
    }
    let tile = |((column, row), spaces): ((i32, i32), _)| {
        let middle = Point { x: (f64::from(column) + 0.5) * TILE, y: (f64::from(row) + 0.5) * TILE };
        let [in_view, is_lettered] = [window, lettered].map(|it| Memo::new(move |_| it.read().contains(middle)));
        Tile { spaces: StoredValue::new(spaces), in_view, is_lettered }
    };
    squares.into_iter().map(tile).collect()
}

impl Scene {
    pub(super) fn tiled<V: IntoView + 'static>(self, draw: impl Fn(Tile) -> V + Copy + Send + 'static) -> AnyView {
        let when_in_view = |&tile: &Tile| move || tile.in_view.get().then(|| draw(tile));
        self.tiles.read_value().iter().map(when_in_view).collect_view().into_any()
    }

    pub(super) fn lettered<V: IntoView + 'static>(self, draw: impl Fn(Tile) -> V + Copy + Send + 'static) -> AnyView {
        let when_lettered = |&tile: &Tile| move || tile.is_lettered.get().then(|| draw(tile));
        self.tiles.read_value().iter().map(when_lettered).collect_view().into_any()
    }
}
