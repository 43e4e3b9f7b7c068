use engine::{
    Seat,
    mail::{Brief, Charge, Cue, Deputy, Ordered, Policy},
    screen::SpaceId,
};

use crate::{AdvancedThirdReich, Decision, Position, Side, Step};

impl Deputy for AdvancedThirdReich {
    fn side(&self, seat: &Seat) -> &'static str {
        self.seating.powers(&self.scenario.position, seat).iter().next().map_or(Side::Allies, |it| it.side()).id()
    }

    fn policies(&self) -> Vec<&'static Policy> {
        Vec::new()
    }

    fn subjects(&self, _: &Position, _: &Seat, _: SpaceId) -> Vec<Charge> {
        Vec::new()
    }

    fn by_order(&self, _: &Position, _: &Decision, _: &Brief) -> Option<Ordered<Self>> {
        None
    }

    fn round(&self, _: &Position) -> Option<String> {
        None
    }

    fn errand(&self, position: &Position, decision: &Decision) -> String {
        format!("{} {}", position.phase, decision.nation)
    }

    fn cue(&self, _: &Position, _: &Step) -> Cue<Self> {
        Cue::Stop
    }

    fn active_seat(&self, _: &Position) -> Option<&Seat> {
        None
    }
}
