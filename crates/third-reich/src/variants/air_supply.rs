//! Bombers that drop supplies (12.7).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{Action, Entry, Event, Game, Order, Question, Roll, Routine, Variant};
use crate::{
    Aircraft, Chit, Mission, Nations, Outcome, Situation, Sortie, Squadron, Terrain, UnitId, Volley,
    air::{bombing, landing, raid},
};

pub const ENTRY: Entry = Entry {
    id: "air-supply",
    name: "Air supply",
    rule: "12.7",
    explanation: "SAC and LSAC may drop supplies instead of bombs. Hits equal to a unit's strength supply it for the turn.",
    games: Game::WHOLE_WAR,
    ..Entry::USUAL
};

pub fn check_squadron(now: &Situation, squadron: Squadron) -> Result<(), Refusal> {
    ensure!(now.plays(Variant::AirSupply), "12.7", "Air supply is not being played");
    ensure!(squadron.aircraft() != Aircraft::Tac, "12.7", "Only SAC and LSAC drop supplies");
    let may = matches!(now.active().chit, Chit::AirEffort | Chit::GeneralOffensive);
    ensure!(may, "12.7", "Air supply needs an Air Effort or General Offensive chit");
    Ok(())
}

/// Whether a sortie in the step of raids is one of these.
pub fn is_meant(now: &Situation, sortie: &Sortie) -> bool {
    now.plays(Variant::AirSupply) && sortie.air.iter().any(|(wing, _)| wing.1 != Aircraft::Tac)
}

pub fn check_target(now: &Situation, fliers: Nations, hex: Hex) -> Result<(), Refusal> {
    ensure!(!takers(now, fliers, hex).is_empty(), "12.7", "No friendly unit there is waiting for supplies");
    Ok(())
}

fn takers(now: &Situation, fliers: Nations, hex: Hex) -> Vec<UnitId> {
    let friends = now.units_in(hex).filter(|(_, unit)| fliers.iter().all(|it| now.friends(it).contains(unit.nation)));
    friends.map(|(id, _)| id).filter(|id| !now.variants.airlifted.contains(id)).collect()
}

/// The drop on one hex, while its dice are being shared out.
#[derive(Clone, Debug)]
pub struct Airlift {
    pub at: Hex,
    /// The lowest face that hits, for each die that is left, the best first.
    dice: Vec<u8>,
    /// Those that have yet to be given their dice.
    waiting: Vec<UnitId>,
    shares: Vec<(UnitId, Vec<u8>)>,
}

pub(super) fn next(now: &Situation) -> Outcome {
    let Some(at) = raid::next_target(now, Mission::Supply) else { return Outcome::default() };
    let site = now.map.site(at);
    let (mountain, city) = (u8::from(site.terrain == Terrain::Mountain), u8::from(site.city.is_some()));
    let salvos = raid::pooled(bombing::salvos(now, Mission::Supply, at));
    let dice = salvos.iter().flat_map(|it| (0..it.dice()).map(move |_| it.hits_on + mountain - city)).collect();
    let flights = || raid::flights(now, Mission::Supply, at);
    let waiting = takers(now, flights().take(1).map(|(_, flight)| flight.nation).collect(), at);
    Airlift { at, dice, waiting, shares: Vec::new() }
        .proceed(now)
        .then(Routine::EndAirlift(at).into())
        .then(Routine::NextAirlift.into())
}

pub(super) fn fly_home(now: &Situation, at: Hex) -> Outcome {
    landing::recall(raid::flights(now, Mission::Supply, at).map(|(id, _)| id).collect())
}

impl Airlift {
    fn proceed(self, now: &Situation) -> Outcome {
        match self.waiting.len() {
            _ if self.dice.is_empty() && self.shares.is_empty() => Outcome::default(),
            2.. if !self.dice.is_empty() => Outcome::step(Question::Airlift(self).put_to(now.active().nation)),
            1 if !self.dice.is_empty() => self.allot(now, u8::MAX),
            _ => {
                let dice = self.shares.iter().flat_map(|(_, dice)| dice).fold(0, |count, _| count + 1);
                Outcome::default().then_all((dice > 0).then(|| Roll::Airlift(self).dice(dice)))
            }
        }
    }

    pub(super) fn question(&self, now: &Situation) -> String {
        let units = self.waiting.iter().map(|&unit| now.unit(unit).to_string()).collect_vec();
        let (first, rest) = units.split_first().map_or(("", &[][..]), |(first, rest)| (first, rest));
        let (place, dice) = (now.map.name(self.at), self.dice.len());
        format!("Dice over {place}: {dice}. How many go to the {first}? The rest are for the {}.", rest.join(" and "))
    }

    /// An even share comes first.
    pub(super) fn choices(&self) -> Vec<Order> {
        let even = self.dice.len().div_ceil(self.waiting.len().max(1));
        let counts = [even].into_iter().chain((0..=self.dice.len()).filter(|&count| count != even));
        let counts = counts.filter_map(|count| u8::try_from(count).ok());
        counts.map(|count| Order::button(count.to_string(), Action::Allot(count))).collect()
    }

    /// Gives the next unit this many dice, or all that are left.
    pub(super) fn allot(&self, now: &Situation, count: u8) -> Outcome {
        let Some((&unit, waiting)) = self.waiting.split_first() else { return Outcome::default() };
        let (share, dice) = self.dice.split_at(self.dice.len().min(count.into()));
        let shares = self.shares.iter().cloned().chain((!share.is_empty()).then(|| (unit, share.to_vec()))).collect();
        Self { at: self.at, dice: dice.to_vec(), waiting: waiting.to_vec(), shares }.proceed(now)
    }

    pub(super) fn rolled(&self, now: &Situation, mut faces: &[u8]) -> Outcome {
        Outcome::all(self.shares.iter().map(|&(unit, ref dice)| {
            let throw = |alike: &[u8]| {
                Volley::take(now.active().nation, alike[0], alike.iter().fold(0, |count, _| count + 1), &mut faces)
            };
            let volleys = dice.chunk_by(PartialEq::eq).map(throw).collect_vec();
            let is_supplied = volleys.iter().map(Volley::hits).sum::<u32>() >= now.unit(unit).strength();
            Event::Airlifted { unit, volleys, is_supplied }.into()
        }))
    }
}
