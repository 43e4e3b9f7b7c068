//! The whole map in small, with a frame around what is in view.

use std::{collections::BTreeMap, fmt::Write};

use engine::screen::{Atlas, Holding, Point, View};
use leptos::{html::Div, prelude::*};
use web_sys::PointerEvent;

use super::{Camera, Rect, geometry::region_path, ground::Tints, touch::position};

/// A stack is this share of the map's width, or less on a very wide one.
const DOT: f64 = 0.022;
/// On a vast map it is no more than this many units, so that a front stays a line.
const VAST_DOT: f64 = 150.0;

/// `clear` is the part of the screen in which the map is seen. The keys move the view by its cursor.
#[component]
pub fn Overview(
    board: StoredValue<Atlas>,
    #[prop(into)] view: Signal<View>,
    camera: Camera,
    clear: impl Fn() -> Rect + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let (bounds, element) = (camera.bounds(), NodeRef::<Div>::new());
    let steer = move |event: PointerEvent| {
        if let Some(element) = element.get_untracked().filter(|_| event.buttons() == 1) {
            _ = element.set_pointer_capture(event.pointer_id());
            camera.place(bounds.at(Rect::of(&element).share(position(&event))), clear().centre());
        }
    };
    let artwork = board.read_value().maps.get(camera.map.get_untracked()).map(|map| map.artwork);
    let girth = board.read_value().girth;
    let seen = Memo::new(move |_| {
        let seen = camera.under(clear());
        seen.shifted(girth.map_or(0.0, |girth| -((seen.left - bounds.left) / girth).floor() * girth))
    });
    // On a map that wraps, what runs off one side comes in at the other.
    let frame = move |east: f64| {
        let percent = move |side: fn(Rect, Rect) -> f64| {
            move || format!("{:.2}%", 100.0 * side(seen.get().shifted(east), bounds))
        };
        view! {
            <div
                class="frame"
                style:left=percent(|frame, map| (frame.left - map.left) / map.width())
                style:top=percent(|frame, map| (frame.top - map.top) / map.height())
                style:width=percent(|frame, map| frame.width() / map.width())
                style:height=percent(|frame, map| frame.height() / map.height())
            ></div>
        }
    };

    let holdings = Memo::new(move |_| view.read().holdings.clone());
    let held = move |it: Holding| {
        view! { <path class="held" d=region_path(&board.read_value(), it.spaces) fill=it.livery.fill /> }
    };
    let land = view! { <For each=move || holdings.get() key=Clone::clone children=held /> };
    let armies = move || {
        let (board, mut dots) = (board.read_value(), BTreeMap::<_, String>::new());
        let side =
            (DOT * bounds.width().min(bounds.height() * 1.2)).min(if board.is_vast() { VAST_DOT } else { f64::MAX });
        for (stack, top) in view.read().stacks.iter().filter_map(|stack| Some((stack, stack.counters.first()?))) {
            let Point { x, y } = board.centre(stack.space);
            let (x, y) = (x - side / 2.0, y - side / 2.0);
            _ = write!(dots.entry(top.livery.fill).or_default(), "M{x:.0} {y:.0}h{side:.0}v{side:.0}h-{side:.0}z");
        }
        dots.into_iter().map(|(fill, path)| view! { <path class="armies" d=path fill=fill /> }).collect_view()
    };
    view! {
        <div
            class="overview printed"
            class:wide={bounds.width() > 1.6 * bounds.height()}
            role="img"
            aria-label="The whole board, with the part in view framed"
            node_ref=element
            style:aspect-ratio=format!("{} / {}", bounds.width(), bounds.height())
            on:pointerdown=steer
            on:pointermove=steer
        >
            <img src=artwork alt="" draggable="false" />
            <svg viewBox=bounds.view_box()><Tints board view /><g>{land}</g><g>{armies}</g></svg>
            {frame(0.0)}
            {girth.map(|girth| frame(-girth))}
        </div>
    }
}
