//! What markers change in the count of objectives (27).

use geography::Hex;

use super::{Marker, Note};
use crate::{
    Nation::{Italy, Poland, Ussr},
    Nations, Situation,
    scenario::Side,
    victory::tables::Contender,
};

/// How many objectives a contender needs at each level, beyond those of its table.
pub fn extra_objectives(now: &Situation, contender: Contender) -> i8 {
    match contender {
        Contender::Alliance(Side::Allies) if now.drawn(Marker::FundamentalDifferences).is_some() => 3,
        Contender::Major(Ussr) if now.drawn(Marker::RussoJapaneseWar).is_some() => -3,
        Contender::Major(Italy) if now.markers.noted(&Note::Sudtirol { yielded: true }).is_some() => 1,
        _ => 0,
    }
}

/// Poland Guaranteed: the objective is left out of the USSR's own total.
pub fn is_discounted(now: &Situation, members: Nations, objective: Hex) -> bool {
    members == Ussr.into() && now.map.is_home(Poland, objective) && now.drawn(Marker::PolandGuaranteed).is_some()
}
