//! The oil and steel embargoes (24.2).

use super::{Event, Roll, Test, china};
use crate::{
    Attack,
    Nation::{self, Japan, UnitedStates},
    Outcome, Situation, Step,
    markers::Marker::{self, OilEmbargo, SteelEmbargo},
};

pub const MARKERS: [Marker; 5] = [OilEmbargo, OilEmbargo, OilEmbargo, SteelEmbargo, SteelEmbargo];
/// What each costs as it is drawn.
pub const SHOCK: i32 = 10;
/// What none, one, two and more cost in every Spring.
pub const TOLLS: [i32; 4] = [0, 10, 25, 45];
pub const PROVOKED_ON: u8 = 4;

/// Those that have not yet gone in the cup.
pub fn held_back(now: &Situation) -> Vec<Marker> {
    let mut left = MARKERS.to_vec();
    for added in &now.pacific.added {
        left.iter().position(|marker| marker == added).map(|index| left.remove(index));
    }
    left
}

pub fn drawn(now: &Situation) -> usize {
    now.markers.drawn.iter().filter(|(marker, _)| marker.is_embargo()).count()
}

/// 24.22
pub fn is_void(now: &Situation) -> bool {
    let oilfields = now.map.centres().filter(|site| matches!(site.name(), Some("Balikpapan" | "Tarakan")));
    now.wars(Japan).contains(UnitedStates)
        || oilfields.filter(|site| now.controller(site.id) == Some(Japan)).count() == 2
}

pub fn toll(now: &Situation) -> i32 {
    if is_void(now) { 0 } else { TOLLS[drawn(now).min(TOLLS.len() - 1)] }
}

/// Whether a Japanese attack on these hexes calls for the die.
pub fn is_risked(now: &Situation, attack: &Attack) -> bool {
    let hits_china =
        attack.targets.iter().any(|&hex| china::contains(now, hex) && now.troops(hex).iter().any(Nation::is_chinese));
    now.pacific.limited_war && hits_china && !now.wars(Japan).contains(UnitedStates) && !held_back(now).is_empty()
}

pub(super) fn provoke(now: &Situation, attack: &Attack) -> Option<Step> {
    is_risked(now, attack).then(|| Roll::Embargo.dice(1))
}

pub(super) fn rolled(now: &Situation, face: u8) -> Outcome {
    let (passed, left) = (face <= PROVOKED_ON, held_back(now).len());
    let outcome = Outcome::of(Test::Embargo.rolled(&[face], 0, passed));
    match left {
        _ if !passed => outcome,
        0 | 1 => outcome.with(chosen(now, 0)),
        _ => outcome.then(Roll::Commodity.among(left)),
    }
}

pub(super) fn chosen(now: &Situation, index: usize) -> Outcome {
    Outcome::all(held_back(now).get(index).map(|&marker| Event::Added(marker).into()))
}
