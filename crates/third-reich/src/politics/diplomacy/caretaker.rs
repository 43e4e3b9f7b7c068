//! The duties of a major that has to play a minor with which it is at war (5.53).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use crate::{
    Action, Nation, Phase, Situation, Squadron, UnitId,
    economy::{
        building::{self, AIR_FACTOR_COST, Yard},
        funds,
    },
};

pub fn is_played_by_an_enemy(now: &Situation, minor: Nation) -> bool {
    now.power(minor).controller.is_some_and(|major| now.enemies(minor).contains(major))
}

/// The capital of such a minor, with its units there.
fn guard(now: &Situation, minor: Nation) -> Option<(Hex, Vec<UnitId>)> {
    let capital = is_played_by_an_enemy(now, minor).then(|| now.map.capital(minor))??;
    Some((capital, now.units_in(capital).filter(|(_, unit)| unit.nation == minor).map(|(id, _)| id).collect()))
}

/// Checks that these units may leave their hexes by choice.
pub fn check_departure(now: &Situation, units: &[UnitId]) -> Result<(), Refusal> {
    for minor in units.iter().map(|&unit| now.unit(unit).nation).dedup() {
        let Some((_, guard)) = guard(now, minor) else { continue };
        let is_kept = guard.is_empty() || guard.iter().any(|unit| !units.contains(unit));
        ensure!(is_kept, "5.53", "An enemy that plays {minor} must keep a unit in its capital");
    }
    Ok(())
}

/// An empty capital gets the first new unit.
pub fn check_recruit(now: &Situation, minor: Nation, hex: Hex) -> Result<(), Refusal> {
    let is_needed = |(capital, guard): (Hex, Vec<UnitId>)| {
        capital != hex && guard.is_empty() && now.controller(capital) == Some(minor)
    };
    ensure!(
        !guard(now, minor).is_some_and(is_needed),
        "5.53",
        "An enemy that plays {minor} must man its capital first"
    );
    Ok(())
}

pub fn check_disbanding(now: &Situation, minor: Nation) -> Result<(), Refusal> {
    ensure!(!is_played_by_an_enemy(now, minor), "5.53", "An enemy that plays {minor} may not weaken its forces");
    Ok(())
}

/// What building must leave in the stockpile.
pub fn reserve(now: &Situation, minor: Nation) -> i32 {
    i32::from(now.phase == Phase::Builds && is_played_by_an_enemy(now, minor))
}

/// The cheapest ground unit that can still be built, or else an air factor.
pub fn owed_build(now: &Situation, minor: Nation) -> Option<Action> {
    let (yard, funds) = is_played_by_an_enemy(now, minor).then(|| (Yard::new(now, minor), funds(now, minor)))?;
    let cost = |unit| building::price(now, now.unit(unit));
    let mut units = building::pool(now, minor).filter(|&unit| cost(unit) <= funds).sorted_by_key(|&unit| cost(unit));
    let ground = units.find_map(|unit| {
        let &at = yard.sites(|hex| yard.check_unit(unit, hex)).first()?;
        Some(Action::Place { units: vec![unit], at })
    });
    ground.or_else(|| {
        building::air_pool(now, minor).filter(|_| AIR_FACTOR_COST <= funds).find_map(|pooled| {
            let squadron = Squadron { factors: 1, ..pooled };
            let &at = yard.sites(|hex| yard.check_air(squadron, hex)).first()?;
            Some(Action::PlaceAir { squadron, at })
        })
    })
}

pub fn check_built(now: &Situation, minor: Nation) -> Result<(), Refusal> {
    let is_done = owed_build(now, minor).is_none();
    ensure!(is_done, "5.53", "An enemy that plays {minor} must go on building for as long as that leaves it a BRP");
    Ok(())
}
