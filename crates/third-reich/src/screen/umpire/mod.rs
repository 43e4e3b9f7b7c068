//! How an umpire edits a game.

use engine::screen::Umpire;

use crate::ThirdReich;

impl Umpire for ThirdReich {}

pub fn describe(_now: &crate::Situation, _edit: &crate::umpire::Edit) -> Option<engine::screen::LogLine> {
    None
}
