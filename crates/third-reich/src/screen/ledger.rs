//! What can be counted and worked out in a game.

use engine::screen::Ledger;

use crate::ThirdReich;

impl Ledger for ThirdReich {}
