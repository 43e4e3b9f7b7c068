//! Where a unit may retreat (12.62, 12.66).

use itertools::Itertools;

use crate::{
    Arm, Hex, Posting, Situation, Unit, UnitId,
    combat::{
        breakout,
        retreat::{Retreat, Stand},
    },
    map::{Feature, Hexside},
    nations::{limits, neutrals},
};

/// Where a unit may go, once the others of its retreat have gone where `earlier` says.
pub fn refuges(now: &Situation, retreat: &Retreat, id: UnitId, earlier: &[Posting]) -> Vec<Hex> {
    let (unit, side) = (now.unit(id), retreat.side);
    let Some(from) = unit.hex().filter(|_| unit.face().movement > 0) else { return Vec::new() };
    let arrivals = |hex: Hex| earlier.iter().filter(move |posting| posting.1 == hex).map(|posting| now.unit(posting.0));
    let is_open = |&(to, between): &(Hex, Hexside)| match now.owner(unit) {
        Some(_) => is_open(now, retreat, unit, to, between),
        None => now.going().passes(between, now.map.site(to)) && is_open_to_a_neutral(now, from, to),
    };
    let priority = |hex: Hex| {
        let mut landed = now.stack(hex).filter(|other| other.is_assaulting());
        // 8.26: enemy paratroops block a retreat, unless 7.31 leaves it no other way.
        if landed.any(|other| now.owner(other) != Some(side)) {
            return (retreat.stand == Stand::Never && breakout::is_possible(now, from, hex)).then_some(3);
        }
        match now.room(side, hex) > arrivals(hex).count() {
            true => Some(u8::from(now.crowd(side, hex) > 0)),
            // Only a retreat that the result demands may overstack.
            false => (retreat.stand != Stand::Free).then_some(2),
        }
    };
    let open = now.map.around(from).filter(is_open).map(|(to, _)| to);
    let open = open.filter(|&hex| limits::may_mix(now.stack(hex).chain(arrivals(hex)).chain([unit])).is_ok());
    let ranked = open.filter_map(|hex| Some((priority(hex)?, hex)));
    ranked.min_set_by_key(|&(priority, _)| priority).into_iter().map(|(_, hex)| hex).collect()
}

fn is_open(now: &Situation, retreat: &Retreat, unit: &Unit, to: Hex, between: Hexside) -> bool {
    let (side, lines) = (retreat.side, now.lines(retreat.side));
    let passes = match unit.arm() {
        // 12.64
        Arm::Repair => between.has(Feature::Rail) && now.rails[side].contains(to),
        _ => now.going().passes(between, now.map.site(to)),
    };
    // A stack that is driven back in the same retreat keeps no zone out of its hex.
    let is_staying = |other: &Unit| retreat.stand == Stand::Free || !retreat.units.contains(&other.id);
    let is_held =
        || lines.friendly.contains(to) && now.friends_in(side, to).any(|it| it.arm().takes_room() && is_staying(it));
    passes
        && !lines.barred.contains(to)
        && (!lines.zone.contains(to) || is_held())
        && limits::may_enter(now, unit, side, to).is_ok()
        && !neutrals::is_violation(now, side, to)
}

/// A neutral army that has been attacked holds no lines of its own.
fn is_open_to_a_neutral(now: &Situation, from: Hex, to: Hex) -> bool {
    let theirs = &now.lines(now.player).friendly;
    let is_clear = !theirs.contains(to) && to.neighbours().iter().all(|&it| it == from || !theirs.contains(it));
    is_clear && now.map.site(to).country == now.map.site(from).country
}
