//! How a nation makes its BRPs last the year (14.2).

use super::{
    aims::{self, Aims},
    trooper::might,
};
use crate::{Arm, Nation, Phase, Place, Situation, Theatre, Unit, economy::funds};

/// Chits and battles can be done without, so less than their full cost is kept for later seasons.
const FORESIGHT: f32 = 0.7;

/// What Japan saves for its declarations of war, through the year in which they are due.
const OPENING: f32 = 45.0;

pub struct Budget {
    funds: f32,
    /// What a season of campaigning costs.
    season: f32,
    later_seasons: f32,
    /// 9.36: what must be left for the hits of this turn's battles.
    cushion: f32,
    has_chits_to_buy: bool,
    /// The least that a BRP is worth.
    thrift: f32,
    /// How much more a BRP is worth than its campaigns alone would make it.
    premium: f32,
}

impl Budget {
    pub fn of(now: &Situation, nation: Nation, whim: u32) -> Self {
        let (aims, camp) = (Aims::of(now, nation, whim), now.camp(nation) | nation);
        let is_engaged =
            |hex| now.map.grid.within(hex, 3).any(|near| now.is_held_by(aims.enemies | aims.victims, near));
        let engaged =
            now.fielded().filter(|&(_, unit, hex)| camp.contains(unit.nation) && is_engaged(hex)).count() as f32;
        let is_at_hand = |unit: &&Unit| unit.hex().is_some() || unit.place == Place::Pool && now.phase == Phase::Builds;
        let hqs =
            now.units.iter().filter(|it| it.nation == nation && it.arm() == Arm::Hq).filter(is_at_hand).count() as f32;
        let at_sea = now.scenario.whole_war && now.fights_a_major(nation) && nation.is_major();
        let battles = if aims.enemies.is_empty() { 0.0 } else { (0.5 * engaged).min(0.15 * might(now, camp)) };
        let chits = if nation.is_major() { 2.0 + 5.0 * hqs.min(engaged / 4.0) } else { 1.0 };
        let is_arming = !now.fights_a_major(nation)
            && now.turn.year == aims::JAPAN_IS_READY.year
            && now.turn < aims::JAPAN_IS_READY;
        let is_due = || aims::wars_due(now, nation, whim).iter().any(|on| on.is_major());
        let is_about_to_strike =
            nation == Nation::Japan && if is_due() { now.phase == Phase::Builds } else { is_arming };
        // Most of Japan's army is in China, where it fights less often than it could.
        let pace = if nation == Nation::Japan { 0.8 } else { 1.0 };
        let seasons_in_the_game = now.scenario.last_turn.since(now.turn);
        Self {
            funds: funds(now, nation) as f32 - if is_about_to_strike { OPENING } else { 0.0 },
            season: pace * (chits + battles) + if at_sea { 4.0 } else { 0.0 },
            later_seasons: (3 - now.turn.season as u16).min(seasons_in_the_game).into(),
            cushion: if now.phase == Phase::Repairs { 0.0 } else { battles },
            has_chits_to_buy: now.phase == Phase::Builds,
            // 9.36: China would swallow every BRP, and without any the islands' garrisons get no quarter.
            premium: if nation == Nation::Japan && now.fights_a_major(nation) { 1.5 } else { 1.0 },
            // 14.3: what the United States saves before its fleet is built comes back as growth.
            thrift: if nation == Nation::UnitedStates && now.map.has(Theatre::Pacific) && now.turn.year < 1944 {
                0.9
            } else {
                0.42
            },
        }
    }

    /// What can go on builds, bribes and gifts without starving the campaign.
    pub fn spare(&self) -> f32 {
        let this_season = if self.has_chits_to_buy { self.season } else { self.cushion };
        self.funds - this_season - FORESIGHT * self.season * self.later_seasons
    }

    /// The most that can go on something urgent.
    pub fn utmost(&self) -> f32 {
        self.funds - 0.6 * self.cushion - 0.15 * self.season * self.later_seasons
    }

    /// What a BRP is worth: little when it would only lapse, and much when it is short.
    pub fn dearness(&self) -> f32 {
        self.premium * (0.77 * self.season * (1.0 + self.later_seasons) / self.funds.max(1.0)).clamp(self.thrift, 1.75)
    }
}
