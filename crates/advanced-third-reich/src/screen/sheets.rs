//! The pages to look things up in.

use engine::screen::Sheet;

use crate::Situation;

pub fn all(_: &Situation) -> Vec<Sheet> {
    Vec::new()
}
