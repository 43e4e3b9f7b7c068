//! Taking the hex after combat.

use std::cmp::Reverse;

use engine::ensure;
use itertools::Itertools;

use crate::{
    Action, Arm, Event, Gait, Marker, Phase, Plan, Question, Ruling, Situation, UnitId,
    combat::{attack::Battle, exploitation},
    land::{self, bridgehead, stacking},
    sea::route,
};

/// The survivors of those that attacked by land. Replacements stay where they are.
pub fn candidates(now: &Situation, battle: &Battle) -> Vec<UnitId> {
    battle
        .attack
        .units
        .iter()
        .copied()
        .filter(|&id| now.unit(id).hex().is_some() && now.unit(id).counter.movement > 0)
        .collect()
}

/// A bridgehead can follow a landing, or an attack made wholly across a river or an arrow.
pub fn may_bridge(now: &Situation, battle: &Battle) -> bool {
    let (target, has_landed) =
        (battle.attack.target, battle.attack.landers().iter().any(|&id| now.unit(id).hex().is_some()));
    let is_across = |&from: &_| now.map.between(from, target).is_crossing();
    let has_crossed = !battle.origins.is_empty() && battle.origins.iter().all(is_across);
    (has_landed || has_crossed)
        && !now.bridgeheads.contains_key(&target)
        && bridgehead::spare(now, battle.by, Marker::Bridgehead) > 0
}

/// Those that came by sea or by air are there already.
pub(crate) fn offer(plan: &mut Plan, battle: Battle) {
    let target = battle.attack.target;
    if plan.phase == Phase::Movement {
        return crate::combat::overrun::enter(plan, &battle);
    }
    for (ids, gait) in [(battle.attack.landers(), Gait::Landing), (&battle.attack.drops[..], Gait::Drop)] {
        for (unit, from) in ids.iter().filter_map(|&id| Some((*plan.unit(id), plan.unit(id).hex()?))).collect_vec() {
            let by_sea = route::between(plan, from, target).filter(|_| gait == Gait::Landing);
            land::travel(plan, &unit, by_sea.map_or(vec![from, target], |way| way.1), unit.counter.movement, gait);
        }
    }
    let is_ashore = plan.stack(target).next().is_some();
    if is_ashore && battle.attack.landing.is_some() && may_bridge(plan, &battle) {
        plan.emit(Event::Marker { marker: Marker::Bridgehead, hex: target, owner: Some(battle.by) });
    }
    if !candidates(plan, &battle).is_empty() {
        plan.ask(battle.by, Question::Advance(battle));
    }
}

pub(crate) fn make(plan: &mut Plan, battle: &Battle, ids: &[UnitId], bridgehead: bool) -> Ruling {
    let hex = battle.attack.target;
    plan.check_picks(ids, &candidates(plan, battle), "R15")?;
    let units = ids.iter().map(|&id| *plan.unit(id)).collect_vec();
    if bridgehead {
        ensure!(
            !ids.is_empty() && may_bridge(plan, battle),
            "R28",
            "A bridgehead needs a spare counter, and troops that advance after an attack wholly across water"
        );
        plan.emit(Event::Marker { marker: Marker::Bridgehead, hex, owner: Some(battle.by) });
    }
    stacking::check_room(plan, &units, hex)?;
    for (unit, from) in units.iter().filter_map(|unit| Some((unit, unit.hex()?))) {
        land::travel(plan, unit, vec![from, hex], unit.used, Gait::Advance);
    }
    if plan.stack(hex).next().is_some() {
        exploitation::break_through(plan, battle);
    }
    Ok(())
}

/// One unit takes the hex, and a second if it leaves a companion behind. Armour goes first, for its zone.
pub fn usual(now: &Situation, battle: &Battle) -> Action {
    let rank = |&id: &UnitId| {
        Reverse((
            now.stack(now.unit(id).hex().unwrap_or(battle.attack.target)).count() > 1,
            now.unit(id).arm() == Arm::Armour,
            now.unit(id).strength(),
        ))
    };
    let mut going = Vec::<crate::Unit>::new();
    for unit in candidates(now, battle).into_iter().sorted_by_key(rank).map(|id| *now.unit(id)) {
        let stays = now
            .units
            .iter()
            .filter(|it| it.at == unit.at && it.id != unit.id && going.iter().all(|other| other.id != it.id))
            .count();
        going.push(unit);
        if going.len() > 1 && stays == 0 || stacking::check_room(now, &going, battle.attack.target).is_err() {
            going.pop();
        }
    }
    Action::Advance { units: going.iter().map(|unit| unit.id).collect(), bridgehead: false }
}
