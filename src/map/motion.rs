//! Moves and losses, played out over the map by stand-ins that the compositor moves without painting.

use engine::screen::{Board, Motion, Point, SpaceId, Stack, View};
use leptos::prelude::*;

use super::{Rect, Scene, marks::burst};
use crate::pieces::counter;

/// More than this at once, as after a leap through the history, would only be a blur.
const MOST: usize = 60;
/// The side of a stand-in, in map units.
const SIZE: f64 = 70.0;
/// A stack that is drawn more than this many milliseconds after a move has been panned to, and waits for nothing.
const FRESH: f64 = 150.0;

/// All that one change of the view has set going.
#[derive(Clone, Default, PartialEq)]
pub struct Flurry {
    begun: f64,
    motions: Vec<Motion>,
}

pub fn is_welcome() -> bool {
    !window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}

pub fn follow(board: StoredValue<Board>, view: Signal<View>, window: Memo<Rect>) -> Memo<Flurry> {
    let shown = StoredValue::new(None::<View>);
    Memo::new(move |_| {
        let (view, board, window) = (view.read(), board.read_value(), window.get_untracked());
        let kept = is_welcome().then(|| View { stacks: view.stacks.clone(), ..View::default() });
        let earlier = std::mem::replace(&mut *shown.write_value(), kept).filter(|_| is_welcome());
        let mut motions = earlier.map(|earlier| view.motions_since(&earlier, &board)).unwrap_or_default();
        motions.retain(|motion| ends(motion).iter().any(|&space| window.contains(board.centre(space))));
        match motions.len() {
            1..=MOST => Flurry { begun: js_sys::Date::now(), motions },
            _ => Flurry::default(),
        }
    })
}

fn ends(motion: &Motion) -> [SpaceId; 2] {
    match *motion {
        Motion::Moved { from, to, .. } => [from, to],
        Motion::Hit(space) | Motion::Lost(_, space) | Motion::Entered(space) => [space; 2],
    }
}

impl Scene {
    /// Whether all of a stack is still on its way.
    pub(super) fn awaits(self, stack: &Stack) -> bool {
        let flurry = self.flurry.read_untracked();
        let arrivals = flurry.motions.iter().filter(|it| matches!(it, Motion::Moved { to, .. } if *to == stack.space));
        arrivals.count() >= stack.presences.len() && js_sys::Date::now() - flurry.begun < FRESH
    }
}

#[component]
pub(super) fn Ghosts(scene: Scene, bounds: Rect) -> impl IntoView {
    let percent = |share: f64| format!("{:.3}%", 100.0 * share);
    let ghost = move |motion: Motion| {
        let [from, to] = ends(&motion).map(|space| scene.board.read_value().centre(space));
        let from = from.near(to, scene.board.read_value().girth);
        let corner = bounds.share(Point { x: to.x - SIZE / 2.0, y: to.y - SIZE / 2.0 });
        let flash = |path: String| view! { <svg viewBox="-70 -70 140 140"><path d=path /></svg> }.into_any();
        let (class, face) = match motion {
            Motion::Moved { counter: piece, .. } => ("ghost moved", counter(&piece).into_any()),
            Motion::Lost(piece, _) => ("ghost lost", counter(&piece).into_any()),
            Motion::Hit(_) => ("ghost hit", flash(burst())),
            Motion::Entered(_) => ("ghost entered", flash("M-62 0a62 62 0 10124 0a62 62 0 10-124 0z".into())),
        };
        view! {
            <div
                class=class
                style:left=percent(corner.x)
                style:top=percent(corner.y)
                style:width=percent(SIZE / bounds.width())
                style:height=percent(SIZE / bounds.height())
                style=("--from", format!("{} {}", percent((from.x - to.x) / SIZE), percent((from.y - to.y) / SIZE)))
            >
                {face}
            </div>
        }
    };
    // Each flurry has new elements, so that their animations start afresh. A stack's top counter travels on top.
    let flurry = move |flurry: Flurry| flurry.motions.into_iter().rev().map(ghost).collect_view();
    view! {
        <div class="ghosts" aria-hidden="true">
            <For each=move || [scene.flurry.get()] key=|flurry| flurry.begun.to_bits() children=flurry />
        </div>
    }
}
