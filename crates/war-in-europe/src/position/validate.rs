use engine::Slot;

use crate::{Mark, Phase, Position, Terrain, WarInEurope, Whereabouts, campaign::cycle};

pub const MOST_UNITS: usize = 10_000;
pub(crate) const MOST_POINTS: u16 = 1_000;

impl Position {
    /// Checks its structure, so that no rule can trip over it.
    pub(crate) fn validate(&self, rules: &WarInEurope, secrets: Slot) -> Result<(), String> {
        let scenario = &rules.scenario;
        if self.turn > scenario.turns {
            return Err(format!("turn: the scenario has only {}", scenario.turns));
        }
        if !scenario.players.contains(&self.player) || self.sides.values().any(|side| !scenario.players.contains(side))
        {
            return Err("player, sides: a side is named that does not play in this scenario".into());
        }
        if matches!(self.phase, Phase::Deployment(step) if usize::from(step) >= scenario.deployment.len()) {
            return Err("phase: the scenario has no such step of deployment".into());
        }
        if matches!(self.phase, Phase::Cycle(stage) if cycle::stages(scenario.form).all(|it| it != (self.player, stage)))
        {
            return Err("phase: this side has no such stage of the strategic cycle".into());
        }
        if self.face_down.values().any(|&slot| slot >= secrets) {
            return Err("face_down: it names a secret that does not exist".into());
        }
        let flying = scenario.players.iter().flat_map(|&side| self.missions[side].values()).map(|it| it.total());
        let piles = self.stocks.iter().filter(|(stock, _)| stock.asset.ceiling() == MOST_POINTS).map(|it| it.1);
        let stocked = piles.chain(self.deliveries.iter().map(|it| &it.points)).map(|&it| u32::from(it));
        if stocked.chain(flying).any(|points| points > MOST_POINTS.into()) {
            return Err(format!("stocks, deliveries, missions: a pile holds at most {MOST_POINTS} points"));
        }
        if self.units.len() > MOST_UNITS {
            return Err(format!("units: there are at most {MOST_UNITS}"));
        }
        for (place, unit) in self.units.iter().enumerate() {
            let fault = match unit.at {
                _ if usize::from(unit.id.0) != place => "is out of order: ids count up from 0",
                _ if unit.is(Mark::Reduced) && unit.counter.back.is_none() => "is reduced, but forms no battlegroup",
                _ if unit.is(Mark::Fortified) && unit.counter.fortified().is_none() => "is fortified, but cannot be",
                Whereabouts::Hex(hex) if rules.map.site(hex).terrain == Terrain::Sea => "stands in a sea hex",
                Whereabouts::Due { entry: Some(entry), .. } if usize::from(entry) >= scenario.entries.len() => {
                    "is due at an entry that the scenario lacks"
                }
                _ => continue,
            };
            return Err(format!("units: number {}, a {unit}, {fault}", unit.id.0));
        }
        self.campaign.validate(&rules.situation(self)).map_err(|fault| format!("campaign: {fault}"))
    }
}
