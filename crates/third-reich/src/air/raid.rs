//! What naval strikes and strategic bombing share: the flights over a target, and their dice (13.5).

use geography::Hex;
use itertools::Itertools;

use crate::{
    Aircraft, Chit, Flight, FlightId, Leg, Mission,
    Nation::{self, Britain, Germany, UnitedStates},
    Situation, Volley, Wing,
    markers::Marker,
};

/// 11.94, 11.95, 13.5
pub const HEAVY_BOMBERS_FROM: u16 = 1943;

/// 13.5: the range of active aircraft.
pub fn range(now: &Situation, Wing(nation, aircraft): Wing) -> u8 {
    let is_modern = match aircraft {
        Aircraft::Tac => false,
        Aircraft::Sac => now.turn.year >= HEAVY_BOMBERS_FROM,
        Aircraft::Lsac => now.turn.year > HEAVY_BOMBERS_FROM,
    };
    let is_doubled = is_modern
        && matches!(nation, Britain | UnitedStates)
        && matches!(now.active().chit, Chit::AirEffort | Chit::GeneralOffensive)
        && now.active().nations.contains(nation);
    aircraft.range() * if is_doubled { 2 } else { 1 }
}

/// 13.5: whether SAC that fly between these hexes are beyond their printed range.
pub fn is_far(base: Hex, target: Hex) -> bool {
    base.distance(target) > Aircraft::Sac.range().into()
}

/// German Secret Weapons: SAC that hit on 4.
pub fn has_guided_bombs(now: &Situation, Wing(nation, aircraft): Wing) -> bool {
    (nation, aircraft) == (Germany, Aircraft::Sac) && now.drawn(Marker::GermanSecretWeapons).is_some()
}

/// Factors that fire alike, and how many of them make one die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Salvo {
    pub hits_on: u8,
    pub per_die: u32,
    pub nation: Nation,
    pub factors: u32,
}

impl Salvo {
    pub fn dice(self) -> u32 {
        self.factors / self.per_die
    }
}

/// Adds together those that fire alike, so that fractions are dropped once. The better dice come first.
pub fn pooled(salvos: impl Iterator<Item = Salvo>) -> Vec<Salvo> {
    let pool = |a: Salvo, b: Salvo| match (a.hits_on, a.per_die) == (b.hits_on, b.per_die) {
        true => Ok(Salvo { factors: a.factors + b.factors, ..a }),
        false => Err((a, b)),
    };
    salvos.sorted().coalesce(pool).filter(|salvo| salvo.dice() > 0).collect()
}

pub fn volleys(salvos: &[Salvo], mut faces: &[u8]) -> Vec<Volley> {
    salvos.iter().map(|salvo| Volley::take(salvo.nation, salvo.hits_on, salvo.dice(), &mut faces)).collect()
}

/// The next hex that flights of this mission have reached.
pub fn next_target(now: &Situation, mission: Mission) -> Option<Hex> {
    now.flights_on(Leg::OnStation).find(|(_, flight)| flight.mission == mission).map(|(_, flight)| flight.target())
}

/// The flights of this mission that are over a hex, or bound for it.
pub fn flights<'a>(now: &'a Situation, mission: Mission, hex: Hex) -> impl Iterator<Item = (FlightId, &'a Flight)> {
    now.all_flights().filter(move |(_, it)| (it.mission, it.target()) == (mission, hex) && it.leg != Leg::Homing)
}
