//! What is drawn on the land itself: the veil, who holds what, numbers and names.

use engine::screen::{Board, Holding, Point, Space, SpaceId, Tint, View};
use leptos::prelude::*;

use super::{
    Detail, Scene,
    geometry::{Rect, region_path},
    tiles::Tile,
};

/// The heights of a space's number and of its name, from its centre.
const NUMBER_BASELINE: f64 = -36.0;
const NAME_BASELINE: f64 = 47.0;
/// A prominent name is never smaller than this many pixels.
const LEGIBLE: f64 = 10.5;

impl Scene {
    fn draw_spaces<V: IntoView>(self, tile: Tile, draw: impl Fn(Space) -> V) -> Vec<V> {
        let board = self.board.read_value();
        tile.spaces.read_value().iter().filter_map(|id| board.spaces.get(id.0).cloned()).map(draw).collect()
    }
}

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
    view! { <g>{move || holdings.get().into_iter().map(draw).collect_view()}</g> }
}

/// Each area is a path of its own, so that a capture has only that much of the artwork painted again.
#[component]
pub(super) fn Tints(board: StoredValue<Board>, view: Signal<View>) -> impl IntoView {
    let tints = Memo::new(move |_| view.read().tints.clone());
    let draw = move |Tint { space, colour }| view! { <path d=region_path(&board.read_value(), [space]) fill=colour /> };
    view! { <g class="tints"><For each=move || tints.get() key=|&tint| tint children=draw /></g> }
}

#[component]
pub(super) fn Numbers(scene: Scene) -> impl IntoView {
    let legible = Memo::new(move |_| scene.detail.get() >= Detail::Numbers);
    let draw = |Space { id, centre: Point { x, y }, .. }| {
        view! { <text x=x.round() y=(y + NUMBER_BASELINE).round()>{id}</text> }
    };
    view! { <g class="numbers">{scene.lettered(move |tile| legible.get().then(|| scene.draw_spaces(tile, draw)))}</g> }
}

#[component]
pub(super) fn Places(scene: Scene, #[prop(into)] scale: Signal<f64>) -> impl IntoView {
    let all = Memo::new(move |_| scene.detail.get() >= Detail::Places);
    let crowded =
        Memo::new(move |_| if all.get() { Vec::new() } else { crowded(&scene.board.read_value(), scale.get()) });
    let draw = move |Space { id, place, centre: Point { x, y }, prominent, out_of_play, .. }| {
        let place = place.filter(|_| all.get() || prominent && !crowded.read().contains(&id))?;
        Some(view! {
            <text class:prominent=prominent class:left-out=out_of_play x=x.round() y=(y + NAME_BASELINE).round()>
                {place}
            </text>
        })
    };
    view! {
        <g class="places" aria-hidden="true" style=("--legible", move || format!("{:.0}px", LEGIBLE / scale.get()))>
            {scene.lettered(move |tile| scene.draw_spaces(tile, draw))}
        </g>
    }
}

/// The spaces whose prominent names would run into another at this scale.
fn crowded(board: &Board, scale: f64) -> Vec<String> {
    let (height, mut taken, mut crowded) = (LEGIBLE / scale, Vec::<Rect>::new(), Vec::new());
    for Space { id, place, centre: Point { x, y }, .. } in board.spaces.iter().filter(|space| space.prominent) {
        let half = 0.28 * height * place.as_ref().map_or(0, |name| name.chars().count()) as f64;
        let name = Rect { left: x - half, right: x + half, top: y - height, bottom: *y };
        if taken.iter().any(|other| other.overlaps(name)) { crowded.push(id.clone()) } else { taken.push(name) }
    }
    crowded
}
