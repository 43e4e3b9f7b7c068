//! Reykjavik (5.49, 13.82).

use engine::{Refusal, ensure};
use geography::Hex;

use crate::{
    Cause, Event,
    Nation::{self, Britain, Denmark, UnitedStates},
    Outcome, Situation,
    economy::{brps, funds},
    map::OffMap,
    politics::{Casus, Fact, Routine, Sway, War, declaration, forget, influence::Shift, note},
};

/// 5.49: besides the price of the war.
pub const COST_OF_AN_EXCUSE: i32 = 3;

pub const CLOSED: &str = "No foreign units but British and American ones go to Reykjavik";

/// 13.82
pub fn is_closed(now: &Situation, nation: Nation, hex: Hex) -> bool {
    now.map.off_map(hex) == Some(OffMap::Reykjavik) && !matches!(nation, Britain | UnitedStates | Denmark)
}

pub fn declare(now: &Situation, by: Nation) -> Result<Outcome, Refusal> {
    let may = now.map.is_world() && matches!(by, Britain | UnitedStates) && now.is_neutral(Denmark);
    ensure!(may, "5.49", "Only Britain and the United States go to war for Reykjavik, while Denmark is neutral");
    let war = War { casus: Casus::Iceland, ..declaration::check(now, by, Denmark, false)? };
    let (cost, funds) = (declaration::fee(now, war) + COST_OF_AN_EXCUSE, funds(now, by));
    ensure!(cost <= funds, "14.14", "That costs {cost} BRPs, and {by} has {funds} to spend");
    Ok(Outcome::of(note(Fact::IcelandOnly(by)))
        .and_all(brps(now, by, -COST_OF_AN_EXCUSE, Cause::Diplomacy))
        .then(Routine::War(war).into()))
}

/// 5.49: a major that goes on to take any of Denmark itself is blamed after all (16.22).
pub(super) fn break_word(now: &Situation) -> Option<Outcome> {
    let (by, _) = now.recall(|fact| if let Fact::IcelandOnly(by) = fact { Some(by) } else { None })?;
    let has_invaded = now.wars(by).contains(Denmark)
        && now.fielded().any(|(_, unit, hex)| unit.nation == by && now.map.is_home(Denmark, hex));
    let blame = (by == Britain).then(|| Shift::everywhere(by, -1, Sway::Opinion).into());
    has_invaded.then(|| Outcome::of(forget(Fact::IcelandOnly(by))).then_all(blame))
}

/// 13.82: Britain takes it over from a conquered Denmark.
pub(super) fn shelter(now: &Situation) -> Option<Outcome> {
    now.fell(Denmark)?;
    let port = now.map.hex_of(OffMap::Reykjavik).filter(|&hex| now.controller(hex) == Some(Denmark))?;
    Some(Outcome::of(Event::ControlTaken { nation: Britain, hexes: vec![port] }))
}
