//! The pieces and quantities of a prompt.

use engine::{
    Refusal,
    screen::{Choice, PieceChoice, Quantity},
};
use leptos::prelude::*;

use super::{
    control::{greyed, press},
    part,
    tally::{Repeater, muster},
};
use crate::{
    icon::{self, icon},
    pieces::counter,
    table::session::Session,
};

#[component]
pub fn Tray(session: Session) -> impl IntoView {
    let pieces = part(session, |prompt| prompt.pieces.clone());
    let quantities = part(session, |prompt| prompt.quantities.clone());

    let piece = move |piece: PieceChoice| {
        view! {
            <button
                class="pick"
                aria-pressed=piece.chosen.to_string()
                aria-disabled=greyed(piece.choice.is_none())
                on:click=move |_| press(session, piece.choice, piece.refusal.as_ref())
            >
                {counter(&piece.counter)}
                <span>{piece.caption}</span>
            </button>
        }
    };
    let step = move |drawing, name: &'static str, choice: Option<Choice>, limit: Option<Refusal>| {
        let tap = move |_| press(session, choice, limit.as_ref());
        view! {
            <button class="square" data-step=name.to_lowercase() aria-label=name aria-disabled=greyed(choice.is_none()) on:click=tap>
                {icon(drawing)}
            </button>
        }
    };
    let quantity = move |Quantity { counter: divided, label, value, less, more, floor, ceiling, .. }| {
        let spoken = divided.as_ref().map_or_else(|| label.clone(), |piece| format!("{}: {label}", piece.label));
        view! {
            <div class="stepper" class:some={value > 0} role="group" aria-label=spoken>
                {divided.as_ref().map(counter)}
                <span>{label}</span>
                {step(icon::MINUS, "Less", less, floor)}
                <output>{value}</output>
                {step(icon::PLUS, "More", more, ceiling)}
            </div>
        }
    };
    let repeater = Repeater::new(session);
    let steppers = move || {
        let numbered: Vec<_> = quantities.get().into_iter().enumerate().collect();
        let heading = |quantity: &Quantity| quantity.tally.as_ref().map(|tally| tally.heading.clone());
        let draw = |run: &[(usize, Quantity)]| match run {
            [(_, alone)] if alone.tally.is_none() => quantity(alone.clone()).into_any(),
            _ => muster(repeater, run),
        };
        numbered.chunk_by(|(_, a), (_, b)| a.tally.is_some() && heading(a) == heading(b)).map(draw).collect_view()
    };

    view! {
        <div class="tray">
            {move || pieces.get().into_iter().map(piece).collect_view()}
            {steppers}
        </div>
    }
}
