//! Air battles (11.9).

use geography::Hex;

use super::{factors, losses::AirLosses};
use crate::{
    Aircraft, Cause, Event, Fight, FlightId, Nation, Outcome, Post, Roll, Routine, Situation, Squadron, UnitId, Volley,
};

#[derive(Clone, Debug)]
pub struct AirBattle {
    at: Hex,
    active: Vec<FlightId>,
    opposing: Vec<FlightId>,
    round: Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Round {
    Support,
    Interception,
    /// 11.93: the escorts are gone, and the interceptors fire again.
    AtBombers,
}

impl AirBattle {
    pub fn interception(at: Hex, flight: FlightId, opposing: Vec<FlightId>) -> Self {
        Self { at, active: vec![flight], opposing, round: Round::Interception }
    }

    pub fn of_support(at: Hex, active: Vec<FlightId>, opposing: Vec<FlightId>) -> Self {
        Self { at, active, opposing, round: Round::Support }
    }

    pub fn begin(self, now: &Situation) -> Outcome {
        let dice = [&self.active, &self.opposing].map(|side| strength(now, side, Aircraft::Tac));
        let has_prey = dice[0] + self.bombers(now) > 0 || self.para(now).is_some();
        Outcome::default().then_all((has_prey && dice[1] > 0).then(|| Roll::AirBattle(self).dice(dice[0] + dice[1])))
    }

    pub fn second_volley(self, now: &Situation) -> Outcome {
        let defenceless = strength(now, &self.active, Aircraft::Tac) == 0 && self.bombers(now) > 0;
        if defenceless { Self { round: Round::AtBombers, ..self }.begin(now) } else { Outcome::default() }
    }

    pub fn rolled(self, now: &Situation, mut faces: &[u8]) -> Outcome {
        let (escorts, bombers) = (strength(now, &self.active, Aircraft::Tac), self.bombers(now));
        // 11.92
        let hits_on = if self.round == Round::Interception && escorts == 0 && bombers > 0 { 5 } else { 6 };
        let active = Volley::take(leader(now, &self.active), 6, escorts, &mut faces);
        let opposing = Volley { nation: leader(now, &self.opposing), hits_on, faces: faces.to_vec() };
        let losses = |side: &[FlightId], hits, para| {
            let nations = squadrons(now, side).map(Squadron::nation).collect();
            let posts = side.iter().copied().map(Post::Flight).collect();
            let over = AirLosses::over(self.at, Cause::AirBattle);
            Routine::AirLosses(AirLosses { nations, posts, hits, para, only_tac: bombers == 0, ..over }).into()
        };
        let steps =
            [losses(&self.active, opposing.hits(), self.para(now)), losses(&self.opposing, active.hits(), None)];
        Outcome::of(Event::Fired { at: self.at, fight: Fight::Air, volleys: vec![active, opposing] })
            .then_all(steps)
            .then_all((self.round == Round::Interception && escorts > 0).then(|| Routine::SecondVolley(self).into()))
    }

    /// 9.62: SAC that gave support are gone by the time of exploitation.
    fn bombers(&self, now: &Situation) -> u32 {
        if now.active().exploiting { 0 } else { strength(now, &self.active, Aircraft::Sac) }
    }

    fn para(&self, now: &Situation) -> Option<UnitId> {
        self.active.iter().find_map(|&flight| now.flight(flight).para).filter(|&para| now.unit(para).hex().is_some())
    }
}

fn squadrons(now: &Situation, flights: &[FlightId]) -> impl Iterator<Item = Squadron> {
    flights.iter().flat_map(|&flight| now.air.at(Post::Flight(flight)))
}

pub fn strength(now: &Situation, flights: &[FlightId], aircraft: Aircraft) -> u32 {
    factors(squadrons(now, flights).filter(|squadron| squadron.aircraft() == aircraft))
}

fn leader(now: &Situation, flights: &[FlightId]) -> Nation {
    flights.first().map_or(now.active().nation, |&flight| now.flight(flight).nation)
}
