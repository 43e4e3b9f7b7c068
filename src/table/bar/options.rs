//! The buttons of a prompt. Each role has a place of its own, with Finish as far from Confirm as the bar allows, so
//! that a double tap on Confirm ends nothing.

use engine::screen::{OptionChoice, Role};
use leptos::prelude::*;

use super::part;
use crate::{
    icon::{self, icon},
    table::session::Session,
};

#[component]
pub fn Options(session: Session) -> impl IntoView {
    let options = part(session, |prompt| prompt.options.clone());

    let button = move |OptionChoice { label, role, choice }| {
        let (class, pressed) = match role {
            Role::Confirm => ("primary confirm", None),
            Role::Finish => ("finish", None),
            Role::Cancel => ("cancel", None),
            Role::Plain => ("plain", None),
            Role::Toggle(on) => ("toggle", Some(on.to_string())),
        };
        view! {
            <button class=class aria-pressed=pressed disabled=choice.is_none() on:click=move |_| session.choose(choice)>
                {label}
            </button>
        }
    };
    let buttons = move |wanted: fn(Role) -> bool| {
        move || options.get().into_iter().filter(|option| wanted(option.role)).map(button).collect_view()
    };
    // Behind the curtain, undo would show one player the choice of another.
    let cannot_undo = move || !session.can_undo.get() || session.curtain.read().is_some();

    view! {
        <div class="options">
            <div class="leaving">
                <button disabled=cannot_undo on:click=move |_| session.undo()>{icon(icon::UNDO)} "Undo"</button>
                {buttons(|role| role == Role::Finish)}
                <Show when=move || session.can_redo.get() && session.curtain.read().is_none()>
                    <button on:click=move |_| session.redo()>{icon(icon::REDO)} "Redo"</button>
                </Show>
            </div>
            <div class="choosing">
                {buttons(|role| matches!(role, Role::Plain | Role::Toggle(_)))}
                {buttons(|role| role == Role::Cancel)}
            </div>
            <div class="confirming">{buttons(|role| role == Role::Confirm)}</div>
        </div>
    }
}
