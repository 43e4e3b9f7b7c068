//! Placing cadres, and turning them into units (50.0, 50.42, 51.0, 51.3).

use std::cell::LazyCell;

use engine::ensure;
use itertools::Itertools;

use super::{Attempt, Event, Roll, cadre, chance_to_plant, guerrilla, resistance, soviet, yugoslav};
use crate::{
    Arm, Cause, Hex, Mark, Nation, Plan, Ruling, Side, Situation, Tally, Unit, UnitId, Whereabouts, nations::neutrals,
};

pub(super) fn plant(plan: &mut Plan, hex: Hex) -> Ruling {
    let highest = chance_to_plant(plan, hex)?;
    plan.map.site(hex).country.into_iter().for_each(|country| plan.count(Tally::Cadres(country), 1));
    if highest < 6 {
        plan.roll_partisans(1, Roll::Plant(hex))
    } else {
        place(plan, hex)
    }
    Ok(())
}

pub(super) fn planting_rolled(plan: &mut Plan, hex: Hex, die: u8) {
    let (spare, highest) = match plan.player {
        Side::Soviet => (soviet::spare(plan), soviet::ground(plan, hex, &soviet::within_call(plan))),
        _ => (resistance::spare(plan), 1),
    };
    // Another cadre of the same order may have taken the last counter.
    if spare > 0 && plan.attempt(Attempt::Plant(hex), die, highest) {
        place(plan, hex);
    }
}

fn place(plan: &mut Plan, hex: Hex) {
    let nation = if plan.player == Side::Soviet { Nation::Soviet } else { Nation::Resistance };
    if plan.side_of(nation).is_none() {
        neutrals::enlist(plan, nation, plan.player);
    }
    plan.raise(cadre(nation), Whereabouts::Hex(hex), Cause::Uprising);
}

/// The phasing player's cadres that may still try in this turn.
pub fn ready<'a>(now: &'a Situation) -> Vec<&'a Unit> {
    let cadres = now.army(now.player).map(|(unit, _)| unit);
    let cadres = cadres.filter(|unit| unit.arm() == Arm::Cadre && !unit.is(Mark::Halted));
    cadres.filter(|unit| unit.nation() != Nation::Yugoslav || yugoslav::attempts_left(now) > 0).collect()
}

pub(super) fn rouse(plan: &mut Plan, ids: &[UnitId]) -> Ruling {
    let ready = ready(plan).into_iter().map(|unit| unit.id).collect_vec();
    let are_ready = (1..=ready.len()).contains(&ids.len()) && ids.iter().all(|id| ready.contains(id));
    ensure!(are_ready && ids.iter().all_unique(), "50.0", "Each cadre of yours tries once in a turn");
    let nations = ids.iter().map(|&id| plan.unit(id).nation()).sorted().dedup_with_count().collect_vec();
    let left = yugoslav::attempts_left(plan);
    let is_within = nations.iter().all(|&(count, nation)| nation != Nation::Yugoslav || count <= left.into());
    ensure!(is_within, "50.42", "The Yugoslavs may make only {left} more of their attempts in this turn");
    nations.into_iter().for_each(|(count, nation)| plan.count(Tally::Roused(nation), count as u16));
    plan.mark(ids.iter().copied(), Mark::Halted, true);
    plan.roll_partisans(ids.len(), Roll::Rouse(ids.into()));
    Ok(())
}

/// For each cadre, the highest roll that makes it a unit, and whether any other destroys it for good.
pub fn prospects(now: &Situation, cadres: &[UnitId]) -> Vec<(u8, bool)> {
    let near = LazyCell::new(|| soviet::within_call(now));
    let prospect = |unit: &Unit| match unit.hex().filter(|_| unit.nation() == Nation::Soviet) {
        Some(hex) if near.contains(hex) => (3, false),
        Some(_) => (1, true),
        None => (1, false),
    };
    cadres.iter().map(|&id| prospect(now.unit(id))).collect()
}

pub(super) fn rousing_rolled(plan: &mut Plan, ids: &[UnitId], faces: &[u8]) {
    for ((&unit, &die), (highest, is_perilous)) in ids.iter().zip(faces).zip(prospects(plan, ids)) {
        if plan.attempt(Attempt::Rouse(unit), die, highest) {
            plan.emit(crate::Event::Rebuilt { unit, counter: guerrilla(plan.unit(unit).nation()) });
        } else if is_perilous {
            plan.send(unit, Whereabouts::Gone, Cause::Combat);
            plan.emit_partisans(Event::Forfeited { now: plan.campaign.partisans.forfeited.saturating_add(1) });
        }
    }
}
