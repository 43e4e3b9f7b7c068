//! The units that can be turned in for others, or for their men (17.3, 26.8, 26.9, 27.5, 30.32, 31.2).

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::{Event, Product, STAGE, centres, placement};
use crate::{
    Arm, Asset, Cause, Counter, HexSet, Mark, Nation, Phase, Plan, Ruling, Side, Situation, Stock, Unit, UnitId,
    Whereabouts, supply,
};

/// Whether a unit can serve as such a cadre.
pub fn fits(unit: &Unit, cadre: Product) -> bool {
    match cadre {
        Product::Unit(counter) => unit.counter == counter && !unit.is(Mark::Reduced),
        // 26.91 to 26.93: German battlegroups with the same figures are alike.
        Product::Battlegroup(counter) if counter.nation == Nation::German => {
            unit.nation() == Nation::German && unit.is(Mark::Reduced) && unit.counter.back == counter.back
        }
        Product::Battlegroup(counter) => unit.counter == counter && unit.is(Mark::Reduced),
        Product::Points(..) => false,
    }
}

/// 27.5, 31.2: where the phasing player's units are turned in.
pub fn depots(now: &Situation) -> HexSet {
    if now.player == Side::Axis {
        return placement::active(now).filter(|&hex| supply::reaches(now, Nation::German, hex)).collect();
    }
    let centres = centres::survey(now, Arm::TrainingCentre).into_iter().filter(|(_, stoppage)| stoppage.is_none());
    centres.filter_map(|(unit, _)| unit.hex()).flat_map(|hex| hex.within(1)).collect()
}

/// All that the phasing player could turn in. Those that are off the map come first.
pub fn at_hand(now: &Situation) -> Vec<Unit> {
    let depots = depots(now);
    let rank = |unit: &Unit| match unit.at {
        Whereabouts::Cadres if now.campaign.production.surplus.contains(&unit.id) => Some(2),
        Whereabouts::Cadres | Whereabouts::Siberia => Some(0),
        Whereabouts::Trained => Some(1),
        Whereabouts::Hex(hex) if depots.contains(hex) => Some(2 + u8::from(unit.is(Mark::Fortified))),
        _ => None,
    };
    let own = now.units.iter().filter(|unit| unit.nation() == now.player.leader() && unit.is_combat_unit());
    own.filter(|unit| rank(unit).is_some()).sorted_by_key(|unit| rank(unit)).copied().collect()
}

/// Whether the Soviet schedule has any use for a unit.
pub fn is_wanted(now: &Situation, unit: &Unit) -> bool {
    now.charts.production.schedule.soviet.iter().flat_map(|recipe| &recipe.cadres).any(|&cadre| fits(unit, cadre))
}

fn at_a_training_centre(now: &Situation, id: UnitId, rule: &'static str) -> Ruling<Unit> {
    let (unit, hex) = now.own_on_map(id)?;
    ensure!(depots(now).contains(hex), rule, "The {unit} is not on or beside a working training centre");
    Ok(unit)
}

pub(super) fn turn_in(plan: &mut Plan, id: UnitId) -> Ruling {
    let is_time = matches!(plan.phase, Phase::Movement | STAGE);
    ensure!(is_time, "31.2", "Cadres leave the map in initial movement, or in the production stage");
    let unit = at_a_training_centre(plan, id, "31.2")?;
    ensure!(is_wanted(plan, &unit), "30.32", "Nothing is built from the {unit}");
    plan.send(id, Whereabouts::Cadres, Cause::Reorganization);
    Ok(())
}

/// 7.26, 17.31: the personnel in a small unit, in quarters of a point.
fn quarters(unit: &Unit) -> Option<u8> {
    match unit.arm() {
        _ if unit.counter == Counter::SOVIET_INFANTRY => Some(2),
        _ if unit.nation() != Nation::Soviet => None,
        _ if unit.is(Mark::Reduced) && unit.arm() == Arm::Infantry => {
            Some(if unit.face().movement > 4 { 8 } else { 5 })
        }
        _ if unit.is(Mark::Reduced) => Some(4),
        Arm::Airborne => Some(4),
        Arm::Cavalry | Arm::Armour | Arm::Mechanized | Arm::AntiTank if unit.counter.back.is_none() => Some(1),
        _ => None,
    }
}

/// Its men go back to the pool.
pub(crate) fn recover(plan: &mut Plan, unit: &Unit) {
    let Some(gained) = quarters(unit).filter(|_| plan.is_campaign()) else { return };
    let total = plan.campaign.production.quarters.saturating_add(gained);
    plan.produce(Event::Quarters(total % 4));
    plan.gain(Stock::of(Side::Soviet, Asset::Personnel), (total / 4).into(), Cause::Reorganization);
}

pub(super) fn dissolve(plan: &mut Plan, id: UnitId) -> Ruling {
    ensure!(plan.phase == Phase::Reinforcement, "17.31", "Units are dissolved in the reinforcement phase");
    let unit = at_a_training_centre(plan, id, "17.31")?;
    let is_small = unit.counter.back.is_none() && !matches!(unit.arm(), Arm::Cavalry | Arm::Airborne);
    quarters(&unit).filter(|_| is_small).ok_or_else(|| {
        Refusal::new("17.31", "Only rifle divisions and tank, mechanized or anti-tank brigades dissolve")
    })?;
    plan.send(id, Whereabouts::Gone, Cause::Reorganization);
    recover(plan, &unit);
    Ok(())
}
