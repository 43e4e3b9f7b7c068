//! The bars of a game by mail, and the panel that says who plays where.

mod away;
mod proposal;
mod seal;
mod seating;
mod seats;
mod sitter;

use catalog::{Place, Table};
use leptos::prelude::*;

pub use self::{
    away::AwayBar,
    proposal::ProposalBar,
    seal::{SealBar, audit},
    seating::Seating,
    seats::Seats,
};

/// What keeps the players at this device from playing on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    /// The game is to be sent, or has been.
    Away,
    /// They must answer a proposal.
    Proposal,
    /// The computer has a seat, or a step, to play.
    Computer,
    /// The device cannot do its part in a sealed game.
    Seal,
}

impl Hold {
    pub fn of(table: &dyn Table) -> Option<Self> {
        let summary = table.summary();
        let has_others_to_tell = || summary.verdict.is_some() && table.places().iter().any(Place::is_by_mail);
        match () {
            () if table.need().is_some() => Some(Self::Seal),
            () if table.duty().is_some() => Some(Self::Computer),
            () if table.rehearsed_round().is_some() => None,
            () if summary.has_proposal && !summary.is_away => Some(Self::Proposal),
            () => (summary.is_away || has_others_to_tell()).then_some(Self::Away),
        }
    }
}

/// A seat's name, with its player's if that is known.
fn called(table: &dyn Table, id: &str) -> String {
    match table.places().into_iter().find(|place| place.seat.id == id) {
        Some(place) if place.player.is_empty() => place.seat.name,
        Some(place) => format!("{} ({})", place.seat.name, place.player),
        None => id.to_owned(),
    }
}

/// The note that came with the latest file, if it was written elsewhere.
pub fn latest_note(table: &dyn Table) -> Option<impl IntoView + use<>> {
    let letter =
        table.letters().pop().filter(|letter| !letter.note.is_empty() && !table.here().contains(&letter.from))?;
    Some(
        view! { <p class="note scroll" tabindex="0"><b>{called(table, &letter.from)} " writes: "</b> {letter.note}</p> },
    )
}
