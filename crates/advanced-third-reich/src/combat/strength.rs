//! Attack and defence strengths (4.8).

use engine::Modifiers;

use crate::{
    Arm, Camp, Detachment, Hex, Mark, Nation, Phase, Situation, Terrain, Unit, charts::Odds, combat::attack::Battle,
    land, politics::winter, sea::invasion,
};

/// How the attackers come at a hex.
#[derive(Clone, Copy, Default)]
pub struct Approach<'a> {
    /// The hexes of those that come by land.
    pub from: &'a [Hex],
    pub by_sea: bool,
    pub by_air: bool,
    pub is_exploiting: bool,
}

impl Battle {
    pub(crate) fn approach(&self, now: &Situation) -> Approach<'_> {
        let is_exploiting = now.phase == Phase::ExploitationCombat
            && self.attack.units.iter().any(|&id| now.unit(id).is(Mark::Exploiting));
        Approach {
            from: &self.origins,
            by_sea: self.attack.landing.is_some(),
            by_air: !self.attack.drops.is_empty(),
            is_exploiting,
        }
    }
}

/// 4.86: the parts of a unit's defence multiplier, which add up.
pub(crate) fn multipliers(now: &Situation, unit: &Unit, hex: Hex, approach: Approach) -> Modifiers {
    let (site, nation, Approach { from, by_sea, by_air, is_exploiting }) = (now.map.site(hex), unit.nation(), approach);
    let is_across = |&from: &Hex| now.map.between(from, hex).is_crossing();
    let is_behind_water = !from.is_empty() && from.iter().all(is_across) && !by_sea && !by_air;
    let is_fortified = land::fortress(now, hex).is_some() && from.iter().all(|&from| land::is_faced(now, hex, from));
    let is_at_home = site.country.is_some_and(|it| it.first_owner() == nation || now.owner(it) == nation)
        || now.map.country(nation).contains(hex);
    let is_hardy = nation.is_major() || matches!(nation, Nation::Finland | Nation::Sweden | Nation::FreeFrance);
    let is_overtaken = is_exploiting
        && matches!(unit.arm(), Arm::Infantry | Arm::Replacement)
        && !now.is_capital(hex)
        && !site.objective;
    let is_frozen = winter::is_on(now)
        && now.camp(nation) == Camp::Axis
        && nation != Nation::Finland
        && site.country == Some(Nation::Russia);
    let (is_rough, is_abroad) = (matches!(site.terrain, Terrain::Mountain | Terrain::Swamp), !is_hardy && !is_at_home);
    Footing { by_sea, is_behind_water, is_rough, is_fortified, is_abroad, is_overtaken, is_frozen }.multipliers()
}

/// All that bears on a unit's defence.
#[derive(Clone, Copy, Default)]
pub struct Footing {
    pub by_sea: bool,
    pub is_behind_water: bool,
    pub is_rough: bool,
    pub is_fortified: bool,
    pub is_abroad: bool,
    pub is_overtaken: bool,
    pub is_frozen: bool,
}

impl Footing {
    pub(crate) fn multipliers(self) -> Modifiers {
        Modifiers::default()
            .when(true, 2, "Multiplier for any defender (4.82)")
            .when(self.by_sea, 1, "Against a landing (4.83)")
            .when(self.is_behind_water, 1, "Behind a river or a strait (4.84)")
            .when(self.is_rough, 1, "Mountain or swamp (4.85)")
            .when(self.is_fortified, 2, "Fortress (4.64)")
            .when(self.is_abroad, -1, "A minor country's unit abroad (R15)")
            .when(self.is_overtaken, -1, "Infantry against exploiting armour (4.52)")
            .when(self.is_frozen, -1, "The Russian winter (R37)")
    }
}

/// 4.81: it is never less than the printed strength.
pub fn defence(now: &Situation, unit: &Unit, hex: Hex, approach: Approach) -> u32 {
    unit.strength() * multipliers(now, unit, hex, approach).total().max(1) as u32
}

/// Each side's total, air support included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strengths {
    pub attack: u32,
    pub defence: u32,
    /// As in a counterattack: with no multiplier, and no bombardment.
    pub printed_attack: u32,
    pub printed_defence: u32,
}

impl Strengths {
    pub fn of(now: &Situation, battle: &Battle) -> Self {
        let (attack, approach, cover) = (&battle.attack, battle.approach(now), Detachment::total(&battle.cover));
        let printed_attack = now.strength(&attack.troops()) + Detachment::total(&attack.air);
        let guns = attack.landing.as_ref().map_or(0, |landing| invasion::bombardment(now, landing));
        let ground: u32 = battle.defenders.iter().map(|&id| defence(now, now.unit(id), attack.target, approach)).sum();
        Self {
            attack: printed_attack + guns,
            defence: ground + cover,
            printed_attack,
            printed_defence: now.strength(&battle.defenders) + cover,
        }
    }

    pub(crate) fn odds(self) -> Option<Odds> {
        Odds::of(self.attack, self.defence)
    }

    /// The odds at which the defender strikes back.
    pub(crate) fn counter_odds(self, result: crate::charts::CombatResult) -> Option<Odds> {
        use crate::charts::CombatResult::*;
        match result {
            CA1 => Some(Odds(0)),
            CA2 => Some(Odds(-1)),
            CA3 => Some(Odds(-2)),
            _ => Odds::of(self.printed_defence, self.printed_attack),
        }
    }
}
