//! Going into Siberia, and the army that is kept there (32.1, 32.2, 45.7).

use engine::ensure;
use itertools::Itertools;

use super::{Event, cadres};
use crate::{
    Arm, Cause, Counter, Date, Form, Hex, Plan, Roll, Ruling, Side, Situation, Trial, Unit, UnitId, Whereabouts,
    places::is_east_edge,
};

/// 45.71
const FIRST_ROLLS: Date = Date::new(1, 11, 41);
/// 45.72
const RELEASE: Date = Date::new(1, 12, 41);
const RELEASED: [(Arm, usize); 5] =
    [(Arm::Infantry, 11), (Arm::Cavalry, 1), (Arm::Armour, 1), (Arm::Mechanized, 2), (Arm::AntiTank, 2)];

/// 45.28: whether the army can still be added to.
fn is_mustering(now: &Situation) -> bool {
    now.form() == Form::Europe && (now.date < RELEASE || now.total_war.is_none())
}

/// 32.22, 32.26
pub(crate) fn may_enter(now: &Situation, unit: &Unit, from: Hex) -> Ruling {
    let is_gate = now.is_campaign() && now.player == Side::Soviet && is_east_edge(from);
    ensure!(is_gate, "32.22", "Only a Soviet train enters Siberia, by the east edge");
    let has_errand =
        unit.arm().is_centre() || cadres::is_wanted(now, unit) || is_mustering(now) && unit.is_combat_unit();
    ensure!(has_errand, "32.26", "Only a centre or a cadre goes to Siberia");
    Ok(())
}

/// 32.23: any unit but a centre can leave again only through production, so it joins the cadres. 45.28 is the exception.
pub(crate) fn enter(plan: &mut Plan, unit: &Unit) {
    plan.send(unit.id, if unit.arm().is_centre() { Whereabouts::Siberia } else { Whereabouts::Cadres }, Cause::Choice);
    if !unit.arm().is_centre() && is_mustering(plan) {
        plan.produce(Event::Surplus { unit: unit.id, on: true });
    }
}

/// A cadre leaves the game, and its counter may come back as another unit.
pub(super) fn use_up(plan: &mut Plan, unit: UnitId, cause: Cause) {
    plan.send(unit, Whereabouts::Gone, cause);
    if plan.campaign.production.surplus.contains(&unit) {
        plan.produce(Event::Surplus { unit, on: false });
    }
}

/// 45.72
fn release_surplus(plan: &mut Plan) {
    for unit in plan.campaign.production.surplus.clone() {
        plan.produce(Event::Surplus { unit, on: false });
        if plan.find(unit).is_some_and(|it| it.at == Whereabouts::Cadres) {
            free(plan, unit);
        }
    }
}

pub fn army<'a>(now: &'a Situation) -> impl Iterator<Item = &'a Unit> {
    now.units.iter().filter(|unit| unit.at == Whereabouts::Siberia && !unit.arm().is_centre())
}

fn free(plan: &mut Plan, id: UnitId) {
    plan.send(id, Whereabouts::Due { turn: plan.turn, entry: None }, Cause::Reinforcement);
}

/// In each Soviet reinforcement phase.
pub(super) fn release(plan: &mut Plan) {
    if !is_mustering(plan) {
        release_surplus(plan);
    }
    if plan.total_war.is_none() || plan.date < FIRST_ROLLS || army(plan).next().is_none() {
        return;
    }
    if plan.date >= RELEASE && !plan.campaign.production.siberians_freed {
        plan.produce(Event::SiberiansFreed);
        for (arm, count) in RELEASED {
            let small = army(plan).filter(|unit| unit.arm() == arm && unit.counter.back.is_none());
            small.map(|unit| unit.id).take(count).collect_vec().into_iter().for_each(|id| free(plan, id));
        }
    }
    let is_there = |counter: &Counter| army(plan).any(|unit| unit.counter == *counter);
    let (corps, others): (Vec<_>, Vec<_>) = (plan.charts.production.releases.keys().copied().filter(is_there))
        .partition(|counter| counter.arm.is_mechanized() && counter.back.is_some());
    // 45.74: the mechanized corps share one die.
    let counters = others.into_iter().chain(corps.last().copied()).collect_vec();
    if !counters.is_empty() {
        plan.roll(counters.len(), Roll::SiberianArmy(counters));
    }
}

pub(crate) fn rolled(plan: &mut Plan, counters: &[Counter], faces: &[u8]) {
    for (&counter, &die) in counters.iter().zip(faces) {
        let needs = plan.charts.production.releases.get(&counter).copied().unwrap_or(6);
        let first = army(plan).find(|unit| unit.counter == counter).map(|unit| unit.id);
        if plan.try_die(Trial::Siberia(counter), Side::Soviet, die, (needs, 6)) {
            first.into_iter().for_each(|id| free(plan, id));
        }
    }
}
