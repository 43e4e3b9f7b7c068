//! All that is known of a hex.

use engine::screen::{Section, Sheet};

use crate::{Hex, Situation};

pub fn sheet(now: &Situation, hex: Hex) -> Sheet {
    Sheet::of(now.map.name(hex), Section::default().text(now.map.site(hex).terrain.to_string()))
}
