//! What an attacker pays (11.31, 12.43).

use engine::ensure;
use itertools::Itertools;

use crate::{Cause, Mark, Plan, Question, Ruling, Situation, Unit, UnitId};

#[derive(Clone, Debug, PartialEq)]
pub struct Toll {
    pub units: Vec<UnitId>,
    /// In printed strength. A unit that loses a step pays all of its own.
    pub owed: u32,
    /// 12.63, 12.7: whether a battlegroup formed by it may fall back.
    pub may_withdraw: bool,
}

pub fn worth(unit: &Unit) -> u32 {
    unit.face().attack.into()
}

fn total(now: &Situation, units: &[UnitId]) -> u32 {
    units.iter().map(|&id| worth(now.unit(id))).sum()
}

pub fn offer(plan: &mut Plan, mut toll: Toll) {
    toll.units.retain(|&id| plan.unit(id).hex().is_some());
    let all = total(plan, &toll.units);
    let could_spare_one = toll.units.iter().any(|&id| all - worth(plan.unit(id)) >= toll.owed);
    let payer = toll.units.iter().find_map(|&id| plan.owner(plan.unit(id))).unwrap_or(plan.player);
    match toll.owed {
        0 => {}
        _ if could_spare_one => plan.ask(payer, Question::Losses(toll)),
        _ => take(plan, &toll, &toll.units),
    }
}

/// The loss that takes the least strength off the map, and among those the fewest units.
pub fn cheapest(now: &Situation, toll: &Toll) -> Vec<UnitId> {
    // The best way to pay at least each sum, with what it costs.
    let mut best: Vec<Option<(u32, Vec<UnitId>)>> = vec![None; toll.owed.min(total(now, &toll.units)) as usize + 1];
    best[0] = Some((0, Vec::new()));
    for unit in toll.units.iter().map(|&id| now.unit(id)) {
        let left = unit.counter.back.filter(|_| unit.can_form_battlegroup()).map_or(0, |back| u32::from(back.attack));
        let cost = 4 * worth(unit).saturating_sub(left) + 1 + 2 * u32::from(unit.arm().is_mechanized());
        for sum in (1..best.len()).rev() {
            let before = best[sum.saturating_sub(worth(unit) as usize)].as_ref().filter(|_| worth(unit) > 0);
            let with = before.map(|(so_far, units)| (so_far + cost, units.iter().copied().chain([unit.id]).collect()));
            best[sum] = best[sum].take().into_iter().chain(with).min();
        }
    }
    best.pop().flatten().map_or_else(|| toll.units.clone(), |(_, units)| units)
}

pub fn pay(plan: &mut Plan, toll: &Toll, units: &[UnitId]) -> Ruling {
    let are_attackers =
        units.len() <= toll.units.len() && units.iter().all_unique() && units.iter().all(|id| toll.units.contains(id));
    ensure!(are_attackers, "12.43", "Only the attackers can pay, each with one step");
    let (paid, owed) = (total(plan, units), toll.owed);
    ensure!(paid >= owed, "12.43", "Those units pay {paid} of the {owed} points that are due");
    take(plan, toll, units);
    Ok(())
}

fn take(plan: &mut Plan, toll: &Toll, units: &[UnitId]) {
    let battlegroups = units.iter().copied().filter(|&id| plan.lose_step(id, Cause::Combat)).collect_vec();
    if toll.may_withdraw {
        plan.mark(battlegroups, Mark::Shaken, true);
    }
}
