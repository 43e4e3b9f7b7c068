//! The prompts, log lines and sheets of sea zones and their boxes.

mod battles;
mod boxes;
pub mod log;
pub mod overseas;
pub mod picker;
pub mod sheets;
pub mod transfers;

use engine::Refusal;
use geography::Hex;
pub use log::describe;
pub use sheets::sheets;

use super::desk::Desk;
use crate::{Nation, sailing::Target, sea::Question};

#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// Ships, or TAC on their way to or from a box.
    pub picked: Vec<Target>,
    /// Only the ports across the sea are marked, and not the hexes that land and air reach.
    pub by_sea: bool,
    /// The port that an SR crosses to.
    pub landfall: Option<Hex>,
    /// The BRP transfers are laid out, and perhaps one of them picked with its amount.
    pub transfer: Option<Option<(Nation, Nation, u8)>>,
    /// Which of the ways on offer is taken, counted from the best.
    way: usize,
    /// The escorts, once the player has changed the suggestion.
    escorts: Option<Vec<Target>>,
    escorts_sail: bool,
    shares: Option<Vec<(Nation, u8)>>,
}

pub fn lay_out(desk: &mut Desk, question: &Question) {
    match question {
        Question::Place => boxes::place(desk),
        Question::Return => boxes::go_home(desk),
        Question::Order(docket) => battles::order(desk, *docket),
        Question::Withdraw { zone, round } => battles::withdraw(desk, *zone, *round),
        Question::Plunder(raid, hits) => battles::plunder(desk, raid, *hits),
        Question::Consent(request) => transfers::consent(desk, request),
    }
}

pub fn why_not(desk: &Desk, question: &Question, hex: Hex) -> Result<(), Refusal> {
    match question {
        Question::Place => boxes::why_not_place(desk, hex),
        Question::Return | Question::Withdraw { .. } => boxes::why_not_return(desk, hex),
        _ => Ok(()),
    }
}
