//! What must hold between any two answers.

use itertools::Itertools;

use crate::{
    Event, Front, Gait, Mark, Phase, Position, Side, Situation, Terrain, Unit, air, campaign::partisans,
    campaign::politics::wards, rail, zones::is_solid,
};

macro_rules! require {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(format!($($fault)+));
        }
    };
}

pub fn check(now: &Situation, before: &Position, events: &[Event]) -> Result<(), String> {
    require!(
        now.turn >= before.turn && now.turn <= now.scenario.turns,
        "the turn has gone from {} to {}",
        before.turn,
        now.turn
    );
    let raised = events.iter().filter(|event| matches!(event, Event::Raised { .. })).count();
    require!(now.units.len() == before.units.len() + raised, "counters have appeared or vanished");
    for (&one, &other) in Side::ALL.iter().tuple_combinations() {
        for (name, sets) in [("hexes", &now.control), ("rail hexes", &now.rails)] {
            let mut both = sets[one].clone();
            both.keep_only(&sets[other]);
            require!(both.is_empty(), "two sides hold the {name} {both}");
        }
    }
    for (unit, was) in now.units.iter().zip(&before.units).filter(|(unit, was)| unit != was) {
        check_unit(now, unit, was, events)?;
    }
    events.iter().try_for_each(|event| check_path(now, event))?;
    for &side in &now.scenario.players {
        for front in Front::ALL {
            let missions = now.flying(side, front);
            require!(
                missions.sea + missions.ground <= air::strength(now, side, front),
                "the {} fly more points than they have",
                side.name()
            );
        }
        let aboard = now.units_of(side).filter(|unit| unit.is_any(&[Mark::Entrained, Mark::Railed]));
        let aboard: u16 = aboard.filter(|unit| !wards::has_own_trains(now, unit)).map(Unit::bulk).sum();
        require!(aboard <= rail::capacity(now, side), "the {} exceed their rail capacity", side.name());
    }
    // 10.21: retreats and reinforcements are settled by now, and no order since may overstack.
    if (Phase::Rail..=Phase::Air).contains(&now.phase) {
        let crowded =
            now.army(now.player).find(|&(_, hex)| now.crowd(now.player, hex) > Situation::stacking_limit(now.player));
        require!(crowded.is_none(), "{crowded:?} is overstacked");
    }
    Ok(())
}

fn check_unit(now: &Situation, unit: &Unit, was: &Unit, events: &[Event]) -> Result<(), String> {
    let is_rebuilt = || {
        events.iter().any(|event| matches!(event, Event::Rebuilt { unit: id, .. } | Event::Reraised { unit: Unit { id, .. }, .. } if *id == unit.id))
    };
    let has_grown = !was.is_alive() && unit.is_alive() || was.is(Mark::Reduced) && !unit.is(Mark::Reduced);
    require!(!has_grown || is_rebuilt(), "the {unit} has come back by itself");
    require!(unit.counter.back.is_some() || !unit.is(Mark::Reduced), "the {unit} is reduced, but forms no battlegroup");
    let Some(hex) = unit.hex().filter(|_| is_solid(now, unit) && !unit.is_assaulting()) else { return Ok(()) };
    require!(now.map.site(hex).terrain != Terrain::Sea, "the {unit} is in the sea at {hex}");
    let stranger = now
        .stack(hex)
        .find(|other| is_solid(now, other) && !other.is_assaulting() && now.owner(other) != now.owner(unit));
    let is_comrade = |it: &Unit| partisans::is_comrade(now, Side::Allies, it);
    let is_axis = |it: &Unit| now.owner(it) == Some(Side::Axis);
    let is_shared = |other: &Unit| [unit, other].into_iter().any(is_comrade) && ![unit, other].into_iter().any(is_axis);
    require!(stranger.is_none_or(is_shared), "the {unit} shares {hex} with {stranger:?}");
    let is_held = now.stack(hex).any(is_comrade)
        || now.owner(unit).is_none_or(|side| now.holds(side, hex))
        || !now.map.land.contains(hex);
    require!(is_held || unit.at == was.at || now.turn <= 1, "the {unit} has entered {hex} without taking it");
    Ok(())
}

fn check_path(now: &Situation, event: &Event) -> Result<(), String> {
    if let Event::Moved {
        path,
        gait: Gait::March | Gait::ForcedMarch | Gait::Overrun | Gait::Retreat | Gait::Advance,
        ..
    } = event
    {
        require!(path.iter().tuple_windows().all(|(from, to)| from.touches(*to)), "the path {path:?} is broken");
        require!(path.iter().all(|&hex| now.scenario.area.contains(hex)), "the path {path:?} leaves the area of play");
    }
    Ok(())
}
