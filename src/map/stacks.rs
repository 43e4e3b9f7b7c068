//! The counters on the map.

use engine::screen::{Atlas, Counter, Stack};
use leptos::prelude::*;
use maud::{Markup, html};

use super::{
    Detail, Scene,
    geometry::translation,
    layer::layer,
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
    let detail = Memo::new(move |_| scene.detail.get().min(Detail::Counters));
    let in_view = move |detail| {
        layer(move |layer| {
            let (board, view, window) = (scene.board.read_value(), scene.view.read(), scene.window.get());
            let stacks = view.stacks.iter().filter(|stack| window.contains(board.centre(stack.space)));
            layer.show(stacks.map(|stack| (stack.space, stack)), |&space, shown| {
                stack(&board, shown, detail, scene.flurry.read_untracked().awaits(space))
            });
        })
    };
    move || match detail.get() {
        Detail::Masses => view! { <Armies scene /> }.into_any(),
        detail => in_view(detail),
    }
}

pub(super) fn stack(board: &Atlas, stack: &Stack, detail: Detail, is_awaited: bool) -> Markup {
    let Some(space) = board.spaces.get(stack.space.0) else { return html! { g {} } };
    let labels: Vec<_> = stack.pieces().map(in_words).collect();
    html! {
        g.stack.awaited[is_awaited] role="img" aria-label={ (space.id) ": " (labels.join("; ")) }
            data-space=(space.id) transform=(translation(space.centre))
        {
            @match (space.slots.is_empty(), detail == Detail::Overview) {
                (false, true) => (headcount(stack).unwrap_or_default()),
                (false, false) => (spread(stack, &space.slots)),
                (true, true) => (block(stack).unwrap_or_default()),
                (true, false) => {
                    (pile(&stack.counters, !stack.beside.is_empty()).unwrap_or_default())
                    (beside(&stack.beside, stack.counters.is_empty()).unwrap_or_default())
                }
            }
        }
    }
}

/// A stack from afar: whose it is and how deep. Aircraft and markers on their own make a disc.
fn block(stack: &Stack) -> Option<Markup> {
    let livery = stack.pieces().next()?.livery;
    let (half, rounding) = if stack.counters.is_empty() { (34, 34) } else { (37, 7) };
    let corners = (0..stack.counters.len().clamp(1, 3) as i32).rev().map(|depth| 8 * depth - half);
    Some(html! {
        g.afar {
            @for corner in corners {
                rect x=(corner) y=(corner) width=(2 * half) height=(2 * half) rx=(rounding) fill=(livery.fill) {}
            }
            text y="15" fill=(livery.ink) { (livery.tag) }
            @if stack.pieces().all(|counter| counter.spent) { path.done d="M8-38h30v30z" {} }
            @if stack.pieces().any(|counter| counter.unsupplied) { path.cut-off d="M-36-62l26 46h-52z" {} }
        }
    })
}

fn pile(counters: &[Counter], make_room: bool) -> Option<Markup> {
    let (top, under) = counters.split_first()?;
    let under = &under[..under.len().min(EDGES)];
    let rise = EDGE * under.len() as f64 / 2.0;
    Some(html! {
        g transform={ "translate(" (-rise - if make_room { 5.0 } else { 0.0 }) " " (-rise - 1.0) ")" } {
            @for (index, counter) in under.iter().enumerate().rev() { (blank(counter, EDGE * (index + 1) as f64)) }
            (face(top))
            @if !under.is_empty() { (badge(&counters.len().to_string(), -30, 31)) }
        }
    })
}

fn beside(counters: &[Counter], alone: bool) -> Option<Markup> {
    let shown = counters.len().min(BESIDE.len());
    let last = shown.checked_sub(1)?;
    let (places, scale) = if alone { (ALONE[last], 0.64) } else { (&BESIDE[..], 0.48) };
    Some(html! {
        @for (counter, (x, y)) in counters.iter().zip(places) {
            g.small transform=(format!("translate({x} {y}) scale({scale})")) { (face(counter)) }
        }
        @if counters.len() > shown { (badge(&format!("+{}", counters.len() - shown), 36, 38)) }
    })
}

pub(super) fn badge(text: &str, x: i8, y: i8) -> Markup {
    html! {
        g.badge {
            circle cx=(x) cy=(y) r="10" {}
            text x=(x) y=(y + 5) { (text) }
        }
    }
}
