//! The exact chances of a battle.

use itertools::Itertools;

use super::engagement::{Dice, Engagement, Sector};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    /// Every defender is reduced or eliminated.
    pub cleared: f64,
    /// At least one defender is.
    pub defender_hurt: f64,
    pub attacker_hurt: f64,
    /// The mean of the hits that the attackers score.
    pub hits_scored: f64,
    pub hits_taken: f64,
}

impl Odds {
    /// Includes any air battles still to be fought, in which the attacker gives up SAC before TAC.
    pub fn of(engagement: &Engagement) -> Self {
        if engagement.defenders.unhurt.is_empty() {
            return Self { cleared: 1.0, defender_hurt: 1.0, ..Self::default() };
        }
        // Each side's dice depend on its own losses in the air alone, so the two are worked out apart.
        let scored = after_air_battles(
            engagement,
            Engagement::attack_dice,
            |sector| sector.defending_tac,
            |sector, lost| {
                sector.tac = sector.tac.saturating_sub(lost.saturating_sub(sector.sac));
                sector.sac = sector.sac.saturating_sub(lost);
            },
        );
        let taken = after_air_battles(
            engagement,
            Engagement::defence_dice,
            |sector| sector.tac,
            |sector, lost| {
                sector.defending_tac = sector.defending_tac.saturating_sub(lost);
            },
        );
        let Engagement { attackers, defenders, .. } = engagement;
        let at_least =
            |chances: &[f64], hits: u32| chances.iter().skip(hits as usize).fold(0.0, |sum, chance| sum + chance);
        let mean = |chances: &[f64]| (0..).zip(chances).map(|(hits, chance): (u32, _)| f64::from(hits) * chance).sum();
        Self {
            cleared: at_least(&scored, defenders.hits_to_clear()),
            defender_hurt: defenders.hits_for_first_loss().map_or(0.0, |hits| at_least(&scored, hits)),
            attacker_hurt: attackers.hits_for_first_loss().map_or(0.0, |hits| at_least(&taken, hits)),
            hits_scored: mean(&scored),
            hits_taken: mean(&taken),
        }
    }
}

/// The chance of each number of hits by one side, over every result of the air battles.
fn after_air_battles(
    engagement: &Engagement,
    dice: fn(&Engagement) -> Dice,
    enemy_fighters: fn(&Sector) -> u32,
    lose: fn(&mut Sector, u32),
) -> Vec<f64> {
    let losses = engagement.sectors.iter().map(|sector| {
        let contested = sector.defending_tac > 0 && sector.tac + sector.sac > 0;
        (0..).zip(hits(&[(6, if contested { enemy_fighters(sector) } else { 0 })])).collect_vec()
    });
    let mut total = Vec::new();
    for result in losses.multi_cartesian_product() {
        let mut survivors = engagement.clone();
        survivors.sectors.iter_mut().zip(&result).for_each(|(sector, &(lost, _))| lose(sector, lost));
        let (weight, chances) = (result.iter().map(|(_, chance)| chance).product::<f64>(), hits(&dice(&survivors)));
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
