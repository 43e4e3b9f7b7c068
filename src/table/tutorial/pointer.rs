//! Rings what the coach speaks of, and keeps it where a finger can reach it.

use std::time::Duration;

use engine::screen::{Point, SpaceId};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::step::{Spot, Step};
use crate::{
    map::Rect,
    table::{session::Session, stage::Stage},
};

const COACHED: &str = "data-coached";
/// In map units.
const RING: f64 = 56.0;
/// In pixels: the least radius of the ring, and the spacing of the places to which it may be brought.
const LEAST_RING: f64 = 26.0;
const SPACING: f64 = 30.0;

#[component]
pub fn Pointer(session: Session, stage: Stage, step: Memo<Step>) -> impl IntoView {
    let ringed = Memo::new(move |_| {
        let Step { target, subject, .. } = step.get();
        [(target, "tap"), (subject, "see")].into_iter().find_map(|spot| match spot {
            (Some(Spot::Space(space)), purpose) => Some((space, purpose)),
            _ => None,
        })
    });
    let on_screen = move |space: SpaceId| {
        stage.camera.pose.get().to_screen(stage.camera.near(session.board.read_value().centre(space)))
    };
    let radius = move || (RING * stage.camera.pose.get().scale).max(LEAST_RING);

    let mark = move || {
        let Some(Step { target, subject, .. }) = step.try_get_untracked() else { return };
        unmark();
        for (spot, purpose) in [(subject, "see"), (target, "tap")] {
            _ = spot.and_then(find).map(|element| element.set_attribute(COACHED, purpose));
        }
    };
    let reveal = move || {
        if let Some((space, _)) = ringed.try_get_untracked().flatten() {
            untrack(|| uncover(stage, on_screen(space), radius()));
        }
        all(&format!(".bar [{COACHED}=tap]")).iter().for_each(scroll_to);
    };
    let settle = move || {
        mark();
        reveal();
    };
    // The bar is drawn by the next frame. The card and the camera follow on timers, which fire in their order.
    let point = move || {
        request_animation_frame(mark);
        set_timeout(move || request_animation_frame(settle), Duration::ZERO);
    };
    Effect::new(move |_| {
        step.track();
        session.prompt.track();
        point();
    });
    let resizing = window_event_listener(ev::resize, move |_| point());
    // The bar may draw its buttons afresh for reasons of its own.
    let clicking = window_event_listener(ev::click, move |_| request_animation_frame(mark));
    on_cleanup(move || {
        resizing.remove();
        clicking.remove();
        unmark();
    });

    move || {
        let (space, purpose) = ringed.get()?;
        let place = move || format!("{:.0}px {:.0}px", on_screen(space).x - radius(), on_screen(space).y - radius());
        Some(view! {
            <div
                class="ring"
                class:glide=move || stage.camera.pose.read().glide
                data-coached=purpose
                style:translate=place
                style:width=move || format!("{:.0}px", 2.0 * radius())
            ></div>
        })
    }
}

fn unmark() {
    for element in all(&format!("[{COACHED}]:not(.ring)")) {
        _ = element.remove_attribute(COACHED);
    }
}

fn find(spot: Spot) -> Option<Element> {
    match spot {
        Spot::Space(_) => None,
        Spot::Element(selector, index) => all(selector).into_iter().nth(index),
        Spot::Option(index) => all(&format!(".bar [data-option='{index}']")).pop(),
    }
}

/// Only a control that is out of sight, so that nothing moves under a finger.
fn scroll_to(control: &Element) {
    let middle = Rect::of(control).centre();
    let on_top = document().element_from_point(middle.x as f32, middle.y as f32);
    if !control.contains(on_top.as_ref().map(AsRef::as_ref)) {
        control.scroll_into_view_with_bool(false);
    }
}

/// Pans a point that is off the stage, or under something that lies on it, to the clear place nearest the middle.
fn uncover(stage: Stage, point: Point, radius: f64) {
    let Some(area) = stage.element.get_untracked().map(|stage| Rect::of(&stage).grown(-radius)) else { return };
    let covers = all(".stage :is(.paper, button), .unfold");
    let covers: Vec<_> = covers.iter().map(Rect::of).filter(|it| it.width() > 0.0).map(|it| it.grown(radius)).collect();
    let is_clear = |point: &Point| area.contains(*point) && !covers.iter().any(|cover| cover.contains(*point));
    if is_clear(&point) {
        return;
    }
    let steps =
        |from: f64, to: f64| (0..).map(move |step| from + f64::from(step) * SPACING).take_while(move |&at| at <= to);
    let places = steps(area.left, area.right).flat_map(|x| steps(area.top, area.bottom).map(move |y| Point { x, y }));
    let middle = area.centre();
    let best = places.filter(is_clear).min_by(|&a, &b| a.distance(middle).total_cmp(&b.distance(middle)));
    stage.camera.bring(point, best.unwrap_or(middle));
}

fn all(selector: &str) -> Vec<Element> {
    let Ok(found) = document().query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.item(index)?.dyn_into().ok()).collect()
}
