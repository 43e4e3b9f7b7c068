//! The exact chances of a battle.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{
    engagement::{Dice, Engagement, Sector},
    force::{Combatant, Force},
};
use crate::{Attack, Situation};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    /// Every defender is reduced or eliminated.
    pub cleared: f64,
    /// At least one defender is.
    pub defender_hurt: f64,
    /// At least one attacker is, or a PARA is lost because the defenders hold on.
    pub attacker_hurt: f64,
    /// The mean of the hits that the attackers score.
    pub hits_scored: f64,
    pub hits_taken: f64,
}

impl Odds {
    /// With the aircraft that are over its hexes, or bound for them.
    pub fn of_attack(now: &Situation, attack: &Attack) -> Self {
        Self::of(&Engagement::of(now, attack))
    }

    /// Includes any air battles still to be fought, in which the attacker gives up SAC before TAC.
    pub fn of(engagement: &Engagement) -> Self {
        if engagement.defenders.unhurt.is_empty() {
            return Self { cleared: 1.0, defender_hurt: 1.0, ..Self::default() };
        }
        // Each side's dice depend on its own losses in the air alone, so the two are worked out apart.
        let scored = after_air_battles(
            engagement,
            Engagement::attack_dice,
            |sector| (sector.tac + sector.sac, sector.defending_tac),
            |sector, lost| {
                sector.tac = sector.tac.saturating_sub(lost.saturating_sub(sector.sac));
                sector.sac = sector.sac.saturating_sub(lost);
            },
        );
        let taken = after_air_battles(
            engagement,
            Engagement::defence_dice,
            |sector| (sector.defending_tac, sector.tac),
            |sector, lost| {
                sector.defending_tac = sector.defending_tac.saturating_sub(lost);
            },
        );
        let Engagement { attackers, defenders, .. } = engagement;
        let over = |chances: &[f64], value: &dyn Fn(u32) -> f64| {
            (0..).zip(chances).fold(0.0, |sum, (hits, chance)| sum + value(hits) * chance)
        };
        let cleared = over(&scored, &|hits| defenders.chance_cleared(hits));
        let attacker_hit = over(&taken, &|hits| attackers.chance_hurt(hits));
        // 13.13
        let drop_fails = if attackers.units.iter().any(|unit| unit.dropping) { 1.0 - cleared } else { 0.0 };
        Self {
            cleared,
            defender_hurt: over(&scored, &|hits| defenders.chance_hurt(hits)),
            attacker_hurt: attacker_hit + (1.0 - attacker_hit) * drop_fails,
            hits_scored: over(&scored, &f64::from),
            hits_taken: over(&taken, &f64::from),
        }
    }
}

impl Force {
    /// 9.41: the fewest hits that can cost every unit a step.
    pub fn hits_to_clear(&self) -> u32 {
        (0..self.toughness()).find(|&hits| self.chance_cleared(hits) > 0.0).unwrap_or(self.toughness())
    }

    fn chance_cleared(&self, hits: u32) -> f64 {
        // 9.36: at best, one unit falls to a single hit.
        let exposed = self.unhurt.iter().filter(|unit| self.gets_no_quarter(unit.nation));
        match self.toughness().saturating_sub(hits) {
            0 => 1.0,
            short if exposed.map(Combatant::toughness).all(|toughness| toughness <= short) => 0.0,
            _ => Self { hits, ..self.clone() }.chance_to_lose(self.unhurt.len()),
        }
    }

    fn chance_hurt(&self, hits: u32) -> f64 {
        if self.loses_a_step_to(hits) { 1.0 } else { Self { hits, ..self.clone() }.chance_to_lose(1) }
    }

    /// The chance that its hits cost this many units a step. A lot picks the ally (9.37), who then saves what it can.
    fn chance_to_lose(&self, units: usize) -> f64 {
        let mut line = self.next_in_line();
        if units == 0 || self.hits == 0 || line.is_empty() {
            return if units == 0 { 1.0 } else { 0.0 };
        }
        if self.loses_whole_line() {
            line.truncate(1);
        }
        let after = |victim: &Combatant| {
            if victim.toughness() > self.hits && !self.gets_no_quarter(victim.nation) {
                return 0.0;
            }
            let mut rest = self.clone();
            rest.absorb(victim);
            rest.chance_to_lose(units - 1)
        };
        let allies = line.iter().map(|unit| unit.nation).sorted().dedup().map(|nation| {
            let own = line.iter().filter(|unit| unit.nation == nation).unique_by(|unit| unit.toughness());
            own.map(after).fold(1.0, f64::min)
        });
        let (sum, count) = allies.fold((0.0, 0.0), |(sum, count), chance| (sum + chance, count + 1.0));
        sum / count
    }
}

/// The chance of each number of hits by one side, over every result of the air battles.
/// `aloft` gives the side's factors over a hex, and the enemy fighters there.
fn after_air_battles(
    engagement: &Engagement,
    dice: fn(&Engagement) -> Dice,
    aloft: fn(&Sector) -> (u32, u32),
    lose: fn(&mut Sector, u32),
) -> Vec<f64> {
    let losses = engagement.sectors.iter().map(aloft).map(|(factors, fighters)| {
        let mut chances = hits(&[(6, fighters)]);
        // All results that down every factor are one, which keeps a long line's combinations few.
        let all_lost = chances.split_off(factors.min(fighters) as usize).into_iter().sum();
        (0..).zip(chances.into_iter().chain([all_lost])).collect_vec()
    });
    let mut throws = BTreeMap::<Dice, f64>::new();
    for result in losses.multi_cartesian_product() {
        let mut survivors = engagement.clone();
        survivors.sectors.iter_mut().zip(&result).for_each(|(sector, &(lost, _))| lose(sector, lost));
        *throws.entry(dice(&survivors)).or_default() += result.iter().map(|(_, chance)| chance).product::<f64>();
    }
    let mut total = Vec::new();
    for (dice, weight) in throws {
        let chances = hits(&dice);
        total.resize(total.len().max(chances.len()), 0.0);
        total.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += weight * chance);
    }
    total
}

/// The chance of no hits, of one hit, and so on.
fn hits(dice: &[(u8, u32)]) -> Vec<f64> {
    let mut chances = vec![1.0];
    for &(hits_on, count) in dice {
        let hit = f64::from(7 - hits_on) / 6.0;
        for _ in 0..count {
            let (missed, scored) = (chances.iter().chain(&[0.0]), [0.0].iter().chain(&chances));
            chances = missed.zip(scored).map(|(missed, scored)| missed * (1.0 - hit) + scored * hit).collect();
        }
    }
    chances
}
