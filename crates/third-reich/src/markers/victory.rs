//! What the markers change in the count of objectives (27).

use super::{Marker, Note};
use crate::Position;

/// Südtirol is Germany's, and counts as an objective that it has captured.
pub fn sudtirol_annexed(now: &Position) -> bool {
    now.markers.notes.iter().any(|(note, _)| matches!(note, Note::Sudtirol { .. }))
}

/// Italy gave it up by choice, and needs one objective more.
pub fn sudtirol_yielded(now: &Position) -> bool {
    now.markers.noted(&Note::Sudtirol { yielded: true }).is_some()
}

/// Slovenia is Germany's, and counts as an objective that it has captured.
pub fn south_styria_annexed(now: &Position) -> bool {
    now.markers.noted(&Note::SouthStyria).is_some()
}

/// Polish objectives do not count for the USSR.
pub fn poland_guaranteed(now: &Position) -> bool {
    now.drawn(Marker::PolandGuaranteed).is_some()
}

/// The Allies need three objectives more.
pub fn fundamental_differences(now: &Position) -> bool {
    now.drawn(Marker::FundamentalDifferences).is_some()
}

/// The USSR needs three objectives fewer.
pub fn russo_japanese_war(now: &Position) -> bool {
    now.drawn(Marker::RussoJapaneseWar).is_some()
}
