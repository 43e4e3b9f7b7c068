//! The map, what lies on it, and the gestures that move it.
//!
//! The map is laid out at one scale and moved by a CSS transform, which costs no painting. It is laid out afresh only
//! when a zoom has come to rest, or has drawn far back.

mod accents;
mod areas;
mod arrows;
mod artwork;
mod boxes;
mod camera;
mod corrections;
mod geometry;
mod gesture;
mod ground;
mod lap;
mod layer;
mod lettering;
mod marks;
mod masses;
mod motion;
mod overlay;
mod overview;
mod pen;
mod picture;
mod slots;
mod spread;
mod stacks;
mod timer;
mod touch;
mod trailing;

use std::{ops::RangeInclusive, time::Duration};

use engine::screen::{Atlas, Point, Prompt, SpaceId, Stroke, View};
use leptos::{html::Div, prelude::*};

pub use self::{
    accents::Accents,
    artwork::Artwork,
    camera::{Camera, Pose},
    geometry::Rect,
    marks::{mark_key, mark_meaning},
    overlay::{line_swatch, shade_swatch},
    overview::Overview,
    picture::save_picture,
    timer::Timer,
};
use self::{
    camera::LEAP,
    lap::Lap,
    motion::Flurry,
    pen::Ink,
    touch::{Touch, Touched},
};

const ZOOM_AT_REST: Duration = Duration::from_millis(120);
/// Below this scale not even a nation's tag can be read.
const FAR: f64 = 0.15;

/// What every layer draws from.
#[derive(Clone, Copy)]
struct Scene {
    board: StoredValue<Atlas>,
    view: Signal<View>,
    prompt: Signal<Option<Prompt>>,
    /// The part of the map that is worth drawing.
    window: Signal<Rect>,
    detail: Memo<Detail>,
    flurry: Signal<Flurry>,
}

impl Scene {
    fn is_massed(self) -> Memo<bool> {
        Memo::new(move |_| self.detail.get() == Detail::Masses)
    }
}

/// How much is large enough to read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Detail {
    /// On a vast map, it stands in for the next.
    Masses,
    Overview,
    Counters,
    Places,
    Numbers,
}

impl Detail {
    fn at(scale: f64, is_vast: bool) -> Self {
        match scale {
            ..0.36 if is_vast => Self::Masses,
            ..0.28 => Self::Overview,
            ..0.48 => Self::Counters,
            ..0.6 => Self::Places,
            _ => Self::Numbers,
        }
    }
}

#[component]
pub fn Map(
    artworks: StoredValue<Vec<Artwork>>,
    board: StoredValue<Atlas>,
    #[prop(into)] view: Signal<View>,
    #[prop(into)] prompt: Signal<Option<Prompt>>,
    camera: Camera,
    accents: Accents,
    tap: impl Fn(SpaceId) + Copy + 'static,
    inspect: impl Fn(SpaceId) + Copy + 'static,
    /// What one finger draws, in place of panning.
    stroke: Memo<Option<Stroke>>,
    stroked: impl Fn(&[SpaceId]) + Copy + 'static,
) -> impl IntoView {
    let Camera { pose, map, .. } = camera;
    let bounds = Memo::new(move |_| map.with(|_| camera.bounds()));
    let scale = Memo::new(move |_| pose.read().scale);
    let detail = Memo::new(move |_| Detail::at(scale.get(), board.read_value().is_vast()));
    let laps = Memo::new(move |before: Option<&RangeInclusive<i32>>| {
        let laps = camera.laps();
        // The copy that a glide sets off from is still in view on the way.
        let Some(before) = before.filter(|_| pose.read().glide) else { return laps };
        let (first, last) = laps.into_inner();
        (*before.start()).clamp(first - 1, first)..=(*before.end()).clamp(last, last + 1)
    });

    let laid_out = RwSignal::new(scale.get_untracked());
    let resting = Timer::new();
    let lay_out = move |&to: &f64, _: Option<&_>, _| {
        // A browser rasterises all that is in view at the scale of its layout, which from afar takes seconds.
        if to < LEAP * laid_out.get_untracked() {
            resting.stop();
            laid_out.set(to);
        } else {
            resting.start(ZOOM_AT_REST, move || laid_out.set(to));
        }
    };
    Effect::watch(move || scale.get(), lay_out, false);
    let transform = move || {
        let (corner, stretch) = (bounds.get().at(Point::default()), scale.get() / laid_out.get());
        // Whole pixels keep the lettering sharp.
        let Point { x, y } = pose.get().to_screen(corner);
        format!("translate({x:.0}px, {y:.0}px) scale({stretch})")
    };

    let (latest, prompt, view) = (prompt, trailing::late(prompt), trailing::late(view));
    let copy = move |(map, lap): (usize, i32)| {
        let artwork = artworks.read_value().get(map)?.clone();
        Some(view! { <Lap lap artwork board view prompt latest camera accents detail laid_out /> })
    };

    let world = NodeRef::<Div>::new();
    let touch = Touch::new(camera, board, world, stroke);
    let pixels = move |side: fn(Rect) -> f64| move || format!("{}px", side(bounds.get()) * laid_out.get());
    view! {
        <div
            class="map"
            class:drawing=move || stroke.read().is_some()
            role="application"
            aria-label="Map"
            aria-describedby="map-keys"
            tabindex="0"
            on:pointerdown=move |event| {
                accents.put_away();
                touch.press(&event, inspect);
            }
            on:pointermove=move |event| touch.slide(&event)
            on:pointerup=move |event| match touch.release(&event) {
                Some(Touched::Space(space)) => tap(space),
                Some(Touched::Stroke(spaces)) => stroked(&spaces),
                None => {}
            }
            on:pointercancel=move |event| touch.cancel(&event)
            // Chromium takes a quick stroke for a fling, and would swallow the next tap as the one that stops it.
            on:touchmove=|event| if event.cancelable() { event.prevent_default() }
            // The click that follows a touch would land on whatever the tap has put under the finger.
            on:touchend=|event| if event.cancelable() { event.prevent_default() }
            on:contextmenu=move |event| touch.menu(&event).into_iter().for_each(inspect)
            on:wheel=move |event| touch.wheel(&event)
        >
            <div
                class="world"
                class:areas=!board.read_value().is_grid()
                class:vast=move || board.read_value().is_vast() && detail.get() != Detail::Masses
                class:glide=move || pose.read().glide
                class:far=move || laid_out.get() < FAR
                node_ref=world
                style:width=pixels(Rect::width)
                style:height=pixels(Rect::height)
                style:transform=transform
            >
                <For each=move || std::iter::repeat(map.get()).zip(laps.get()) key=|&copy| copy children=copy />
            </div>
            <Ink pen=touch.pen camera stroke />
        </div>
    }
}
