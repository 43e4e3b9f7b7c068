//! Spreads drawing over several frames. The one that answers a tap has only what is in hand, and then come the pieces,
//! and last the text. It takes timers, since a browser would run another animation frame ahead of whatever is waiting.

use std::time::Duration;

use leptos::prelude::*;

use super::{Camera, Rect, Timer, camera::TILE};

/// When the camera sets off by itself, new lettering waits this long.
const LETTERING_DELAY: Duration = Duration::from_millis(60);

/// A value as it was until the frame that answers a tap has been painted.
pub(super) fn late<T: Clone + Send + Sync + 'static>(value: Signal<T>) -> Signal<T> {
    let (reached, is_due) = (RwSignal::new(value.get_untracked()), StoredValue::new(false));
    let catch_up = move || {
        if is_due.try_set_value(false).is_none() {
            value.try_get_untracked().into_iter().for_each(|value| reached.set(value));
        }
    };
    // A timer that each change started afresh might never fire while the computer plays.
    let follow = move |(): &(), _: Option<&()>, _| {
        if !std::mem::replace(&mut *is_due.write_value(), true) {
            set_timeout(catch_up, Duration::ZERO);
        }
    };
    Effect::watch(move || value.track(), follow, false);
    reached.into()
}

/// The window, which lags when the camera sets off by itself.
pub(super) fn pieces(camera: Camera, window: Memo<Rect>) -> Memo<Rect> {
    let reached = late::<Rect>(window.into());
    Memo::new(move |_| {
        let (window, reached) = (window.get(), reached.get());
        // A window from afar must not be drawn in detail.
        let may_lag = camera.pose.get_untracked().glide && reached.width() < window.width() + 1.5 * TILE;
        if may_lag { reached } else { window }
    })
}

/// Even in a pan, text is left out of the frame that brings the pieces.
pub(super) fn lettering(camera: Camera, window: Memo<Rect>) -> Memo<Rect> {
    let (reached, timer) = (RwSignal::new(window.get_untracked()), Timer::new());
    let follow = move |&to: &Rect, _: Option<&Rect>, _| {
        let delay = if camera.pose.get_untracked().glide { LETTERING_DELAY } else { Duration::ZERO };
        timer.start(delay, move || reached.set(to));
    };
    Effect::watch(move || window.get(), follow, false);
    // Nor must a window from afar be lettered.
    Memo::new(move |_| reached.get().within(window.get()))
}
