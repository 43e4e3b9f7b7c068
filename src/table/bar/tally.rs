//! Counts of like pieces. Each is as narrow as its counter, so that a whole army fits in the bar.

use std::time::Duration;

use engine::screen::{Choice, Quantity};
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::control::{greyed, press};
use crate::{
    icon::{self, icon},
    map::Timer,
    pieces::counter,
    table::session::Session,
};

const BEFORE_REPEATING: Duration = Duration::from_millis(450);
const BETWEEN_REPEATS: Duration = Duration::from_millis(110);

/// A button that is held down steps again and again.
#[derive(Clone, Copy)]
pub struct Repeater {
    session: Session,
    timer: Timer,
    has_stepped: StoredValue<bool>,
}

type Step = fn(&Quantity) -> Option<Choice>;

impl Repeater {
    pub fn new(session: Session) -> Self {
        Self { session, timer: Timer::new(), has_stepped: StoredValue::new(false) }
    }

    fn hold(self, event: &PointerEvent, index: usize, step: Step) {
        self.has_stepped.set_value(false);
        if event.button() == 0 {
            self.timer.start(BEFORE_REPEATING, move || self.repeat(index, step));
        }
    }

    fn repeat(self, index: usize, step: Step) {
        let choice = self.session.prompt.with_untracked(|prompt| step(prompt.as_ref()?.quantities.get(index)?));
        if choice.is_some() {
            self.has_stepped.set_value(true);
            self.session.choose(choice);
            self.timer.start(BETWEEN_REPEATS, move || self.repeat(index, step));
        }
    }

    /// The click that ends a hold is no tap. One from the keyboard always is.
    fn is_tap(self, click: &web_sys::MouseEvent) -> bool {
        !std::mem::take(&mut *self.has_stepped.write_value()) || click.detail() == 0
    }
}

/// Neighbours under one heading, each with its place among the prompt's quantities.
pub fn muster(repeater: Repeater, tallies: &[(usize, Quantity)]) -> AnyView {
    let heading =
        tallies.first().and_then(|(_, it)| Some(it.tally.as_ref()?.heading.clone())).filter(|it| !it.is_empty());
    let stop = move |_| repeater.timer.stop();
    view! {
        <div
            class="muster"
            class:wordy=heading.as_ref().is_some_and(|it| it.len() > 17)
            role="group"
            aria-label=heading.clone()
            on:pointerup=stop
            on:pointerout=stop
            on:pointercancel=stop
            on:contextmenu=|event| event.prevent_default()
        >
            {heading.clone().map(|heading| view! { <b>{heading}</b> })}
            <div>{tallies.iter().cloned().map(|(index, it)| tally(repeater, index, it)).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn tally(repeater: Repeater, index: usize, quantity: Quantity) -> Option<impl IntoView> {
    let Quantity { counter: piece, label, value, less, more, floor, ceiling, tally } = quantity;
    let (piece, tally, session) = (piece?, tally?, repeater.session);
    let (up, down) = (more.or(tally.afresh), less.or(tally.all));
    let takes_all = less.is_none() && tally.all.is_some();
    view! {
        <div class="tally" class:some={value > 0} role="group" aria-label=format!("{}: {value} picked", piece.label)>
            <button
                data-step="more"
                aria-label=if more.is_none() && up.is_some() { "Take none" } else { "One more" }
                aria-disabled=greyed(up.is_none())
                on:pointerdown=move |event| repeater.hold(&event, index, |it| it.more)
                on:click=move |click| if repeater.is_tap(&click) { press(session, up, ceiling.as_ref()) }
            >
                {counter(&piece)}
                <span>{label}</span>
            </button>
            <button
                data-step="less"
                aria-label=if takes_all { "All" } else { "One fewer" }
                aria-disabled=greyed(down.is_none())
                on:pointerdown=move |event| repeater.hold(&event, index, |it| it.less)
                on:click=move |click| if repeater.is_tap(&click) { press(session, down, floor.as_ref()) }
            >
                {if takes_all { "All".into_any() } else { icon(icon::MINUS).into_any() }}
            </button>
        </div>
    }
    .into()
}
