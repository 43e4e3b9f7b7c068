//! The buttons that say who plays a seat.

use catalog::Place;
use engine::computer::Level;
use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sitter {
    Here,
    ByMail,
    Computer(Level),
}

impl Sitter {
    pub fn of(place: &Place) -> Self {
        place.computer.map_or(if place.is_here { Self::Here } else { Self::ByMail }, Self::Computer)
    }

    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_))
    }

    /// A game by mail needs a person here to send it.
    pub fn can_play_together(sitters: &[Self]) -> bool {
        sitters.contains(&Self::Here) || !sitters.contains(&Self::ByMail)
    }
}

/// `name` is the field for a person's name, which gives way to the computer's levels.
pub fn sitter_choice(
    sitter: Signal<Sitter>,
    allows: impl Fn(Sitter) -> bool + Copy + Send + Sync + 'static,
    choose: impl Fn(Sitter) + Copy + Send + Sync + 'static,
    name: AnyView,
) -> impl IntoView {
    let button = move |wanted: Sitter, label: &'static str, is_kind: bool| {
        let is_on = move || sitter.get() == wanted || is_kind && sitter.get().is_computer();
        let press = move |_| {
            if !untrack(is_on) {
                choose(wanted);
            }
        };
        view! {
            <button aria-pressed=move || is_on().to_string() disabled=move || !is_on() && !allows(wanted) on:click=press>
                {label}
            </button>
        }
    };
    let is_computer = move || sitter.get().is_computer();
    view! {
        <div class="actions">
            {button(Sitter::Here, "Here", false)}
            {button(Sitter::ByMail, "By mail", false)}
            {button(Sitter::Computer(Level::Strong), "Computer", true)}
            <div class="actions particulars" hidden=is_computer>{name}</div>
            <div class="actions particulars" role="group" aria-label="Level" hidden=move || !is_computer()>
                {button(Sitter::Computer(Level::Easy), "Easy", false)}
                {button(Sitter::Computer(Level::Strong), "Strong", false)}
            </div>
        </div>
    }
}
