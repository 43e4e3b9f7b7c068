//! Counts of like pieces. Each is as narrow as its counter, so that a whole army fits in the bar.

use std::time::Duration;

use engine::{
    Refusal,
    screen::{Choice, Counter, Quantity},
};
use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use super::control::{greyed, press};
use crate::{
    icon::{self, icon},
    map::Timer,
    pieces::captioned,
    table::{row::row, session::Session},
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

const UP: Step = |it| it.more.or(it.tally.as_ref()?.afresh);
const DOWN: Step = |it| it.less.or(it.tally.as_ref()?.all);

/// How a count looks.
#[derive(Clone, PartialEq)]
pub struct Count {
    /// Its place among the prompt's quantities.
    index: usize,
    pub piece: Counter,
    label: String,
    value: u32,
    can_rise: bool,
    can_fall: bool,
    takes_none: bool,
    takes_all: bool,
}

impl Count {
    pub fn of(index: usize, quantity: &Quantity) -> Option<Self> {
        let (can_rise, can_fall) = (UP(quantity).is_some(), DOWN(quantity).is_some());
        Some(Self {
            index,
            piece: quantity.counter.clone()?,
            label: quantity.label.clone(),
            value: quantity.value,
            can_rise,
            can_fall,
            takes_none: can_rise && quantity.more.is_none(),
            takes_all: can_fall && quantity.less.is_none(),
        })
    }
}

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
        let choice = self.quantity(index).as_ref().and_then(step);
        if choice.is_some() {
            self.has_stepped.set_value(true);
            self.session.choose(choice);
            self.timer.start(BETWEEN_REPEATS, move || self.repeat(index, step));
        }
    }

    fn quantity(self, index: usize) -> Option<Quantity> {
        self.session.prompt.with_untracked(|prompt| prompt.as_ref()?.quantities.get(index).cloned())
    }

    /// The click that ends a hold is no tap. One from the keyboard always is.
    fn click(self, click: &MouseEvent, index: usize, step: Step, limit: fn(Quantity) -> Option<Refusal>) {
        let is_tap = !std::mem::take(&mut *self.has_stepped.write_value()) || click.detail() == 0;
        if let Some(quantity) = self.quantity(index).filter(|_| is_tap) {
            press(self.session, step(&quantity), limit(quantity).as_ref());
        }
    }
}

/// Neighbours under one heading.
pub fn muster(repeater: Repeater, heading: String, tallies: Memo<Vec<Count>>) -> AnyView {
    let heading = Some(heading).filter(|it| !it.is_empty());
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
            <div>{row(tallies, move |it| tally(repeater, it))}</div>
        </div>
    }
    .into_any()
}

fn tally(repeater: Repeater, tally: Count) -> impl IntoView {
    let Count { index, piece, label, value, can_rise, can_fall, takes_none, takes_all } = tally;
    view! {
        <div class="tally" class:some={value > 0} role="group" aria-label=format!("{}: {value} picked", piece.label)>
            <button
                data-step="more"
                aria-label=if takes_none { "Take none" } else { "One more" }
                aria-disabled=greyed(!can_rise)
                on:pointerdown=move |event| repeater.hold(&event, index, |it| it.more)
                on:click=move |click| repeater.click(&click, index, UP, |it| it.ceiling)
                inner_html=captioned(&piece, &label).0
            ></button>
            <button
                data-step="less"
                aria-label=if takes_all { "All" } else { "One fewer" }
                aria-disabled=greyed(!can_fall)
                on:pointerdown=move |event| repeater.hold(&event, index, |it| it.less)
                on:click=move |click| repeater.click(&click, index, DOWN, |it| it.floor)
            >
                {if takes_all { "All".into_any() } else { icon(icon::MINUS).into_any() }}
            </button>
        </div>
    }
}
