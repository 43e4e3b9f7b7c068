//! The numbers and names of a grid's spaces. Only the squares of the map that are near the screen have them.

use engine::screen::{Atlas, Point, Space};
use leptos::prelude::*;
use maud::{Markup, html};

use super::{Detail, Rect, Scene, camera::TILE, layer::layer};

/// The heights of a space's number and of its name, from its centre.
const NUMBER_BASELINE: f64 = -36.0;
const NAME_BASELINE: f64 = 47.0;
/// Where hexes stand on a point the rows interlock, and a number so high would run into the names of the row above.
const NUMBER_UNDER_A_POINT: f64 = -27.0;
/// A prominent name is never smaller than this many pixels.
const LEGIBLE: f64 = 10.5;
/// Its size in map units until then, and the share of that which lies above the baseline.
const PROMINENT: f64 = 18.0;
const ASCENT: f64 = 0.75;

#[component]
pub(super) fn Numbers(scene: Scene, lettered: Memo<Rect>) -> impl IntoView {
    let legible = Memo::new(move |_| scene.detail.get() >= Detail::Numbers);
    view! { <g class="numbers">{move || legible.get().then(|| tiled(scene, lettered, numbers))}</g> }
}

#[component]
pub(super) fn Places(scene: Scene, lettered: Memo<Rect>, scale: RwSignal<f64>) -> impl IntoView {
    let all = Memo::new(move |_| scene.detail.get() >= Detail::Places);
    let prominent: Vec<_> = scene.board.read_value().spaces.iter().filter(|space| space.prominent).cloned().collect();
    // A name that is enlarged grows downward, away from its own counters.
    let drop = move || format!("translate(0 {:.0})", ASCENT * (LEGIBLE / scale.get() - PROMINENT).max(0.0));
    let drop = move || (!all.get()).then(drop);
    let names = move || match all.get() {
        true => tiled(scene, lettered, names),
        false => view! { <g inner_html=names_of(uncrowded(&prominent, scale.get())).0 /> }.into_any(),
    };
    view! {
        <g class="places" aria-hidden="true" transform=drop style=("--legible", move || format!("{:.0}px", LEGIBLE / scale.get()))>
            {names}
        </g>
    }
}

fn tiled(scene: Scene, lettered: Memo<Rect>, draw: fn(&Atlas, Rect) -> Markup) -> AnyView {
    layer(move |layer| {
        let (Rect { left, top, right, bottom }, board) = (lettered.get(), scene.board.read_value());
        let span = |from: f64, to: f64| (from / TILE).round() as i32..(to / TILE).round() as i32;
        let squares = span(left, right).flat_map(|column| span(top, bottom).map(move |row| ((column, row), &())));
        layer.show(squares, |&(column, row), ()| {
            let (left, top) = (f64::from(column) * TILE, f64::from(row) * TILE);
            html! { g { (draw(&board, Rect { left, top, right: left + TILE, bottom: top + TILE })) } }
        });
    })
}

fn spaces_in(board: &Atlas, Rect { left, top, right, bottom }: Rect) -> impl Iterator<Item = &Space> {
    let corners = [Point { x: left, y: top }, Point { x: right, y: bottom }];
    board.between(corners).into_iter().filter_map(|id| board.spaces.get(id.0))
}

pub(super) fn numbers(board: &Atlas, part: Rect) -> Markup {
    let has_point = board.outline.iter().any(|corner| corner.x.abs() < 1.0);
    let baseline = if has_point { NUMBER_UNDER_A_POINT } else { NUMBER_BASELINE };
    let insets: Vec<_> = board.maps.iter().filter_map(|map| Rect::around(map.inset?)).collect();
    let is_printed = |space: &&Space| !insets.iter().any(|inset| inset.contains(space.centre));
    html! {
        @for Space { id, centre, .. } in spaces_in(board, part).filter(is_printed) {
            text x=(centre.x.round()) y=((centre.y + baseline).round()) { (id) }
        }
    }
}

pub(super) fn names(board: &Atlas, part: Rect) -> Markup {
    names_of(spaces_in(board, part))
}

fn names_of<'a>(spaces: impl IntoIterator<Item = &'a Space>) -> Markup {
    html! {
        @for Space { place, centre, prominent, out_of_play, .. } in spaces {
            @if let Some(place) = place {
                text.prominent[*prominent].left-out[*out_of_play] x=(centre.x.round()) y=((centre.y + NAME_BASELINE).round()) {
                    (place)
                }
            }
        }
    }
}

/// Leaves out each name that would run into an earlier one at this scale.
fn uncrowded(spaces: &[Space], scale: f64) -> Vec<&Space> {
    let (height, mut taken) = (LEGIBLE / scale, Vec::<Rect>::new());
    let has_room = |Space { place, centre: Point { x, y }, .. }: &&Space| {
        let half = 0.28 * height * place.as_ref().map_or(0, |name| name.chars().count()) as f64;
        let name = Rect { left: x - half, right: x + half, top: y - height, bottom: *y };
        taken.iter().all(|other| !other.overlaps(name)).then(|| taken.push(name)).is_some()
    };
    spaces.iter().filter(has_room).collect()
}
