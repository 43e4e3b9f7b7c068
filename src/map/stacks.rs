//! The counters on the map.

use engine::screen::{Counter, SpaceId, Stack};
use leptos::{either::EitherOf4, prelude::*};

use super::{
    Detail, Scene,
    geometry::translation,
    masses::Armies,
    spread::{headcount, spread},
};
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
    let is_small = Memo::new(move |_| scene.detail.get() == Detail::Overview);
    let draw = move |stack: Stack| {
        let board = scene.board.read_value();
        let space = board.spaces.get(stack.space.0)?;
        let labels: Vec<_> = stack.pieces().map(in_words).collect();
        let (label, is_awaited) =
            (format!("{}: {}", space.id, labels.join("; ")), scene.flurry.read_untracked().awaits(stack.space));
        let slots = space.slots.clone();
        let pieces = move || match (slots.is_empty(), is_small.get()) {
            (false, true) => EitherOf4::A(headcount(&stack)),
            (false, false) => EitherOf4::B(spread(&stack, &slots)),
            (true, true) => EitherOf4::C(block(&stack)),
            (true, false) => EitherOf4::D((
                pile(&stack.counters, !stack.beside.is_empty()),
                beside(&stack.beside, stack.counters.is_empty()),
            )),
        };
        Some(view! {
            <g
                class=if is_awaited { "stack awaited" } else { "stack" }
                role="img"
                aria-label=label
                data-space=space.id.clone()
                transform=translation(space.centre)
            >
                {pieces}
            </g>
        })
    };
    // An action changes few tiles, and the others copy nothing.
    let tile = move |spaces: Vec<SpaceId>| {
        let shown = Memo::new_owning(move |shown: Option<Vec<Stack>>| {
            let view = scene.view.read();
            let stacks = || spaces.iter().filter_map(|&space| view.stack_in(space));
            shown
                .filter(|shown| stacks().eq(shown))
                .map_or_else(|| (stacks().cloned().collect(), true), |it| (it, false))
        });
        view! { <For each=move || shown.get() key=Clone::clone children=draw /> }
    };
    let is_massed = scene.is_massed();
    let stacks =
        move || if is_massed.get() { view! { <Armies scene /> }.into_any() } else { scene.tiled(scene.window, tile) };
    view! { <g>{stacks}</g> }
}

/// A stack from afar: whose it is and how deep. Aircraft and markers on their own make a disc.
fn block(stack: &Stack) -> Option<impl IntoView + use<>> {
    let livery = stack.pieces().next()?.livery;
    let (half, rounding) = if stack.counters.is_empty() { (34, 34) } else { (37, 7) };
    let card = |shift: i32| {
        view! { <rect x=shift - half y=shift - half width=2 * half height=2 * half rx=rounding fill=livery.fill /> }
    };
    let is_spent = stack.pieces().all(|counter| counter.spent);
    let is_cut_off = stack.pieces().any(|counter| counter.unsupplied);
    Some(view! {
        <g class="afar">
            {(0..stack.counters.len().clamp(1, 3) as i32).rev().map(|depth| card(8 * depth)).collect_view()}
            <text y="15" fill=livery.ink>{livery.tag}</text>
            {is_spent.then(|| view! { <path class="done" d="M8-38h30v30z" /> })}
            {is_cut_off.then(|| view! { <path class="cut-off" d="M-36-62l26 46h-52z" /> })}
        </g>
    })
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

pub(super) fn badge(text: String, x: i8, y: i8) -> impl IntoView {
    view! {
        <g class="badge">
            <circle cx=x cy=y r="10" />
            <text x=x y=y + 5>{text}</text>
        </g>
    }
}
