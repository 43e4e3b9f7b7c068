//! A prompt for each question.

use engine::{
    Rules,
    screen::{Next, Role},
};

use super::desk::{Desk, Draft};

pub fn lay_out(desk: &mut Desk) {
    let Draft = desk.draft;
    desk.offer.ask(desk.now.phase.name(), "4.2", "");
    desk.offer.option("Done", Role::Finish, Next::Answer(desk.now.rules.default_answer(desk.now, desk.decision)));
}
