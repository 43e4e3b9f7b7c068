//! The counters of an area, side by side.

use engine::screen::{Counter, Livery, Point, Stack};
use maud::{Markup, html};

use super::{
    geometry::translation,
    slots::{HALF_BLOCK, Laying},
    stacks::badge,
};
use crate::pieces::{blank, face};

/// Where markers lie that have to share a slot.
const QUARTERS: [(f64, f64); 4] = [(-15.0, -15.0), (15.0, 15.0), (15.0, -15.0), (-15.0, 15.0)];

pub(super) fn spread(stack: &Stack, slots: &[Point]) -> Markup {
    let laying = Laying::of(slots, Some(stack));
    // Damage must be read, so it is the last to be made small.
    let mut markers = stack.beside.clone();
    markers.sort_by_key(|marker| !marker.reduced);
    html! {
        @for (Point { x, y }, sharing) in dealt(&laying.beside, &markers) {
            @for (marker, (right, down)) in sharing.iter().zip(QUARTERS) {
                @let place = match sharing.len() {
                    1 => format!("translate({x} {y}) scale({})", if marker.reduced { 0.96 } else { 0.84 }),
                    _ => format!("translate({} {}) scale(0.52)", x + right, y + down),
                };
                g.marker transform=(place) { (face(marker)) }
            }
        }
        @for (at, pile) in dealt(&laying.counters, &stack.counters) {
            g transform=(translation(at)) {
                @if let Some(next) = pile.get(1) { (blank(next, 5.0)) }
                @if let Some(top) = pile.first() { (face(top)) }
                @if pile.len() > 1 {
                    g transform="translate(28 24) scale(1.6)" { (badge(&format!("+{}", pile.len() - 1), 0, 0)) }
                }
            }
        }
    }
}

/// One to each place, and all that are left to the last.
fn dealt<'a>(places: &'a [Point], pieces: &'a [Counter]) -> impl Iterator<Item = (Point, &'a [Counter])> {
    let share = move |index: usize| if index + 1 == places.len() { &pieces[index..] } else { &pieces[index..=index] };
    places.iter().enumerate().map(move |(index, &at)| (at, share(index)))
}

/// An area from afar: how many units it holds, in the colours of the nation with most. Any other nation shows as an edge.
pub(super) fn headcount(stack: &Stack) -> Option<Markup> {
    let amounts = || stack.counters.iter().zip(&stack.presences).map(|(counter, it)| (counter.livery, it.amount));
    let share = |livery: &Livery| amounts().filter(|it| it.0 == *livery).map(|it| it.1).sum::<u32>();
    let top = stack.counters.iter().rev().map(|counter| counter.livery).max_by_key(share)?;
    let other = stack.counters.iter().map(|counter| counter.livery).rfind(|&livery| livery != top);
    let count: u32 = amounts().map(|it| it.1).sum();
    let card = |livery: Livery, shift: f64| {
        let (corner, side) = (shift - HALF_BLOCK, 2.0 * HALF_BLOCK);
        html! { rect x=(corner) y=(corner) width=(side) height=(side) rx="12" fill=(livery.fill) {} }
    };
    Some(html! {
        g.afar.headcount {
            @if let Some(other) = other { (card(other, 22.0)) }
            (card(top, 0.0))
            text.whose y="-22" fill=(top.ink) { (top.tag) }
            text y="42" fill=(top.ink) { (count) }
        }
    })
}
