//! Yugoslavia's partisans (50.4).

use engine::ensure;
use itertools::Itertools;

use super::{Attempt, Event, Roll, cadre};
use crate::{
    Arm, Cause, Counter, Form, Hex, Mark, Nation, Plan, Ruling, Side, Situation, Size, Tally, Unit, UnitId,
    Whereabouts, occupation,
};

pub const DIVISION: Counter = Counter::division(Nation::Yugoslav, Arm::Partisan, (2, 5), None);

fn is_regular_division(unit: &Unit) -> bool {
    let is_regular = matches!(unit.arm(), Arm::Infantry | Arm::Cavalry);
    unit.nation() == Nation::Yugoslav && is_regular && unit.counter.size == Size::Division && unit.hex().is_some()
}

/// 50.41: whether a unit that is lost in this way leaves a cadre.
pub fn goes_underground(now: &Situation, unit: &Unit, cause: Cause) -> bool {
    let is_attacked = now.player == Side::Axis && matches!(cause, Cause::Combat | Cause::NoRetreat);
    now.is_campaign() && is_attacked && is_regular_division(unit) && now.owner(unit) != Some(Side::Axis)
}

pub(crate) fn go_underground(plan: &mut Plan, unit: UnitId) {
    plan.emit(crate::Event::Rebuilt { unit, counter: cadre(Nation::Yugoslav) });
    plan.mark([unit], Mark::Entrained, false);
}

/// 47.38, 50.41: at the surrender each division becomes a cadre, and the rest of the army disperses.
pub(crate) fn take_to_the_hills(plan: &mut Plan) {
    let is_regular = |unit: &&Unit| !unit.arm().is_partisan() && unit.is_alive();
    for unit in plan.units.iter().filter(|it| it.nation() == Nation::Yugoslav).filter(is_regular).copied().collect_vec()
    {
        if is_regular_division(&unit) {
            go_underground(plan, unit.id);
        } else {
            plan.send(unit.id, Whereabouts::Gone, Cause::Surrender);
        }
    }
    move_with(plan, if plan.form() == Form::Europe { Side::Soviet } else { Side::Allies });
}

fn move_with(plan: &mut Plan, side: Side) {
    if plan.side_of(Nation::Yugoslav) != Some(side) {
        plan.emit(crate::Event::Aligned { nation: Nation::Yugoslav, side: Some(side) });
    }
}

/// 50.42
pub fn attempts_left(now: &Situation) -> u16 {
    now.date.year().saturating_sub(1940).clamp(1, 3).saturating_sub(now.tally(Tally::Roused(Nation::Yugoslav)))
}

/// 50.44: whether a cadre is safe from attack. A partisan's counter keeps its face when it is lost.
pub fn is_hidden(now: &Situation, unit: &Unit) -> bool {
    let has_risen = |it: &Unit| it.nation() == Nation::Yugoslav && matches!(it.arm(), Arm::Guerrilla | Arm::Partisan);
    now.is_campaign() && unit.counter == cadre(Nation::Yugoslav) && !now.units.iter().any(has_risen)
}

/// 50.43
fn may_promote(now: &Situation, unit: &Unit, hex: Hex) -> Ruling {
    let is_unit = unit.nation() == Nation::Yugoslav && unit.arm() == Arm::Guerrilla;
    ensure!(is_unit && now.date.year() >= 1943, "50.43", "From 1943 a Yugoslav partisan unit can become a division");
    ensure!(now.tally(Tally::Promoted) == 0, "50.43", "One attempt is made in a turn");
    let lines = now.lines(now.player);
    let is_free = !lines.zone.contains(hex) && !lines.barred.contains(hex) && now.room(now.player, hex) > 0;
    ensure!(is_free, "50.43", "A division forms only where it has room, outside Axis zones");
    Ok(())
}

pub fn promotable<'a>(now: &'a Situation) -> impl Iterator<Item = (&'a Unit, Hex)> {
    now.army(now.player).filter(|&(unit, hex)| unit.arm() == Arm::Guerrilla && may_promote(now, unit, hex).is_ok())
}

pub(super) fn promote(plan: &mut Plan, id: UnitId) -> Ruling {
    let (unit, hex) = plan.own_on_map(id)?;
    may_promote(plan, &unit, hex)?;
    plan.count(Tally::Promoted, 1);
    plan.roll_partisans(1, Roll::Promote(id));
    Ok(())
}

pub(super) fn promotion_rolled(plan: &mut Plan, unit: UnitId, die: u8) {
    let Some(hex) = plan.unit(unit).hex() else { return };
    if plan.attempt(Attempt::Promote(unit), die, 1) {
        plan.emit(crate::Event::Rebuilt { unit, counter: DIVISION });
        occupation::enter(plan, plan.player, &[*plan.unit(unit)], &[hex]);
    }
}

/// 50.46: the side in whose player turn they will move, once they are partisans alone.
pub fn next_turn_with(now: &Situation) -> Option<Side> {
    let units = now.units.iter().filter(|unit| unit.nation() == Nation::Yugoslav && unit.hex().is_some());
    let are_partisans = units.map(|unit| unit.arm().is_partisan()).all_equal_value();
    let side = now.campaign.partisans.attached.or(now.side_of(Nation::Yugoslav));
    side.filter(|_| now.form() == Form::Europe && are_partisans == Ok(true))
}

pub(super) fn attach(plan: &mut Plan, side: Side) -> Ruling {
    let next = next_turn_with(plan).filter(|_| plan.player == Side::Soviet && side != Side::Axis);
    ensure!(
        next.is_some(),
        "50.46",
        "The Soviets say whether the Yugoslav partisans move with them or with the Allies"
    );
    ensure!(next != Some(side), "50.46", "That is how things already stand");
    plan.emit_partisans(Event::Attached(side));
    Ok(())
}

pub(super) fn change_turns(plan: &mut Plan) {
    plan.campaign.partisans.attached.into_iter().for_each(|side| move_with(plan, side));
}
