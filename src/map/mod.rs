//! The map, what lies on it, and the gestures that move it.
//!
//! The map is laid out at one scale and moved by a CSS transform, which costs no painting. It is laid out afresh only
//! when a zoom has come to rest.

mod arrows;
mod artwork;
mod boxes;
mod camera;
mod corrections;
mod geometry;
mod gesture;
mod ground;
mod marks;
mod stacks;
mod tiles;
mod timer;

use std::time::Duration;

use engine::screen::{ArrowKind, Board, Point, Prompt, SpaceId, View};
use leptos::{html::Div, prelude::*};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use self::{
    arrows::Arrows,
    boxes::Boxes,
    corrections::Corrections,
    gesture::{Drag, Gesture},
    ground::{Holdings, Numbers, Places, Veil},
    marks::{MarkLabels, Marks},
    stacks::Stacks,
    tiles::Tile,
    timer::Timer,
};
pub use self::{
    artwork::Artwork,
    camera::Camera,
    geometry::{Rect, centre, distance},
    marks::mark_key,
};

const LONG_PRESS: Duration = Duration::from_millis(500);
const ZOOM_AT_REST: Duration = Duration::from_millis(120);

/// What every layer draws from.
#[derive(Clone, Copy)]
struct Scene {
    board: StoredValue<Board>,
    view: Signal<View>,
    prompt: Signal<Option<Prompt>>,
    tiles: StoredValue<Vec<Tile>>,
    detail: Memo<Detail>,
}

/// How much is large enough to read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    Overview,
    Counters,
    Places,
    Numbers,
}

impl Detail {
    fn at(scale: f64) -> Self {
        match scale {
            ..0.28 => Self::Overview,
            ..0.48 => Self::Counters,
            ..0.6 => Self::Places,
            _ => Self::Numbers,
        }
    }
}

#[component]
pub fn Map(
    artwork: Artwork,
    board: StoredValue<Board>,
    #[prop(into)] view: Signal<View>,
    #[prop(into)] prompt: Signal<Option<Prompt>>,
    camera: Camera,
    tap: impl Fn(SpaceId) + Copy + 'static,
    inspect: impl Fn(SpaceId) + Copy + 'static,
) -> impl IntoView {
    let Camera { pose, bounds, .. } = camera;
    let scale = Memo::new(move |_| pose.read().scale);
    let detail = Memo::new(move |_| Detail::at(scale.get()));
    let tiles = StoredValue::new(tiles::cut(&board.read_value(), Memo::new(move |_| camera.window())));
    let scene = Scene { board, view, prompt, tiles, detail };

    let laid_out = RwSignal::new(scale.get_untracked());
    let resting = Timer::new();
    Effect::watch(move || scale.get(), move |&to, _, _| resting.start(ZOOM_AT_REST, move || laid_out.set(to)), false);
    let transform = move || {
        let (corner, stretch) = (Point { x: bounds.left, y: bounds.top }, scale.get() / laid_out.get());
        // Whole pixels keep the lettering sharp.
        let Point { x, y } = pose.get().to_screen(corner);
        format!("translate({x:.0}px, {y:.0}px) scale({stretch})")
    };

    // Measured on the page, so that a tap is true even while the camera glides.
    let world = NodeRef::<Div>::new();
    let space_at = move |at: Point| {
        let shown = Rect::of(&*world.get_untracked()?);
        let scale = shown.width() / bounds.width();
        let point = Point { x: bounds.left + (at.x - shown.left) / scale, y: bounds.top + (at.y - shown.top) / scale };
        board.read_value().space_at(point)
    };
    let inspect_at = move |at: Option<Point>| at.and_then(space_at).into_iter().for_each(inspect);

    let gesture = StoredValue::new(Gesture::default());
    let holding = Timer::new();
    let press = move |event: PointerEvent| {
        if event.button() == 0 {
            _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
            gesture.write_value().press(event.pointer_id(), position(&event), event.is_primary());
            // A mouse has its other button, and a slow click must still be a click.
            if event.pointer_type() != "mouse" {
                holding.start(LONG_PRESS, move || inspect_at(gesture.write_value().hold()));
            }
        }
    };
    let slide = move |event: PointerEvent| {
        if let Some(Drag { from, to, factor }) = gesture.write_value().slide(event.pointer_id(), position(&event)) {
            camera.drag(from, to, factor);
        }
    };
    let release = move |event: PointerEvent| {
        let tapped = gesture.write_value().release(event.pointer_id());
        tapped.and_then(space_at).into_iter().for_each(tap);
    };
    let menu = move |event: MouseEvent| {
        event.prevent_default();
        gesture.write_value().hold();
        inspect_at(Some(position(&event)));
    };
    let wheel = move |event: WheelEvent| {
        event.prevent_default();
        camera.drag(position(&event), position(&event), wheel_factor(&event));
    };

    let view_box = format!("{} {} {} {}", bounds.left, bounds.top, bounds.width(), bounds.height());
    let pixels = move |units: f64| move || format!("{}px", units * laid_out.get());
    view! {
        <div
            class="map"
            role="group"
            aria-label="Map"
            on:pointerdown=press
            on:pointermove=slide
            on:pointerup=release
            on:pointercancel=move |event| _ = gesture.write_value().release(event.pointer_id())
            // The click that follows a touch would land on whatever the tap has put under the finger.
            on:touchend=|event| if event.cancelable() { event.prevent_default() }
            on:contextmenu=menu
            on:wheel=wheel
        >
            <div
                class="world"
                class:glide=move || pose.read().glide
                class:overview=move || detail.get() == Detail::Overview
                node_ref=world
                style:width=pixels(bounds.width())
                style:height=pixels(bounds.height())
                style:transform=transform
            >
                <div class="artwork" aria-hidden="true" inner_html=artwork.svg></div>
                <svg viewBox=view_box.clone() aria-hidden="true">
                    <Corrections scene />
                    <Veil scene />
                    <Numbers scene />
                </svg>
                <svg class="play" viewBox=view_box>
                    <Holdings scene />
                    <Boxes scene />
                    <Marks scene />
                    <Arrows scene of=ArrowKind::Voyage />
                    <Arrows scene of=ArrowKind::Flight />
                    <Stacks scene />
                    <Places scene scale=laid_out />
                    <Arrows scene of=ArrowKind::Attack />
                    <MarkLabels scene />
                </svg>
            </div>
        </div>
    }
}

fn position(event: &MouseEvent) -> Point {
    Point { x: event.client_x().into(), y: event.client_y().into() }
}

fn wheel_factor(event: &WheelEvent) -> f64 {
    let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
    // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
    let rate = if event.ctrl_key() { 0.01 } else { 0.002 };
    (-pixels * rate).clamp(-0.5, 0.5).exp()
}
