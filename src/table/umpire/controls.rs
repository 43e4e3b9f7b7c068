//! One of the umpire's controls.

use std::ops::RangeInclusive;

use engine::screen::{Gesture, Input, Widget};
use leptos::prelude::*;

use super::{act, redraw};
use crate::{
    icon::{self, icon},
    pieces::counter,
    table::session::Session,
};

pub fn control(session: Session, Input { id, label, widget }: Input) -> AnyView {
    let press = move |_| act(session, Gesture::Press(id));
    match widget {
        Widget::Button => view! { <button on:click=press>{label}</button> }.into_any(),
        Widget::Switch(on) => {
            view! { <button class="switch" aria-pressed=on.to_string() on:click=press>{label}</button> }.into_any()
        }
        Widget::Piece { counter: piece, held } => view! {
            <button class="pick" aria-pressed=held.to_string() on:click=press>{counter(&piece)} <span>{label}</span></button>
        }
        .into_any(),
        Widget::Number { value, range } => number(session, id, label, value, range),
        Widget::List { options, chosen } => {
            let option = |(index, name)| view! { <option value=index prop:selected=index == chosen>{name}</option> };
            let choose = move |event| set(session, id, &event_target_value(&event));
            view! {
                <label class="field">
                    <span>{label.clone()}</span>
                    <select aria-label=label on:change=choose>{options.into_iter().enumerate().map(option).collect_view()}</select>
                </label>
            }
            .into_any()
        }
        Widget::Text(text) => {
            let write = move |event| act(session, Gesture::Write(id, event_target_value(&event)));
            view! { <label class="field"><span>{label}</span> <input maxlength="40" prop:value=text on:change=write /></label> }
                .into_any()
        }
    }
}

fn number(session: Session, id: usize, label: String, value: i32, range: RangeInclusive<i32>) -> AnyView {
    let (least, most) = range.into_inner();
    let step = |drawing, name, to: i32| {
        let (name, is_barred) = (format!("{label}: {name}"), !(least..=most).contains(&to));
        view! {
            <button class="square" aria-label=name disabled=is_barred on:click=move |_| act(session, Gesture::Set(id, to))>
                {icon(drawing)}
            </button>
        }
    };
    let write = move |event| set(session, id, &event_target_value(&event));
    view! {
        <div class="field">
            <span aria-hidden="true">{label.clone()}</span>
            <div class="count">
                {step(icon::MINUS, "less", value.saturating_sub(1))}
                <input type="number" aria-label=label.clone() min=least max=most prop:value=value on:change=write />
                {step(icon::PLUS, "more", value.saturating_add(1))}
            </div>
        </div>
    }
    .into_any()
}

fn set(session: Session, id: usize, text: &str) {
    match text.trim().parse() {
        Ok(value) => act(session, Gesture::Set(id, value)),
        Err(_) => {
            session.tell("That needs a whole number.");
            redraw(session);
        }
    }
}
