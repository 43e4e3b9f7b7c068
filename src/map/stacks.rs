//! The counters on the map.

use engine::screen::{Counter, Stack};
use leptos::prelude::*;

use super::{Scene, geometry::translation, tiles::Tile};
use crate::pieces::{blank, face, in_words};

/// How many counters show their edges under the top one, and by how much.
const EDGES: usize = 3;
const EDGE: f64 = 4.0;
/// Where the small counters go: beside a stack, and in a space that they have to themselves.
const BESIDE: [(i8, i8); 4] = [(41, 15), (41, -16), (-41, 15), (-41, -16)];
const ALONE: [&[(i8, i8)]; 4] =
    [&[(0, 0)], &[(-21, 0), (21, 0)], &[(-21, -18), (21, -18), (0, 20)], &[(-21, -20), (21, -20), (-21, 20), (21, 20)]];

#[component]
pub(super) fn Stacks(scene: Scene) -> impl IntoView {
    let shown = move |tile: Tile| {
        let (spaces, view) = (tile.spaces.read_value(), scene.view.read());
        view.stacks.iter().filter(|stack| spaces.binary_search(&stack.space).is_ok()).cloned().collect::<Vec<_>>()
    };
    let draw = move |stack: Stack| {
        let board = scene.board.read_value();
        let space = board.spaces.get(stack.space.0)?;
        let labels: Vec<_> = stack.counters.iter().chain(&stack.beside).map(in_words).collect();
        Some(view! {
            <g
                class="stack"
                role="img"
                aria-label=format!("{}: {}", space.id, labels.join("; "))
                data-space=space.id.clone()
                transform=translation(space.centre)
            >
                {pile(&stack.counters, !stack.beside.is_empty())}
                {beside(&stack.beside, stack.counters.is_empty())}
            </g>
        })
    };
    view! { <g>{scene.tiled(move |tile| view! { <For each=move || shown(tile) key=Clone::clone children=draw /> })}</g> }
}

fn pile(counters: &[Counter], make_room: bool) -> Option<impl IntoView + use<>> {
    let (top, under) = counters.split_first()?;
    let under = &under[..under.len().min(EDGES)];
    let rise = EDGE * under.len() as f64 / 2.0;
    let edges = under.iter().enumerate().rev().map(|(index, counter)| blank(counter, EDGE * (index + 1) as f64));
    Some(view! {
        <g transform=format!("translate({} {})", -rise - if make_room { 5.0 } else { 0.0 }, -rise - 1.0)>
            {edges.collect_view()}
            {face(top)}
            {(!under.is_empty()).then(|| badge(counters.len().to_string(), -30, 31))}
        </g>
    })
}

fn beside(counters: &[Counter], alone: bool) -> Option<impl IntoView + use<>> {
    let shown = counters.len().min(BESIDE.len());
    let last = shown.checked_sub(1)?;
    let (places, scale) = if alone { (ALONE[last], 0.64) } else { (&BESIDE[..], 0.48) };
    let draw = |(counter, (x, y)): (&Counter, &(i8, i8))| {
        view! { <g class="small" transform=format!("translate({x} {y}) scale({scale})")>{face(counter)}</g> }
    };
    let more = (counters.len() > shown).then(|| badge(format!("+{}", counters.len() - shown), 36, 38));
    Some((counters.iter().zip(places).map(draw).collect_view(), more))
}

fn badge(text: String, x: i8, y: i8) -> impl IntoView {
    view! {
        <g class="badge">
            <circle cx=x cy=y r="10" />
            <text x=x y=y + 5>{text}</text>
        </g>
    }
}
