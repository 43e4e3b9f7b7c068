//! The prompts, log lines and sheets of political markers.

mod cards;
mod forces;
mod log;
mod orders;
mod proposals;
mod sheet;
mod weapons;
mod words;

pub use cards::card;
use engine::{Refusal, screen::Sheet};
use geography::Hex;
pub use log::describe;
pub use weapons::offer_secret_weapons;

use super::desk::{Desk, Then, act};
use crate::{
    Situation,
    markers::{Action, Piece, Question, Task},
};

#[derive(Clone, Debug, Default)]
pub struct Draft {
    task: Option<Task>,
    piece: Option<Piece>,
    chits: u8,
}

fn order(action: Action) -> Then {
    act(crate::Action::Markers(action))
}

pub fn lay_out(desk: &mut Desk, question: &Question) {
    match question {
        Question::Proposal(proposal) => proposals::lay_out(desk, *proposal),
        Question::Share => proposals::share(desk),
        Question::Victim => orders::victim(desk),
        Question::Scheme => orders::scheme(desk),
        Question::ChitCount => orders::chit_count(desk),
        Question::Designate(count) => orders::designate(desk, *count),
        Question::Harbour => forces::harbour(desk),
        Question::Iraq => forces::iraq(desk),
        Question::GiveUp(levy) => forces::give_up(desk, levy),
        Question::Siberians(count) => forces::siberians(desk, *count),
        Question::Upgrade => forces::upgrade(desk),
        Question::Bomb => weapons::bomb(desk),
    }
}

pub fn why_not(desk: &Desk, question: &Question, hex: Hex) -> Result<(), Refusal> {
    let site = desk.now.map.site(hex);
    let action = match question {
        Question::Harbour | Question::Siberians(_) => Action::Hex(hex),
        Question::Scheme if site.port.is_some() || site.beach => Action::Order(Task::Reinforce(hex)),
        _ => return Ok(()),
    };
    question.judge(desk.now, desk.nation, &crate::Answer::open(crate::Action::Markers(action)), 0).map(drop)
}

pub fn sheets(now: &Situation) -> Vec<Sheet> {
    vec![sheet::sheet(now)]
}
