//! Combining, breaking down and disbanding (17.0, 8.0, 3.25).

use engine::{Refusal, ensure};
use itertools::Itertools;

use crate::{
    Arm, Asset, Cause, Counter, Event, Hex, Mark, Phase, Plan, Ruling, Situation, Stock, Unit, UnitId, Whereabouts,
    air, campaign::production::spiral, nations::limits, reinforcement::replacement,
};

/// 21.2: how many such counters are not in use.
pub fn spare(now: &Situation, counter: Counter) -> usize {
    let in_use = || now.units.iter().filter(|unit| unit.counter == counter && unit.is_alive()).count();
    let under_way = || spiral::under_way(now, |product| product.counter() == Some(counter));
    now.charts
        .mix
        .get(&counter)
        .map_or(usize::MAX, |&mix| usize::from(mix).saturating_sub(in_use() + under_way() as usize))
}

/// What a unit combines into, and how many like it that takes.
fn whole(now: &Situation, unit: &Unit) -> Option<(Counter, usize)> {
    if unit.is(Mark::Reduced) {
        return (now.phase == Phase::Reinforcement).then_some((unit.counter, 3));
    }
    let mut divisions = now.charts.components.iter().filter(|_| unit.arm() == Arm::Airborne);
    divisions
        .find(|(_, parts)| parts.iter().all(|&part| part == unit.counter))
        .map(|(&whole, parts)| (whole, parts.len()))
}

/// 17.11: German infantry battlegroups are alike, whatever division they were.
fn are_alike(one: &Unit, other: &Unit) -> bool {
    let kind = |unit: &Unit| {
        let arm = if matches!(unit.arm(), Arm::Security | Arm::Static) { Arm::Infantry } else { unit.arm() };
        (unit.nation(), arm, unit.face(), unit.is(Mark::Reduced), unit.at)
    };
    kind(one) == kind(other)
        && [one, other].iter().all(|unit| !unit.is_any(&[Mark::Entrained, Mark::Arrived, Mark::Dropping]))
}

/// The units that would combine with this one, itself first.
pub fn partners(now: &Situation, unit: &Unit) -> Option<Vec<UnitId>> {
    let ((_, needed), hex) = (whole(now, unit)?, unit.hex()?);
    let others = now.stack(hex).filter(|other| other.id != unit.id && are_alike(unit, other));
    Some([unit].into_iter().chain(others).take(needed).map(|it| it.id).collect_vec())
        .filter(|units| units.len() == needed)
}

pub fn combine(plan: &mut Plan, ids: &[UnitId], upgrade: bool) -> Ruling {
    let refusal =
        || Refusal::new("17.1", "Three like battlegroups in one hex combine, if none is on a train or newly come");
    let units: Vec<_> = ids.iter().take(5).map(|&id| plan.own_on_map(id).map(|(unit, _)| unit)).try_collect()?;
    let first = units.first().ok_or_else(refusal)?;
    let fits = |&(_, needed): &(Counter, usize)| {
        ids.len() == needed && ids.iter().all_unique() && units.iter().all(|it| are_alike(first, it))
    };
    let (counter, _) = whole(plan, first).filter(fits).ok_or_else(refusal)?;
    let counter = replacement::upgraded(counter, upgrade)?;
    ids[1..].iter().for_each(|&id| plan.send(id, Whereabouts::Gone, Cause::Reorganization));
    plan.emit(Event::Rebuilt { unit: first.id, counter });
    plan.mark([first.id], Mark::Resting, true);
    Ok(())
}

/// Returns the components, and how many of them stay in the hex.
fn components<'a>(now: &Situation<'a>, unit: &Unit, hex: Hex) -> Ruling<(&'a [Counter], usize)> {
    let parts = now.charts.components.get(&unit.counter).filter(|_| !unit.is(Mark::Reduced));
    let parts = parts.ok_or_else(|| Refusal::new("17.21", format!("The {unit} does not break down")))?;
    ensure!(!unit.is(Mark::Entrained), "17.25", "An entrained unit cannot break down");
    ensure!(!unit.is_any(&[Mark::Resting, Mark::Arrived]), "17.2", "The {unit} has only just come or been formed");
    ensure!(
        unit.arm() == Arm::Airborne || now.crowd(now.player, hex) == 1,
        "17.2",
        "A corps breaks down only when it is alone in its hex"
    );
    let is_stocked = parts.iter().all(|&part| spare(now, part) >= parts.iter().filter(|&&other| other == part).count());
    ensure!(is_stocked, "21.2", "There are not enough counters left for its parts");
    Ok((parts, parts.len().min(now.room(now.player, hex) + 1)))
}

/// 17.23: the hexes that could take what its own cannot. It is `[None]` if there is no such excess.
pub fn spills(now: &Situation, unit: &Unit, hex: Hex) -> Ruling<Vec<Option<Hex>>> {
    let ((parts, staying), side) = (components(now, unit, hex)?, now.player);
    if staying == parts.len() {
        return Ok(vec![None]);
    }
    let is_open = |to: Hex| {
        now.holds(side, to) && !now.lines(side).barred.contains(to) && limits::may_enter(now, unit, side, to).is_ok()
    };
    let near =
        now.map.around(hex).filter(|&(to, between)| now.going().passes(between, now.map.site(to)) && is_open(to));
    Ok(near.map(|(to, _)| to).filter(|&to| now.room(side, to) >= parts.len() - staying).map(Some).collect())
}

pub fn can_break_down(now: &Situation, unit: &Unit) -> bool {
    let is_useful = now.charts.components.contains_key(&unit.counter)
        && !(unit.arm() == Arm::Airborne && now.script().is_eastern());
    is_useful && unit.hex().is_some_and(|hex| spills(now, unit, hex).is_ok_and(|spills| !spills.is_empty()))
}

pub fn break_down(plan: &mut Plan, id: UnitId, spill: Option<Hex>) -> Ruling {
    let (unit, hex) = plan.own_on_map(id)?;
    ensure!(
        spills(plan, &unit, hex)?.contains(&spill),
        "17.23",
        "What its hex cannot hold needs a friendly hex beside it with room"
    );
    let (parts, staying) = components(plan, &unit, hex)?;
    plan.send(id, Whereabouts::Gone, Cause::Reorganization);
    for (place, &part) in parts.iter().enumerate() {
        let at = spill.filter(|_| place >= staying).unwrap_or(hex);
        let raised = plan.raise(part, Whereabouts::Hex(at), Cause::Reorganization);
        plan.mark(raised.filter(|_| unit.arm() != Arm::Airborne), Mark::Resting, true);
    }
    Ok(())
}

fn may_give_up(now: &Situation) -> Ruling {
    let has_begun = now.units_of(now.player).any(|unit| unit.is(Mark::Marched));
    ensure!(!has_begun, "3.25", "Units and points are given up at the start of the player turn, before any move");
    Ok(())
}

pub fn disband(plan: &mut Plan, id: UnitId) -> Ruling {
    plan.own_on_map(id)?;
    may_give_up(plan)?;
    plan.lose_step(id, Cause::Choice);
    Ok(())
}

pub fn scrap(plan: &mut Plan, stock: Stock, points: u16) -> Ruling {
    let side = plan.player;
    let is_own = plan.side_of(stock.nation) == Some(side) && (1..=plan.stock(stock)).contains(&points);
    ensure!(is_own, "3.25", "You have no such points");
    if let (Asset::Air, Some(front)) = (stock.asset, stock.front) {
        let left = air::strength(plan, side, front) - points;
        ensure!(plan.flying(side, front).total() <= left.into(), "3.25", "Those air points are flying missions");
    }
    may_give_up(plan)?;
    plan.spend(stock, points, Cause::Choice);
    Ok(())
}
