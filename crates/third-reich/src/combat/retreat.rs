//! Retreats (9.4).

use std::collections::BTreeSet;

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::Battle;
use crate::{
    Action, Arm, Cause, Event, Outcome, Place, Question, Routine, Situation, UnitId,
    land::{capture, movement, stacking},
    out_of_place,
    politics::{caretaker, limits::Passport},
    supply,
    variants::evacuation,
};

/// 9.42: whether the defenders may still choose to retreat.
pub fn is_open(now: &Situation, battle: &Battle) -> bool {
    battle.defending
        && battle.may_yield
        && caretaker::check_departure(now, &battle.holding(now)).is_ok()
        && battle.engagement.defenders.unsupplied.is_empty()
        && (battle.holding(now).into_iter().all(|unit| !routes(now, battle, unit).is_empty())
            || evacuation::saves_the_trapped(now, battle))
}

pub fn decide_stand(battle: &Battle, action: &Action) -> Result<Outcome, Refusal> {
    let battle = Box::new(Battle { may_yield: false, ..battle.clone() });
    match action {
        Action::FallBack => Ok(Outcome::step(Routine::Retreat(battle).into())),
        Action::Done => Ok(Outcome::step(Routine::Losses(battle).into())),
        _ => Err(out_of_place("9.42")),
    }
}

/// 9.43, 9.44: a shortest path to each of the nearest hexes where a unit may stop.
pub fn routes(now: &Situation, battle: &Battle, unit: UnitId) -> Vec<Vec<Hex>> {
    let passport = Passport::of_unit(now, unit);
    let enemies = passport.enemies;
    let may_pass = |from, to| {
        passport.bar_to_step(from, to).is_none()
            && !now.aircraft(to).meets(enemies)
            && !now.navy.in_port(to).any(|flotilla| enemies.contains(flotilla.nation))
            && (now.troops(to).meets(passport.friends) || !now.is_in_zone_of(enemies, to))
    };
    let may_stop = |hex: Hex| {
        let is_exposed =
            now.troops(hex).is_empty() && hex.neighbours().iter().any(|&next| now.troops(next).meets(enemies));
        !is_exposed && !battle.engagement.hexes().contains(&hex) && check_room(now, &[unit], hex).is_ok()
    };
    let mut seen = BTreeSet::from([now.hex_of(unit)]);
    let mut paths = if now.unit(unit).arm() == Arm::Garrison { Vec::new() } else { vec![vec![now.hex_of(unit)]] };
    while !paths.is_empty() {
        let onward = paths.iter().flat_map(|path| now.map.grid.neighbours(end(path)).map(move |to| (path, to)));
        paths = onward
            .filter(|&(path, to)| may_pass(end(path), to) && seen.insert(to))
            .map(|(path, to)| [path, &[to][..]].concat())
            .collect();
        if paths.iter().any(|path| may_stop(end(path))) {
            paths.retain(|path| may_stop(end(path)));
            break;
        }
    }
    paths
}

pub fn end(path: &[Hex]) -> Hex {
    path.last().copied().unwrap_or(Hex::NOWHERE)
}

fn check_room(now: &Situation, units: &[UnitId], hex: Hex) -> Result<(), Refusal> {
    stacking::check_room(now, units, hex)?;
    movement::check_admission(now, units, hex)
}

/// The hexes to which these units may all retreat together.
pub fn ends(now: &Situation, battle: &Battle, units: &[UnitId]) -> Vec<Hex> {
    let each = units.iter().map(|&unit| routes(now, battle, unit).iter().map(|path| end(path)).collect_vec());
    let shared = each.reduce(|shared, own| shared.into_iter().filter(|hex| own.contains(hex)).collect());
    shared.into_iter().flatten().filter(|&hex| check_room(now, units, hex).is_ok()).collect()
}

/// The first stack that has yet to retreat, or its first unit if they cannot go together.
pub fn first_group(now: &Situation, battle: &Battle) -> Vec<UnitId> {
    let holding = battle.holding(now);
    let mut stack = holding.iter().copied().filter(|&unit| now.hex_of(unit) == now.hex_of(holding[0])).collect_vec();
    if ends(now, battle, &stack).is_empty() {
        stack.truncate(1);
    }
    stack
}

pub fn first_choice(now: &Situation, battle: &Battle) -> Option<Action> {
    let units = first_group(now, battle);
    ends(now, battle, &units).first().map(|&at| Action::Place { units, at })
}

pub fn next(now: &Situation, battle: Box<Battle>) -> Outcome {
    let holding = battle.holding(now);
    let Some(&first) = holding.first() else { return Outcome::step(Routine::Aftermath(battle).into()) };
    if let Some(offer) = evacuation::offer(now, &battle) {
        return offer;
    }
    if let Some(&trapped) = holding.iter().find(|&&unit| routes(now, &battle, unit).is_empty()) {
        let supplied = !battle.engagement.defenders.unsupplied.contains(&trapped);
        return Outcome::of(supply::eliminate(now, trapped, supplied, Cause::NoRetreat))
            .then(Routine::Retreat(battle).into());
    }
    let one_way_each = holding.iter().all(|&unit| routes(now, &battle, unit).len() == 1);
    match ends(now, &battle, &holding)[..] {
        [at] if one_way_each => withdraw(now, &battle, &holding, at),
        _ => Outcome::step(Question::Retreat(battle).put_to(now.unit(first).nation)),
    }
}

pub fn check(now: &Situation, battle: &Battle, units: &[UnitId], at: Hex) -> Result<(), Refusal> {
    let holding = battle.holding(now);
    let are_retreating =
        !units.is_empty() && units.iter().all_unique() && units.iter().all(|unit| holding.contains(unit));
    ensure!(are_retreating, "9.43", "Choose units that have yet to retreat");
    ensure!(
        ends(now, battle, units).contains(&at),
        "9.43",
        "A retreat ends in the nearest hex that has room, and either holds a friend or touches no enemy"
    );
    Ok(())
}

pub fn decide(now: &Situation, battle: &Battle, action: &Action) -> Result<Outcome, Refusal> {
    let Action::Place { units, at } = action else { return Err(out_of_place("9.43")) };
    check(now, battle, units, *at).map(|()| withdraw(now, battle, units, *at))
}

fn withdraw(now: &Situation, battle: &Battle, units: &[UnitId], at: Hex) -> Outcome {
    let paths = units.iter().filter_map(|&unit| routes(now, battle, unit).into_iter().find(|path| end(path) == at));
    let crossed = paths.flat_map(|path| path.into_iter().skip(1)).collect_vec();
    Outcome::all(units.iter().map(|&unit| Event::Placed { unit, place: Place::Map(at), cause: Cause::Retreat }))
        .with(capture::enter(now, units, &crossed))
        .then(Routine::Retreat(Box::new(battle.clone())).into())
}
