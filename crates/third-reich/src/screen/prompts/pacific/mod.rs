//! The prompts of the Pacific war, and the orders that it adds to the other steps.

pub mod aid;
pub mod cautions;
pub mod divisions;
pub mod entry;
pub mod journeys;
mod questions;

use engine::screen::{Next, Role};
pub use questions::{in_general, lay_out, show_claim};

use crate::{
    pacific::Action,
    screen::desk::{Desk, Draft, Then, act},
};

fn order(action: Action) -> Then {
    act(action.into())
}

/// Leads to a prompt that shows what an order would bring, before it is given.
fn weigh(proposal: Action) -> Then {
    Next::Draft(Draft { proposal: Some(proposal), ..Draft::default() })
}

/// The two ways out of such a prompt.
fn conclude(desk: &mut Desk, label: impl Into<String>, proposal: &Action) {
    desk.cancel();
    desk.offer.option(label, Role::Confirm, order(proposal.clone()));
}

pub fn consider(desk: &mut Desk, proposal: &Action) {
    match proposal {
        Action::AskCongress(theatres) => entry::congress(desk, theatres),
        Action::Propaganda => entry::propaganda(desk),
        &Action::Aid(brps) => aid::send(desk, brps),
        Action::OpenCalcuttaRoute => aid::calcutta_route(desk),
        _ => entry::provocation(desk, proposal),
    }
}
