//! Spreads the drawing of a new part of the map over several frames: first the camera, then the pieces, then the text.

use std::time::Duration;

use leptos::prelude::*;

use super::{Camera, Rect, Timer, camera::TILE};

/// When the camera sets off by itself, new lettering waits this long.
const LETTERING_DELAY: Duration = Duration::from_millis(60);

/// When the camera sets off by itself this is a frame late, so that the tap is answered first.
pub(super) fn pieces(camera: Camera, window: Memo<Rect>) -> Memo<Rect> {
    let reached = RwSignal::new(window.get_untracked());
    let catch_up = move || window.try_get_untracked().into_iter().for_each(|window| reached.set(window));
    Effect::watch(move || window.get(), move |_, _, _| request_animation_frame(catch_up), false);
    Memo::new(move |_| {
        let (window, reached) = (window.get(), reached.get());
        // A window from afar must not be drawn in detail.
        let may_lag = camera.pose.get_untracked().glide && reached.width() < window.width() + 1.5 * TILE;
        if may_lag { reached } else { window }
    })
}

/// Even in a pan, text is left out of the frame that brings the pieces.
pub(super) fn lettering(camera: Camera, window: Memo<Rect>) -> Memo<Rect> {
    let (reached, lagging) = (RwSignal::new(window.get_untracked()), Timer::new());
    let follow = move |&to: &Rect, _: Option<&_>, _| {
        let delay = if camera.pose.get_untracked().glide { LETTERING_DELAY } else { Duration::ZERO };
        lagging.start(delay, move || reached.set(to));
    };
    Effect::watch(move || window.get(), follow, false);
    // A window from afar must not be lettered for the moment that it lags.
    Memo::new(move |_| reached.get().within(window.get()))
}
