//! Replacement points (18.0).

use engine::{Refusal, ensure};

use crate::{
    Arm, Asset, Cause, Counter, Event, Front, Mark, Nation, Plan, Ruling, Situation, Size, Stock, Tally, Unit, UnitId,
    Whereabouts, nations::east, rail, reinforcement::reform, supply,
};

/// 18.2: the kind of point that rebuilds a unit, and how many.
pub fn price(unit: &Unit) -> Option<(Asset, u16)> {
    let Counter { nation, arm, size, front, .. } = unit.counter;
    match arm {
        // 18.28
        Arm::Airborne if size == Size::Regiment && matches!(nation, Nation::German | Nation::Italian) => None,
        // 18.27
        Arm::Airborne if size == Size::Division && nation != Nation::Soviet => Some((Asset::InfantryReplacement, 2)),
        Arm::Partisan | Arm::Garrison => None,
        _ if arm.is_infantry() || arm == Arm::Cavalry => Some((Asset::InfantryReplacement, 1)),
        // 18.25
        _ if arm.is_mechanized() => {
            Some((Asset::MechanizedReplacement, 1 + u16::from(nation == Nation::German && front.attack > 10)))
        }
        _ => None,
    }
}

/// 18.11: how many more units a pool can rebuild in this phase.
pub fn quota(now: &Situation, pool: Stock) -> u16 {
    (now.stock(pool) + now.tally(Tally::Drawn(pool))).div_ceil(6).saturating_sub(now.tally(Tally::Rebuilt(pool)))
}

/// Returns the pool that pays, and the points.
pub fn check(now: &Situation, unit: &Unit, front: Option<Front>) -> Ruling<(Stock, u16)> {
    let front = match (unit.at, front) {
        (Whereabouts::Hex(hex), _) if unit.is(Mark::Reduced) => now.map.site(hex).front,
        (Whereabouts::Dead, Some(front)) => {
            ensure!(unit.counter.back.is_none(), "18.17", "A unit whose battlegroup was destroyed is not rebuilt");
            ensure!(reform::spare(now, unit.counter) > 0, "21.2", "Every such counter is in use");
            front
        }
        _ => return Err(Refusal::new("18.0", "Only a battlegroup, or a lost unit that forms none, is rebuilt")),
    };
    let (asset, points) =
        price(unit).ok_or_else(|| Refusal::new("18.29", format!("No replacement point rebuilds the {unit}")))?;
    let pool = Stock::on(front, unit.nation(), asset);
    ensure!(
        now.stock(pool) >= points,
        "18.14",
        "That takes {points} of its nation's {asset} points on the {front} front"
    );
    ensure!(quota(now, pool) > 0, "18.11", "A pool rebuilds one unit a turn for each six points, or part of six");
    ensure!(!east::is_unmatched(now), "S9.51", "No replacements are used until the Soviet exits are matched");
    ensure!(supply::is_supplied(now, unit), "18.18", "An unsupplied unit cannot be rebuilt");
    let fits = !unit.is(Mark::Entrained) || unit.counter.size != Size::Corps || rail::spare_capacity(now) >= 2;
    ensure!(fits, "6.13", "There is no rail capacity for the whole corps");
    Ok((pool, points))
}

pub fn can_be_rebuilt(now: &Situation, unit: &Unit) -> bool {
    let is_lacking = unit.is(Mark::Reduced) || unit.at == Whereabouts::Dead;
    let has_pool = |front| price(unit).is_some_and(|(asset, _)| now.stock(Stock::on(front, unit.nation(), asset)) > 0);
    is_lacking && Front::ALL.into_iter().any(|front| has_pool(front) && check(now, unit, Some(front)).is_ok())
}

/// 18.3: whether a battlegroup's front lacks the points that another front could send it.
pub fn needs_a_transfer(now: &Situation, unit: &Unit) -> bool {
    let (Some(hex), Some((asset, points))) = (unit.hex().filter(|_| unit.is(Mark::Reduced)), price(unit)) else {
        return false;
    };
    let pool = |front| now.stock(Stock::on(front, unit.nation(), asset));
    pool(now.map.site(hex).front) < points && Front::ALL.into_iter().map(pool).sum::<u16>() >= points
}

/// 17.16, 18.15
pub fn upgraded(counter: Counter, upgrade: bool) -> Ruling<Counter> {
    let may = counter.nation == Nation::German && matches!(counter.arm, Arm::Security | Arm::Static);
    ensure!(may || !upgrade, "18.15", "Only a German security or static division can become infantry");
    Ok(if upgrade { Counter::GERMAN_INFANTRY } else { counter })
}

pub fn rebuild(plan: &mut Plan, id: UnitId, front: Option<Front>, upgrade: bool) -> Ruling {
    let unit = plan.own(id)?;
    let ((pool, points), counter) = (check(plan, &unit, front)?, upgraded(unit.counter, upgrade)?);
    plan.spend(pool, points, Cause::Choice);
    plan.count(Tally::Drawn(pool), points);
    plan.count(Tally::Rebuilt(pool), 1);
    plan.emit(Event::Rebuilt { unit: id, counter });
    if unit.hex().is_none() {
        plan.send(id, Whereabouts::Due { turn: plan.turn, entry: None }, Cause::Reorganization);
    }
    plan.mark([id], Mark::Resting, true);
    Ok(())
}

/// 18.16: the points still count for the pool that they leave, and serve on their new front from the next turn.
pub fn transfer(plan: &mut Plan, stock: Stock, to: Front, points: u16) -> Ruling {
    let is_pool = matches!(stock.asset, Asset::InfantryReplacement | Asset::MechanizedReplacement);
    let is_own = plan.side_of(stock.nation) == Some(plan.player) && (1..=plan.stock(stock)).contains(&points);
    ensure!(is_pool && is_own && stock.front != Some(to), "18.3", "You have no such replacement points to send there");
    plan.spend(stock, points, Cause::Choice);
    plan.count(Tally::Drawn(stock), points);
    plan.schedule(Stock { front: Some(to), ..stock }, points, 1);
    Ok(())
}
