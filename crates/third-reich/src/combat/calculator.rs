//! The odds of a battle that is described in words, apart from any game.

use std::collections::BTreeMap;

use geography::Hex;

use super::{
    engagement::{Cover, Dice, Engagement, Sector},
    force::{Combatant, Force},
    odds::Odds,
};
use crate::{Aircraft, Arm, Face, Nation, UnitId};

const MAX_UNITS: usize = 60;
const MAX_AIR_FACTORS: u32 = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Reckoning {
    /// How many dice hit on each face or better, when no aircraft are lost in an air battle.
    pub attack_dice: BTreeMap<u8, u32>,
    pub defence_dice: BTreeMap<u8, u32>,
    /// The chance that supplied, solvent defenders are all reduced or eliminated.
    pub cleared: f64,
    /// The same, counting the air battle that comes first if both sides have aircraft.
    pub cleared_after_air_battle: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBattle {
    #[error(
        "{0:?} is not a unit. Write ground units like \"3-3 INF\" (INF, CAV, ARM, PARA, MAR, GAR or HQ) and aircraft like \"5 TAC\""
    )]
    Unit(String),
    #[error("{0:?} is not a terrain. Use any of mountain, swamp, fortress, objective and river")]
    Terrain(String),
    #[error("A side may have at most {MAX_UNITS} units and {MAX_AIR_FACTORS} air factors")]
    TooLarge,
    #[error("{0}")]
    Illegal(&'static str),
}

#[derive(Default)]
struct Side {
    faces: Vec<Face>,
    tac: u32,
    sac: u32,
}

/// Each argument is a list with commas, such as `4-6 ARM, 3-3 INF, 5 TAC` or `swamp,river`.
pub fn reckon(attack: &str, defend: &str, terrain: &str) -> Result<Reckoning, BadBattle> {
    engagement(attack, defend, terrain).map(|engagement| Reckoning::of(&engagement))
}

pub(crate) fn engagement(attack: &str, defend: &str, terrain: &str) -> Result<Engagement, BadBattle> {
    let (attack, defend, cover) = (side(attack)?, side(defend)?, cover(terrain)?);
    let faults = [
        (
            attack.faces.iter().all(|face| face.strength == 0),
            "An attack needs a ground unit with some strength (rule 9.0)",
        ),
        (defend.faces.is_empty(), "Only a hex with a ground unit can be attacked (rule 9.12)"),
        (attack.faces.iter().any(|face| face.arm == Arm::Garrison), "A garrison never attacks (rule 13.61)"),
        (defend.sac > 0, "Only TAC fly defensive support (rule 11.41)"),
    ];
    if let Some((_, fault)) = faults.into_iter().find(|&(found, _)| found) {
        return Err(BadBattle::Illegal(fault));
    }
    let (attackers, defenders) = (force(&attack.faces, Cover::default()), force(&defend.faces, cover));
    let facing = attackers.units.iter().map(|unit| unit.id).collect();
    let sector =
        Sector { cover, facing, tac: attack.tac, sac: attack.sac, defending_tac: defend.tac, ..Sector::default() };
    Ok(Engagement { attackers, defenders, sectors: vec![sector], edge: Default::default(), leads: Default::default() })
}

impl Reckoning {
    pub(crate) fn of(engagement: &Engagement) -> Self {
        let mut unopposed = engagement.clone();
        unopposed.sectors.iter_mut().for_each(|sector| sector.defending_tac = 0);
        let tally = |dice: Dice| dice.into_iter().filter(|&(_, count)| count > 0).collect();
        Self {
            attack_dice: tally(engagement.attack_dice()),
            defence_dice: tally(engagement.defence_dice()),
            cleared: Odds::of(&unopposed).cleared,
            cleared_after_air_battle: Odds::of(engagement).cleared,
        }
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

fn excerpt(item: &str) -> String {
    item.chars().take(40).collect()
}

fn side(list: &str) -> Result<Side, BadBattle> {
    let mut side = Side::default();
    for item in items(list) {
        match aircraft(item) {
            Some((factors, Aircraft::Tac)) => side.tac = side.tac.saturating_add(factors),
            Some((factors, Aircraft::Sac)) => side.sac = side.sac.saturating_add(factors),
            Some((_, Aircraft::Lsac)) => return Err(BadBattle::Illegal("LSAC fly no support (rule 11.32)")),
            None => side.faces.push(item.parse().map_err(|_| BadBattle::Unit(excerpt(item)))?),
        }
        if side.faces.len() > MAX_UNITS || side.tac.saturating_add(side.sac) > MAX_AIR_FACTORS {
            return Err(BadBattle::TooLarge);
        }
    }
    Ok(side)
}

/// Reads `5 TAC`, or `5-4 TAC` as a counter prints it.
fn aircraft(item: &str) -> Option<(u32, Aircraft)> {
    let (figures, kind) = item.split_once(' ')?;
    let kind: Aircraft = kind.trim().parse().ok()?;
    let factors = figures.strip_suffix(&format!("-{}", kind.range())).unwrap_or(figures);
    Some((factors.parse().ok()?, kind))
}

fn cover(list: &str) -> Result<Cover, BadBattle> {
    let mut cover = Cover::default();
    for item in items(list) {
        match item.to_ascii_lowercase().as_str() {
            "mountain" => cover.mountain = true,
            "fortress" => cover.fortress = true,
            "swamp" => cover.swamp = true,
            "objective" => cover.objective = true,
            "river" => cover.river = true,
            "clear" => {}
            _ => return Err(BadBattle::Terrain(excerpt(item))),
        }
    }
    Ok(cover)
}

fn force(faces: &[Face], cover: Cover) -> Force {
    let units = (0..).zip(faces).map(|(id, &face)| Combatant {
        id: UnitId(id),
        nation: Nation::Germany,
        face,
        hex: Hex::NOWHERE,
        strength: cover.strength(face),
        // Only whether a unit survives its step matters here, and the stronger counters do.
        back: (face.strength >= 3).then_some(1),
        dropping: false,
        landing: false,
        division: false,
    });
    Force::supplied_and_solvent(units.collect())
}
