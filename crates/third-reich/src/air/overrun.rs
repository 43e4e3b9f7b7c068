//! Ground units entering an enemy airbase (11.52).

use geography::Hex;

use super::factors;
use crate::{
    Cause, Event, Fight, Flight, FlightId, Leg, Mission, Outcome, Post, Roll, Routine, Situation, Squadron, Volley,
};

const ESCAPES_ON: u8 = 4;

fn caught(now: &Situation, hex: Hex) -> impl Iterator<Item = Squadron> {
    let enemies = now.controller(hex).map(|captor| now.enemies(captor)).unwrap_or_default();
    now.air.based(hex).filter(move |squadron| enemies.contains(squadron.nation()))
}

pub fn begin(now: &Situation, hex: Hex) -> Outcome {
    Outcome::step(Roll::Escape(hex).dice(factors(caught(now, hex))))
}

pub fn rolled(now: &Situation, hex: Hex, mut faces: &[u8]) -> Outcome {
    let Some(nation) = caught(now, hex).next().map(Squadron::nation) else { return Outcome::default() };
    let flight = FlightId(u16::try_from(now.flights.len()).unwrap_or(u16::MAX));
    let (mut volleys, mut fates) = (Vec::new(), Vec::new());
    for squadron in caught(now, hex) {
        let volley = Volley::take(squadron.nation(), ESCAPES_ON, squadron.factors.into(), &mut faces);
        let escaped = u8::try_from(volley.hits()).unwrap_or(0);
        for (factors, to) in [(squadron.factors - escaped, Post::Pool), (escaped, Post::Flight(flight))] {
            let squadron = Squadron { factors, ..squadron };
            fates.extend((factors > 0).then_some(Event::AirMoved { squadron, to, cause: Cause::Overrun }));
        }
        volleys.push(volley);
    }
    Outcome::of(Event::Fired { at: hex, fight: Fight::Escape, volleys })
        .and(Event::TookOff(Flight {
            nation,
            mission: Mission::Escape,
            path: vec![hex],
            para: None,
            fleet: None,
            leg: Leg::Homing,
        }))
        .and_all(fates)
        .then(Routine::OfferLanding.into())
}
