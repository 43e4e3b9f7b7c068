//! Soviet HQs that cannot yet run an offensive (22.5).

use super::{Action, Entry, Game, Order, Question, Variant};
use crate::{Arm, Chit, Nation::Ussr, Phase, Place, Situation, Step, UnitId};

pub const ENTRY: Entry = Entry {
    id: "soviet-limitations",
    name: "Soviet operational limits",
    rule: "22.5",
    explanation: "Soviet HQ chits are only Attrition chits. One becomes an HQ chit in 1941, another in 1942, the rest in 1943.",
    games: Game::EUROPEAN_MAP,
    starts: 0..=1942,
    next: Some(next),
    ..Entry::USUAL
};

const LAST_YEAR_WITH_NONE: u16 = 1940;
const FIRST_YEAR_WITH_ALL: u16 = 1943;

/// What an HQ's chit counts as.
pub fn chit(now: &Situation, hq: UnitId) -> Chit {
    let is_limited = now.plays(Variant::SovietLimitations) && now.turn.year < FIRST_YEAR_WITH_ALL;
    let is_green = is_limited && now.unit(hq).nation == Ussr && !now.variants.fronts.contains(&hq);
    if is_green { Chit::Attrition } else { Chit::Hq(hq) }
}

fn next(now: &Situation) -> Option<Step> {
    let is_due = now.phase == Phase::Chits
        && now.variants.fronts.len() < now.turn.year.saturating_sub(LAST_YEAR_WITH_NONE).into()
        && now.stands(Ussr);
    (is_due && !choices(now).is_empty()).then(|| Question::Front.put_to(Ussr))
}

/// First those on the map, and of those the nearest to Moscow.
pub(super) fn choices(now: &Situation) -> Vec<Order> {
    let hqs = now.all_units().filter(|&(id, unit)| {
        unit.arm() == Arm::Hq && !matches!(unit.place, Place::Lost | Place::Dormant) && chit(now, id) == Chit::Attrition
    });
    let mut hqs: Vec<_> = hqs.collect();
    hqs.sort_by_key(|(_, hq)| hq.hex().zip(now.map.capital(Ussr)).map_or(u32::MAX, |(hex, it)| hex.distance(it)));
    hqs.into_iter().map(|(id, hq)| Order::button(format!("HQ {}", hq.name), Action::Promote(id))).collect()
}
