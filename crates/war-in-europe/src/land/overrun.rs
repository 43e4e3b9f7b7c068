//! Overruns (5.7).

use engine::{Refusal, ensure};
use itertools::Itertools;

use crate::{
    Arm, Cause, Counter, Event, Gait, Hex, Mark, Move, Nation, Plan, Ruling, Situation, Unit, Whereabouts,
    campaign::peace,
    combat::strength::{self, Approach, WHOLE},
    land::{self, Mover},
    nations::{limits, neutrals},
    occupation,
};

pub const ODDS: u32 = 13;
pub const MOST_UNITS: usize = 3;

pub struct Overrun {
    pub hex: Hex,
    pub attack: u32,
    pub defence: u32,
    /// Each unit, with the points that it will have spent.
    spent: Vec<(Unit, u8)>,
}

pub fn may_join(now: &Situation, unit: &Unit) -> Ruling {
    land::may_move(now, unit)?;
    ensure!(unit.face().attack > 0 && !unit.arm().is_gun(), "5.7", "The {unit} cannot overrun");
    ensure!(unit.arm() != Arm::Security, "50.3", "A security division attacks only partisans");
    ensure!(!unit.is(Mark::Overran), "5.74", "The {unit} has already overrun a hex in this phase");
    Ok(())
}

/// 14.13: supply is as it was when the phase began.
pub fn attack_strength(now: &Situation, unit: &Unit, from: Hex, hex: Hex) -> u32 {
    strength::attack(now, unit, from, &[hex], !unit.is(Mark::Unsupplied)).total
}

pub fn defence_strength(now: &Situation, from: Hex, hex: Hex) -> u32 {
    let approach = Approach { from: &[from], by_air: false };
    strength::defence(now, hex, &approach, |unit| !unit.is(Mark::Unsupplied)).total
}

pub fn check(now: &Situation, moves: &[Move]) -> Ruling<Overrun> {
    let is_party = (1..=MOST_UNITS).contains(&moves.len()) && moves.iter().map(|it| it.unit).all_unique();
    ensure!(is_party, "5.73", "One to three units make an overrun");
    let (mut crossing, mut spent) = (None, Vec::new());
    for order in moves {
        let (unit, start) = now.own_on_map(order.unit)?;
        may_join(now, &unit)?;
        let (&hex, before) = order.path.split_last().ok_or_else(|| Refusal::new("5.7", "That path leads nowhere"))?;
        let side = (before.last().copied().unwrap_or(start), hex);
        let is_straight = *crossing.get_or_insert(side) == side && !before.contains(&hex) && !order.exits;
        ensure!(is_straight, "5.7", "The units must all enter the enemy's hex by the same side");
        let mover = Mover::new(now, unit, start).overrunning(hex);
        let (cost, left) = (mover.cost(&order.path)?, mover.allowance);
        ensure!(cost <= left.into(), "5.7", "The overrun costs the {unit} {cost} movement points, and it has {left}");
        limits::may_stand(now, &unit, now.player, hex)?;
        peace::borders::may_engage(now, &unit, hex)?;
        spent.push((unit, unit.spent + cost as u8));
    }
    let (from, hex) = crossing.ok_or_else(|| Refusal::new("5.7", "There is nothing to overrun"))?;
    ensure!(now.lines(now.player).hostile.contains(hex), "5.7", "There is no enemy in {}", now.map.name(hex));
    limits::may_mix(spent.iter().map(|(unit, _)| unit))?;
    let attack = spent.iter().map(|(unit, _)| attack_strength(now, unit, from, hex)).sum();
    let defence = defence_strength(now, from, hex);
    let (ours, theirs) = (attack / WHOLE, defence.div_ceil(WHOLE));
    ensure!(attack / ODDS >= defence, "5.7", "An overrun needs {ODDS} to 1, and this is only {ours} against {theirs}");
    Ok(Overrun { hex, attack, defence, spent })
}

pub fn make(plan: &mut Plan, moves: &[Move], captures: bool) -> Ruling {
    let Overrun { hex, attack, defence, spent } = check(plan, moves)?;
    let (side, party) = (plan.player, spent.iter().map(|&(unit, _)| unit).collect_vec());
    // 49.29
    let victims = strength::defenders(plan, hex)
        .filter(|unit| unit.arm() != Arm::Guerrilla)
        .map(|unit| (unit.id, unit.arm()))
        .collect_vec();
    neutrals::trespass(plan, side, &party, hex);
    plan.emit(Event::Overrun { hex, attack, defence });
    for &(id, _) in &victims {
        if plan.unit(id).is_alive() {
            plan.destroy(id, Cause::Overrun);
        }
    }
    for (order, (unit, spent)) in moves.iter().zip(spent) {
        plan.emit(Event::Moved { unit: unit.id, path: order.path.clone(), gait: Gait::Overrun, spent });
        occupation::enter(plan, side, &party, &order.path);
    }
    // 14.42
    for &(id, _) in victims.iter().filter(|&&(_, arm)| captures && arm == Arm::Supply) {
        let is_own = matches!(party[0].nation(), Nation::Italian | Nation::Us);
        let counter =
            Counter { nation: if is_own { party[0].nation() } else { side.leader() }, ..plan.unit(id).counter };
        if plan.room(side, hex) > 0 {
            let prize = plan.raise(counter, Whereabouts::Hex(hex), Cause::Capture);
            plan.mark(prize, Mark::Halted, true);
        }
    }
    Ok(())
}
