//! The pages of the Pacific war.

mod aid;
mod asia;
pub mod entry;
pub mod inspect;

use engine::screen::Sheet;

use crate::{Situation, Theatre};

pub fn all(now: &Situation) -> Vec<Sheet> {
    if !now.map.has(Theatre::Pacific) {
        return Vec::new();
    }
    let tracks = (!now.pacific.tracks.is_empty()).then(|| entry::sheet(now));
    tracks.into_iter().chain([asia::china(now), asia::garrisons(now), aid::sheet(now)]).collect()
}
