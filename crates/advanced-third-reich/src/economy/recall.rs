//! Forces that a scenario takes out of a pool (7.29).

use engine::ensure;
use itertools::Itertools;

use crate::{
    Action, Cause, Detachment, Group, Place, Plan, Question, Routine, Ruling, Situation, State, Unit, UnitId,
    redeployment,
    scenario::{Levy, Withdrawal},
    sequence,
};

/// A pool shrinks when it would grow: as its owner's construction phase opens (7.291).
pub(crate) fn open(plan: &mut Plan) {
    let (turn, movers) = (plan.turn, sequence::movers(plan));
    for &due in plan.scenario.withdrawals.iter().filter(|it| it.turn == turn && movers.contains(it.nation())) {
        plan.then(Routine::Recall(due));
    }
}

fn counters<'a>(now: &'a Situation, due: Withdrawal) -> impl Iterator<Item = &'a Unit> {
    now.units.iter().filter(move |unit| due.takes == Levy::Counter(unit.counter))
}

fn groups<'a>(now: &'a Situation, due: Withdrawal) -> impl Iterator<Item = &'a Group> {
    now.forces.iter().filter(move |it| due.takes == Levy::Factors(it.nation, it.service))
}

/// The built units, or the built factors of each base, from which the owner chooses.
pub fn candidates(now: &Situation, due: Withdrawal) -> (Vec<UnitId>, Vec<Detachment>) {
    let merge = |one: Detachment, other: Detachment| match one.from == other.from {
        true => Ok(Detachment { factors: one.factors + other.factors, ..one }),
        false => Err((one, other)),
    };
    let bases = groups(now, due).filter(|it| it.at.is_in_play()).map(Group::detachment).sorted_by_key(|it| it.from);
    (counters(now, due).filter(|it| it.at.is_in_play()).map(|it| it.id).collect(), bases.coalesce(merge).collect())
}

pub fn total(units: &[UnitId], factors: &[Detachment]) -> u32 {
    units.len() as u32 + Detachment::total(factors)
}

/// What is unbuilt goes first, and with it what has just been disbanded.
pub(crate) fn begin(plan: &mut Plan, mut due: Withdrawal) {
    let idle = [Place::Unbuilt, Place::Due(plan.turn.plus(1))];
    let unbuilt = counters(plan, due).filter(|it| idle.contains(&it.at)).sorted_by_key(|it| it.at);
    for id in unbuilt.map(|it| it.id).take(due.count.into()).collect_vec() {
        plan.send(id, Place::Gone, Cause::Recall);
        due.count -= 1;
    }
    for group in groups(plan, due).copied().filter(|it| it.at == Place::Unbuilt).collect_vec() {
        let factors = group.factors.min(due.count.into());
        plan.shift(Group { factors, ..group }, Place::Gone, State::Ready, Cause::Recall);
        due.count -= factors as u8;
    }
    let (units, factors) = candidates(plan, due);
    match u32::from(due.count) {
        0 => {}
        owed if owed < total(&units, &factors) => plan.ask(due.nation(), Question::Recall(due)),
        _ => remove(plan, due, &units, &factors),
    }
}

pub(crate) fn give_up(plan: &mut Plan, due: Withdrawal, units: &[UnitId], factors: &[Detachment]) -> Ruling {
    let (built, based) = candidates(plan, due);
    plan.check_picks(units, &built, "7.29")?;
    plan.check_draft(factors, &based, "7.29")?;
    ensure!(total(units, factors) == u32::from(due.count), "7.29", "Choose exactly {} to withdraw", due.count);
    remove(plan, due, units, factors);
    Ok(())
}

/// Spent factors go first.
fn remove(plan: &mut Plan, due: Withdrawal, units: &[UnitId], factors: &[Detachment]) {
    units.iter().for_each(|&id| plan.send(id, Place::Gone, Cause::Recall));
    let Levy::Factors(_, service) = due.takes else { return };
    for &force in factors {
        let [spent, ready] = redeployment::movable(plan, service, force);
        let factors = spent.factors.min(force.factors);
        for group in [Group { factors, ..spent }, Group { factors: force.factors - factors, ..ready }] {
            plan.shift(group, Place::Gone, State::Ready, Cause::Recall);
        }
    }
}

/// The furthest from the enemy, sparing a unit that holds a hex alone.
pub fn usual(now: &Situation, due: Withdrawal) -> Action {
    let (enemies, (mut units, mut bases)) = (&now.lines(now.camp(due.nation())).enemies, candidates(now, due));
    let nearness = |at: Place| {
        let distance = at.hex().and_then(|hex| enemies.iter().map(|it| it.distance(hex)).min());
        std::cmp::Reverse(distance.unwrap_or(u32::MAX))
    };
    let is_alone = |at: Place| at.hex().is_some_and(|hex| now.stack(hex).count() == 1);
    units.sort_by_cached_key(|&id| (is_alone(now.unit(id).at), nearness(now.unit(id).at)));
    units.truncate(due.count.into());
    bases.sort_by_cached_key(|it| nearness(it.from));
    Action::Lose { units, air: Detachment::first(&bases, due.count.into()) }
}
