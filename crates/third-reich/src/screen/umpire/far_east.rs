//! The embargoes, the divisions and the border dispute of the Pacific war.

use itertools::Itertools;

use super::{Slate, edit_all};
use crate::{
    Phase, Situation, Theatre, UnitId,
    markers::Marker,
    pacific::{Breakdown, dispute, divisions, embargo},
    umpire::{Edit, Embargoes, orders},
};

/// 24.2. A marker that is wanted in one place is taken from those not yet provoked, then from the discards.
pub fn embargoes(now: &Situation, slate: &mut Slate) {
    slate.row("Embargoes");
    for (copies, marker) in embargo::MARKERS.into_iter().dedup_with_count() {
        let (all, was) = (u8::try_from(copies).unwrap_or(u8::MAX), Embargoes::of(now, marker));
        let goods = if marker == Marker::OilEmbargo { "Oil" } else { "Steel" };
        let in_force = slate.number(&format!("{goods} in force"), was.in_force, 0..=all);
        let spare = all.saturating_sub(in_force.unwrap_or(was.in_force));
        let in_cup = slate.number(&format!("{goods} in the cup"), was.in_cup, 0..=spare);
        if in_force.or(in_cup).is_some() {
            let (in_force, in_cup) = (in_force.unwrap_or(was.in_force), in_cup.unwrap_or(was.in_cup).min(spare));
            let discarded = was.discarded.min(spare - in_cup);
            slate.edit(Edit::Embargoes(marker, Embargoes { in_force, in_cup, discarded }));
        }
    }
}

/// 13.72, for a unit on the map.
pub fn breakdown(now: &Situation, unit: UnitId, slate: &mut Slate) {
    let (counter, Some(at)) = (now.unit(unit), now.unit(unit).hex()) else { return };
    if let Some(&Breakdown { unit, .. }) = now.pacific.breakdowns.iter().find(|it| it.divisions.contains(&unit)) {
        if slate.button(format!("Recombine {}", now.unit(unit))) {
            slate.edit(Edit::Recombined { unit, at });
        }
    } else if let Some(divisions) = divisions::spares(now, counter).filter(|_| !counter.division && !counter.reduced)
        && slate.button("Break down")
    {
        slate.edit(Edit::BrokenDown(Breakdown { unit, divisions }));
    }
}

pub fn border_dispute(now: &Situation, slate: &mut Slate) {
    let Some(under_way) = &now.pacific.today.dispute else { return schedule_dispute(now, slate) };
    slate.row("Border dispute");
    for by in dispute::PARTIES {
        let hexes = [None].into_iter().chain(dispute::claims(now, by).into_iter().sorted().map(Some));
        let name = |hex: &Option<_>| hex.map_or_else(|| "Nothing".to_owned(), |hex| now.map.name(hex));
        if let Some(hex) = slate.list(format!("{by} claims"), under_way.claims.get(&by).copied(), hexes, name) {
            slate.edit(Edit::Claim { by, hex });
        }
    }
    if slate.button("Call off the dispute") {
        edit_all(slate, orders::begin_phase(now, Phase::Dispute));
    }
}

fn schedule_dispute(now: &Situation, slate: &mut Slate) {
    let is_in_time = !matches!(now.phase, Phase::Dispute | Phase::Supply | Phase::Repairs);
    if now.map.has(Theatre::Pacific)
        && is_in_time
        && dispute::may_break_out(now)
        && let Some(is_due) = slate.switch("Border dispute this turn", dispute::is_due(now))
    {
        slate.edit(Edit::DisputeDue(is_due));
    }
}
