//! Answers for a player who is away, or who has asked to skip a step.

mod rounds;
mod skips;

use engine::{
    Seat,
    mail::{Brief, Cue, Deputy, Ordered, Policy, Subject},
    screen::SpaceId,
};

use crate::{Decision, Position, Step, ThirdReich, scenario::Side};

impl Deputy for ThirdReich {
    fn side(&self, seat: &Seat) -> &'static str {
        let is_axis = self.scenario.seats.iter().any(|command| command.seat == *seat && command.side == Side::Axis);
        if is_axis { "axis" } else { "allies" }
    }

    fn policies(&self) -> Vec<&'static Policy> {
        skips::policies(&self.scenario).collect()
    }

    fn subjects(&self, _: &Position, _: &Seat, _: SpaceId) -> Vec<Subject> {
        Vec::new()
    }

    fn by_order(&self, position: &Position, decision: &Decision, brief: &Brief) -> Option<Ordered<Self>> {
        skips::by_order(&self.situation(position), decision, brief)
    }

    fn round(&self, position: &Position) -> Option<String> {
        rounds::name(position)
    }

    fn errand(&self, position: &Position, decision: &Decision) -> String {
        rounds::errand(position, decision)
    }

    fn cue(&self, position: &Position, step: &Step) -> Cue<Self> {
        rounds::cue(position, step)
    }

    fn active_seat(&self, position: &Position) -> Option<&Seat> {
        Some(&self.scenario.command(position, position.impulse.as_ref()?.nation).seat)
    }
}
