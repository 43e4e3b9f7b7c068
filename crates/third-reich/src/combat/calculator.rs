//! The odds of a battle that is described in words, apart from any game.

use std::collections::BTreeMap;

use geography::Hex;

use super::{
    engagement::{Cover, Dice, Engagement, Sector},
    force::{Combatant, Force},
    odds::Odds,
};
use crate::{Aircraft, Arm, Face, Nation, UnitId, sailing::assault};

const MAX_UNITS: usize = 60;
/// More than a hex can hold. Each is hit twice over, so a host of them would take minutes to reckon.
const MAX_LANDING: usize = 8;
const MAX_FACTORS: u32 = 200;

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
        "{0:?} is not a unit. Write ground units like \"3-3 INF\" (INF, CAV, ARM, PARA, MAR, GAR or HQ), with \"division\" or \"landing\" after them if need be, and support like \"5 TAC\" (TAC, SAC, CV, SURF or kamikazes)"
    )]
    Unit(String),
    #[error("{0:?} is not a terrain. Use any of mountain, swamp, fortress, objective and river")]
    Terrain(String),
    #[error("A side may have at most {MAX_UNITS} units and {MAX_FACTORS} air and naval factors")]
    TooLarge,
    #[error("At most {MAX_LANDING} units may land")]
    TooManyLanding,
    #[error("{0}")]
    Illegal(&'static str),
}

#[derive(Default)]
struct Side {
    troops: Vec<Trooper>,
    /// Kamikazes are among them.
    tac: u32,
    kamikazes: u32,
    sac: u32,
    cv: u32,
    surf: u32,
}

#[derive(Clone, Copy)]
struct Trooper {
    face: Face,
    division: bool,
    landing: bool,
}

/// Each argument is a list with commas, such as `4-6 ARM, 3-3 INF, 5 TAC` or `swamp,river`.
pub fn reckon(attack: &str, defend: &str, terrain: &str) -> Result<Reckoning, BadBattle> {
    engagement(attack, defend, terrain).map(|engagement| Reckoning::of(&engagement))
}

pub(crate) fn engagement(attack: &str, defend: &str, terrain: &str) -> Result<Engagement, BadBattle> {
    let (attack, defend, cover) = (side(attack)?, side(defend)?, cover(terrain)?);
    let landing = attack.troops.iter().filter(|it| it.landing).count();
    if landing > MAX_LANDING {
        return Err(BadBattle::TooManyLanding);
    }
    // 9.8: those who come from the sea cross no river.
    let cover = Cover { river: cover.river && landing == 0, ..cover };
    let faults = [
        (
            attack.troops.iter().all(|it| it.face.strength == 0),
            "An attack needs a ground unit with some strength (rule 9.0)",
        ),
        (defend.troops.is_empty(), "Only a hex with a ground unit can be attacked (rule 9.12)"),
        (attack.troops.iter().any(|it| it.face.arm == Arm::Garrison), "A garrison never attacks (rule 13.61)"),
        (defend.sac + defend.cv + defend.surf > 0, "Only TAC give defensive support (rule 11.41)"),
        (defend.troops.iter().any(|it| it.landing), "Only attackers land from the sea (rule 10.25)"),
        (attack.surf > 0 && landing == 0, "SURF fire only in support of a landing (rule 10.25)"),
    ];
    if let Some((_, fault)) = faults.into_iter().find(|&(found, _)| found) {
        return Err(BadBattle::Illegal(fault));
    }
    let (attackers, defenders) = (force(&attack.troops, Cover::default()), force(&defend.troops, cover));
    let facing = attackers.units.iter().map(|unit| unit.id).collect();
    let sector = Sector {
        cover,
        facing,
        tac: attack.tac,
        sac: attack.sac,
        cv: attack.cv,
        guns: assault::gunfire(attack.surf),
        kamikazes: attack.kamikazes,
        defending_kamikazes: defend.kamikazes,
        defending_tac: defend.tac,
        ..Sector::default()
    };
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
        let unknown = || BadBattle::Unit(excerpt(item));
        match support(item) {
            Some((factors, _)) if factors > MAX_FACTORS => return Err(BadBattle::TooLarge),
            Some((factors, kind)) => match kind.as_str() {
                "TAC" => side.tac += factors,
                "KAMIKAZE" | "KAMIKAZES" => (side.tac, side.kamikazes) = (side.tac + factors, side.kamikazes + factors),
                "SAC" => side.sac += factors,
                "LSAC" => return Err(BadBattle::Illegal("LSAC fly no support (rule 11.32)")),
                "CV" => side.cv += factors,
                "SURF" => side.surf += factors,
                _ => return Err(unknown()),
            },
            None => side.troops.push(trooper(item).ok_or_else(unknown)?),
        }
        if side.troops.len() > MAX_UNITS || side.tac + side.sac + side.cv + side.surf > MAX_FACTORS {
            return Err(BadBattle::TooLarge);
        }
    }
    Ok(side)
}

/// Reads `5 TAC`, or `5-4 TAC` as a counter prints it.
fn support(item: &str) -> Option<(u32, String)> {
    let (figures, kind) = item.split_once(' ')?;
    let range = kind.trim().parse().ok().map(|it: Aircraft| format!("-{}", it.range()));
    let factors = range.and_then(|range| figures.strip_suffix(&range)).unwrap_or(figures);
    Some((factors.parse().ok()?, kind.trim().to_ascii_uppercase()))
}

/// Reads `3-3 INF`, or `2-4 MAR division landing`.
fn trooper(item: &str) -> Option<Trooper> {
    let mut words = item.split_whitespace();
    let face = format!("{} {}", words.next()?, words.next()?).parse().ok()?;
    words.try_fold(Trooper { face, division: false, landing: false }, |it, word| match &*word.to_ascii_lowercase() {
        "division" => Some(Trooper { division: true, ..it }),
        "landing" => Some(Trooper { landing: true, ..it }),
        _ => None,
    })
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

fn force(troops: &[Trooper], cover: Cover) -> Force {
    let units = (0..).zip(troops).map(|(id, &Trooper { face, division, landing })| Combatant {
        id: UnitId(id),
        nation: Nation::Germany,
        face,
        hex: Hex::NOWHERE,
        strength: cover.strength(face),
        // The stronger counters survive a step. Only a unit that lands is hit again, on its reduced side.
        back: (face.strength >= 3).then_some(face.strength / 2),
        dropping: landing,
        landing,
        division,
    });
    Force::supplied_and_solvent(units.collect())
}
