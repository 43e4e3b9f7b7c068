//! Landing after a mission or an escape (11.22, 11.52).

use std::cell::OnceCell;

use engine::Refusal;
use geography::{Hex, Routes};
use itertools::Itertools;

use super::{bases, factors, raid, routes::Pilot};
use crate::{
    Action, Cause, Event, Flight, FlightId, Leg, Mission, Nation, Nations, Outcome, Post, Question, Routine, Situation,
    Squadron, out_of_place,
};

pub fn recall(flights: Vec<FlightId>) -> Outcome {
    if flights.is_empty() {
        return Outcome::default();
    }
    Outcome::of(Event::Recalled(flights)).then(Routine::OfferLanding.into())
}

/// The squadrons that must land now, with their flights.
pub fn homing<'a>(now: &'a Situation) -> impl Iterator<Item = (Squadron, &'a Flight)> {
    let flights = now.flights_on(Leg::Homing);
    flights.flat_map(|(id, flight)| now.air.at(Post::Flight(id)).map(move |squadron| (squadron, flight)))
}

pub fn homing_for<'a>(now: &'a Situation, nation: Nation) -> impl Iterator<Item = (Squadron, &'a Flight)> {
    homing(now).filter(move |(squadron, _)| now.share_a_seat(squadron.nation(), nation))
}

pub fn offer(now: &Situation) -> Outcome {
    let Some(nation) = homing(now).next().map(|(squadron, _)| squadron.nation()) else { return Outcome::default() };
    let has_choice =
        homing_for(now, nation).any(|(squadron, flight)| Descent::new(now, squadron, flight).places().nth(1).is_some());
    let step = if has_choice { Question::Land.put_to(nation) } else { Routine::SendHome(nation).into() };
    Outcome::step(step).then(Routine::OfferLanding.into())
}

/// Every base open to a squadron, with how many of its factors fit there. Its own comes first, then the nearest.
pub fn places(now: &Situation, squadron: Squadron, flight: &Flight) -> Vec<(Hex, u8)> {
    let (enemies, home) = (now.enemies(squadron.nation()), flight.base());
    let is_threatened = |hex| hex != home && now.is_beside(enemies, hex);
    let mut places = Descent::new(now, squadron, flight).places().collect_vec();
    places.sort_by_cached_key(|&(hex, _)| (is_threatened(hex), home.distance(hex)));
    places
}

/// One squadron's search for a base.
struct Descent<'a> {
    now: &'a Situation<'a>,
    squadron: Squadron,
    flight: &'a Flight,
    hosts: Nations,
    pilot: Pilot<'a>,
    /// Searched only for a base to which the straight way is closed.
    routes: OnceCell<Routes>,
}

impl<'a> Descent<'a> {
    fn new(now: &'a Situation<'a>, squadron: Squadron, flight: &'a Flight) -> Self {
        let (mission, range) = match flight.mission {
            Mission::Escape => (Mission::Escape, squadron.aircraft().range()),
            _ => (Mission::Return, raid::range(now, squadron.wing)),
        };
        let nation = squadron.nation();
        let (hosts, pilot) = (now.friends(nation) | now.hosts(nation), Pilot::new(now, nation.into(), mission, range));
        Self { now, squadron, flight, hosts, pilot, routes: OnceCell::new() }
    }

    fn places(&self) -> impl Iterator<Item = (Hex, u8)> {
        let near = self.now.map.grid.within(self.flight.base(), self.pilot.range);
        near.filter_map(|hex| Some((hex, self.fitting(hex)?)))
    }

    /// How many of its factors can land in a hex, if any.
    fn fitting(&self, hex: Hex) -> Option<u8> {
        let Self { now, squadron, flight, .. } = *self;
        if !bases::is_base_of(now, self.hosts, hex) || !self.reaches(hex) {
            return None;
        }
        if hex == flight.base() && !flight.mission.leaves_for_good() {
            return kept_places(now, squadron, hex);
        }
        let fits = |&factors: &u8| bases::check_landing(now, &[(squadron.wing, factors)], None, hex).is_ok();
        (1..=squadron.factors).rev().find(fits)
    }

    fn reaches(&self, hex: Hex) -> bool {
        let home = self.flight.base();
        self.pilot.can_fly_straight(home, hex)
            || self.routes.get_or_init(|| self.pilot.routes(home)).cost(hex).is_some()
    }
}

/// Their places were kept, unless the enemy passed through and destroyed a marker (11.12).
fn kept_places(now: &Situation, squadron: Squadron, home: Hex) -> Option<u8> {
    let room = bases::capacity(now, home).saturating_sub(factors(now.air.based(home)));
    let fitting = squadron.factors.min(u8::try_from(room).unwrap_or(u8::MAX));
    (fitting > 0 && bases::check_welcome(now, squadron.nation(), home).is_ok()).then_some(fitting)
}

/// Lands a seat's aircraft at the first place open to each. With none, they are lost.
pub fn send_home(now: &Situation, nation: Nation) -> Outcome {
    let Some((squadron, flight)) = homing_for(now, nation).next() else { return Outcome::default() };
    let kept = kept_places(now, squadron, flight.base()).filter(|_| !flight.mission.leaves_for_good());
    let place = kept.map(|factors| (flight.base(), factors)).or_else(|| places(now, squadron, flight).first().copied());
    let event = match place {
        Some((base, factors)) => land(Squadron { factors, ..squadron }, base),
        None => Event::AirMoved { squadron, to: Post::Pool, cause: Cause::NoBase },
    };
    Outcome::of(event).then(Routine::SendHome(nation).into())
}

fn land(squadron: Squadron, base: Hex) -> Event {
    Event::AirMoved { squadron, to: Post::Spent(base), cause: Cause::Landing }
}

pub fn check(now: &Situation, nation: Nation, squadron: Squadron, at: Hex) -> Result<(), Refusal> {
    let found =
        homing_for(now, nation).find(|(homing, _)| (homing.wing, homing.post) == (squadron.wing, squadron.post));
    let Some((_, flight)) = found.filter(|_| now.air.holds(squadron)) else {
        return Err(Refusal::new("11.22", "Those aircraft are not waiting to land"));
    };
    if Descent::new(now, squadron, flight).fitting(at) != Some(squadron.factors) {
        bases::check_landing(now, &[(squadron.wing, squadron.factors)], None, at)?;
        let rule = if flight.mission == Mission::Escape { "11.52" } else { "11.22" };
        return Err(Refusal::new(rule, "That base is out of range from the one that they left"));
    }
    Ok(())
}

pub fn decide(now: &Situation, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
    match *action {
        Action::PlaceAir { squadron, at } => check(now, nation, squadron, at).map(|()| Outcome::of(land(squadron, at))),
        Action::Done => Ok(Outcome::step(Routine::SendHome(nation).into())),
        _ => Err(out_of_place("11.22")),
    }
}
