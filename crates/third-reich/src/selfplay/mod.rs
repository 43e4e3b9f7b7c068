//! Random play, to find faults in the rules.

mod audit;
mod markers;
mod operations;
mod pacific;
mod politics;
mod production;
mod random;
mod sailing;
mod sea;
mod shipping;
mod variants;

use engine::{
    Rules, Slot,
    selfplay::{Attempt, SelfPlay},
};
use rand::Rng;

use crate::{Answer, Berth, Cause, Decision, Event, Fight, Mission, Nation, Position, ThirdReich};

impl SelfPlay for ThirdReich {
    fn random_answer(&self, position: &Position, decision: &Decision, temper: u32, rng: &mut impl Rng) -> Answer {
        let now = self.situation(position);
        match random::attempt(&now, decision, temper, rng) {
            Attempt::Wish(wish) if decision.judge(&now, &wish, Slot::MIN).is_err() => {
                self.default_answer(position, decision)
            }
            Attempt::Wish(answer) | Attempt::Legal(answer) => answer,
        }
    }

    fn random_attempt(
        &self,
        position: &Position,
        decision: &Decision,
        temper: u32,
        rng: &mut impl Rng,
    ) -> Attempt<Self> {
        random::attempt(&self.situation(position), decision, temper, rng)
    }

    fn audit(&self, before: &Position, events: &[Event], after: &Position) -> Result<(), String> {
        let now = self.situation(after);
        if let Some(verdict) = audit::check_march(events, &now) {
            return verdict;
        }
        let has_sailed = before.navy != after.navy;
        audit::check(before, events, &now, has_sailed)?;
        if has_sailed || before.phase != after.phase || before.beachheads != after.beachheads {
            sea::audit(&now)?;
        }
        [sailing::audit, politics::audit, markers::audit, pacific::audit].iter().try_for_each(|audit| audit(&now))
    }

    fn turns_played(&self, position: &Position) -> u32 {
        position.turn.since(self.scenario.position.turn).into()
    }

    fn feat(event: &Event) -> Option<&'static str> {
        Some(match event {
            Event::Fired { fight: Fight::Ground, .. } => "battles",
            Event::Fired { fight: Fight::Air, .. } => "air_battles",
            Event::Fired { fight: Fight::Strafing, .. } => "strafings",
            Event::Fired { fight: Fight::Escape, .. } => "overruns",
            Event::TookOff(flight) if matches!(flight.mission, Mission::Intercept(_)) => "interceptions",
            Event::Dropped { .. } => "airdrops",
            Event::Marched { exploiting: true, .. } => "exploitations",
            Event::HaltRolled { halted: true, .. } => "halts",
            Event::Placed { cause: Cause::Retreat, .. } => "retreats",
            Event::Placed { cause: Cause::Advance, .. } => "advances",
            Event::Placed { cause: Cause::Isolation, .. } | Event::Flipped { cause: Cause::Isolation, .. } => {
                "supply_losses"
            }
            Event::Surrendered { nation, .. } => match nation {
                Nation::Germany => "germany_falls",
                Nation::Italy => "italy_falls",
                Nation::France => "france_falls",
                Nation::Ussr => "ussr_falls",
                Nation::Japan => "japan_falls",
                _ => "minors_fall",
            },
            Event::ShipsMoved { to: Berth::Arrives(_), .. } => "ships_laid_down",
            Event::Economy(event) => shipping::feat(event)?,
            Event::Sea(event) => sea::feat(event)?,
            Event::Sailing(event) => sailing::feat(event)?,
            Event::Politics(event) => politics::feat(event)?,
            Event::Markers(event) => markers::feat(event)?,
            Event::Variants(event) => variants::feat(event)?,
            Event::Pacific(event) => pacific::feat(event)?,
            _ => return None,
        })
    }
}
