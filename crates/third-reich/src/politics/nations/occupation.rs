//! The free redeployments into a France that has surrendered outright (19.21).

use engine::{Refusal, ensure};
use geography::{Hex, Routes};

use crate::{
    Action, Berth, Cause, Event, Flight, FlightId, Flotilla, Leg, Mission,
    Nation::{self, France},
    Outcome, Place, Post, Situation, Squadron, UnitId,
    air::{FACTORS_PER_COUNTER, bases, flights, routes::Pilot},
    land::{movement, stacking},
    out_of_place,
    politics::{self, Question, Routine, limits::Passport},
    redeployment::{Rails, fleets, passage::Helm},
};

pub fn offer(now: &Situation, victor: Nation, left: u8) -> Outcome {
    let has_pieces = units(now, victor).next().is_some()
        || squadrons(now, victor).next().is_some()
        || flotillas(now, victor).next().is_some();
    Outcome::default().then_all((left > 0 && has_pieces).then(|| Question::Occupation { left }.put_to(victor)))
}

/// The ground units of the victor's side that are clear of the enemy, whether or not they have activated.
pub fn units(now: &Situation, victor: Nation) -> impl Iterator<Item = UnitId> {
    let friends = now.friends(victor);
    let own = now.fielded().filter(move |(_, unit, _)| friends.contains(unit.nation));
    own.filter(|&(_, unit, hex)| !now.is_beside(now.enemies(unit.nation), hex)).map(|(id, ..)| id)
}

pub fn squadrons(now: &Situation, victor: Nation) -> impl Iterator<Item = Squadron> {
    let friends = now.friends(victor);
    now.air.iter().filter(move |it| friends.contains(it.nation()) && it.post.base().is_some())
}

pub fn flotillas(now: &Situation, victor: Nation) -> impl Iterator<Item = Flotilla> {
    let friends = now.friends(victor);
    now.navy.iter().filter(move |it| friends.contains(it.nation) && it.berth.port().is_some())
}

fn in_france(now: &Situation, from: Hex) -> impl Iterator<Item = Hex> {
    now.map.grid.hexes().filter(move |&hex| hex != from && now.map.is_home(France, hex))
}

/// The French hexes that a unit can reach by land (7.1).
pub fn stations(now: &Situation, unit: UnitId) -> Vec<Hex> {
    let start = now.hex_of(unit);
    let network = Rails::new(now, Passport::of_unit(now, unit)).network(start);
    let has_room =
        |hex| stacking::check_room(now, &[unit], hex).is_ok() && movement::check_arrival(now, &[unit], hex).is_ok();
    in_france(now, start).filter(|&hex| network.get(hex) && has_room(hex)).collect()
}

/// The French bases that one air counter can reach by stages (7.31).
pub fn airfields(now: &Situation, squadron: Squadron) -> Vec<Hex> {
    let from = squadron.post.base().filter(|_| u32::from(squadron.factors) <= FACTORS_PER_COUNTER);
    let Some(from) = from else { return Vec::new() };
    let routes = flight_paths(now, squadron, from);
    let has_room = |hex| bases::check_landing(now, &[(squadron.wing, squadron.factors)], Some(from), hex).is_ok();
    in_france(now, from)
        .filter(|&hex| bases::capacity(now, hex) > 0 && routes.cost(hex).is_some() && has_room(hex))
        .collect()
}

fn flight_paths(now: &Situation, squadron: Squadron, from: Hex) -> Routes {
    Pilot::new(now, squadron.nation().into(), Mission::Redeploy, squadron.aircraft().range()).routes(from)
}

/// 7.32: it goes by the least exposed path, on which it can be intercepted.
fn fly(now: &Situation, squadron: Squadron, to: Hex) -> Outcome {
    let path = squadron.post.base().and_then(|from| flight_paths(now, squadron, from).path(to)).unwrap_or_default();
    let (nation, id) = (squadron.nation(), FlightId(u16::try_from(now.flights.len()).unwrap_or(u16::MAX)));
    let flight = Flight { nation, mission: Mission::Redeploy, path, para: None, fleet: None, leg: Leg::Outbound };
    Outcome::of(Event::TookOff(flight))
        .and(Event::AirMoved { squadron, to: Post::Flight(id), cause: Cause::TakeOff })
        .with(flights::resolve(now, nation))
}

/// The French ports that one naval counter can reach (7.21).
pub fn harbours(now: &Situation, flotilla: Flotilla) -> Vec<Hex> {
    let from = flotilla.berth.port().filter(|_| flotilla.factors <= now.charts.sea.largest_counter(flotilla.ship));
    let Some(from) = from else { return Vec::new() };
    let (helm, fresh) = (Helm::of_ships(now, flotilla), Flotilla { berth: Berth::Ready(from), ..flotilla });
    in_france(now, from).filter(|&hex| helm.is_port(hex) && fleets::best(now, &helm, fresh, hex).is_ok()).collect()
}

pub fn decide(now: &Situation, victor: Nation, left: u8, action: &Action) -> Result<Outcome, Refusal> {
    let (cause, friends) = (Cause::Redeployment, now.friends(victor));
    let (at, open, moved) = match *action {
        Action::Done => return Ok(Outcome::default()),
        Action::Place { units: ref chosen, at } => {
            let unit = units(now, victor).find(|&unit| chosen[..] == [unit]);
            let unit = unit.ok_or_else(|| Refusal::new("19.21", "Choose one unit of your side, clear of the enemy"))?;
            (at, stations(now, unit), Outcome::of(Event::Placed { unit, place: Place::Map(at), cause }))
        }
        Action::PlaceAir { squadron, at } => {
            let is_own = friends.contains(squadron.nation()) && now.air.holds(squadron);
            ensure!(is_own, "19.21", "Choose aircraft of your side");
            (at, airfields(now, squadron), fly(now, squadron, at))
        }
        Action::Politics(politics::Action::Berth { flotilla, at }) => {
            ensure!(
                friends.contains(flotilla.nation) && now.navy.holds(flotilla),
                "19.21",
                "Choose ships of your side"
            );
            (at, harbours(now, flotilla), Outcome::of(Event::ShipsMoved { flotilla, to: Berth::Spent(at), cause }))
        }
        _ => return Err(out_of_place("19.21")),
    };
    ensure!(open.contains(&at), "19.21", "Each move takes one counter to a hex of France that an SR can reach");
    Ok(moved.then(Routine::Occupation { victor, left: left - 1 }.into()))
}
