//! The Armée Navale, which goes over to one side or the other.

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{Action, Duty, Ending, Question, effects::owe};
use crate::{
    Berth, Cause, Event, Flotilla,
    Nation::{self, Britain, Germany, Vichy},
    Outcome, Ship, Situation, out_of_place,
    sea::{Navigator, ports},
};

const FACTORS: u8 = 9;

fn toulon(now: &Situation) -> Hex {
    now.map.city("Toulon").unwrap_or(Hex::NOWHERE)
}

/// The first so many factors of these flotillas.
fn first(factors: u8, flotillas: impl Iterator<Item = Flotilla>) -> Vec<Flotilla> {
    let mut left = factors;
    let taken = flotillas.map(|flotilla| {
        let factors = flotilla.factors.min(left);
        left -= factors;
        Flotilla { factors, ..flotilla }
    });
    taken.filter(|flotilla| flotilla.factors > 0).collect()
}

fn size(flotillas: &[Flotilla]) -> u8 {
    flotillas.iter().map(|flotilla| flotilla.factors).sum()
}

/// Nine of Vichy's factors, from Toulon first, if it has so many.
pub fn ships(now: &Situation) -> Option<Vec<Flotilla>> {
    let fleet = now.navy.iter().filter(|it| (it.nation, it.ship) == (Vichy, Ship::Surf) && it.berth.is_afloat());
    let fleet = fleet.sorted_by_key(|flotilla| flotilla.berth.port() != Some(toulon(now)));
    Some(first(FACTORS, fleet)).filter(|ships| size(ships) == FACTORS)
}

fn has_room(now: &Situation, port: Hex, ships: &[Flotilla]) -> bool {
    let arriving = ships.iter().filter(|flotilla| flotilla.berth.port() != Some(port));
    arriving.map(|flotilla| u32::from(flotilla.factors)).sum::<u32>() <= ports::room(now, port, Ship::Surf)
}

fn hand_over(now: &Situation, to: Nation, port: Hex) -> Outcome {
    let changes = ships(now).into_iter().flatten().flat_map(|flotilla| {
        let prize = Flotilla { nation: to, prize: true, ..flotilla };
        let voyage = Event::ShipsMoved { flotilla: prize, to: Berth::Ready(port), cause: Cause::Marker };
        let is_elsewhere = flotilla.berth != Berth::Ready(port);
        [Event::ShipsTransferred { flotilla, to, prize: true }].into_iter().chain(is_elsewhere.then_some(voyage))
    });
    Outcome::all(changes)
}

fn toulon_is_friendly(now: &Situation) -> bool {
    let holders = (now.friends(Germany) | Vichy).without(now.wars(Germany));
    now.is_held_by(holders, toulon(now)) && !now.markers.fallout.contains(&toulon(now))
}

pub fn toulon_has_room(now: &Situation) -> bool {
    toulon_is_friendly(now) && ships(now).is_some_and(|ships| has_room(now, toulon(now), &ships))
}

pub fn join_axis(now: &Situation) -> Outcome {
    hand_over(now, Germany, toulon(now)).and(owe(Duty::Toulon(FACTORS), None))
}

/// Whether the port is Toulon, and open to the nation for the sake of these ships.
pub fn is_lent(now: &Situation, nation: Nation, port: Hex) -> bool {
    nation == Germany
        && now.markers.duties.iter().any(|(duty, _)| matches!(duty, Duty::Toulon(_)))
        && port == toulon(now)
        && toulon_is_friendly(now)
}

/// As the turn ends. Factors are not told apart, so Germany's captured SURF stand for the survivors.
pub fn return_to_toulon(now: &Situation, factors: u8) -> Outcome {
    let port = toulon(now);
    let prizes = now.navy.iter().filter(|it| (it.nation, it.ship, it.prize) == (Germany, Ship::Surf, true));
    let afloat =
        prizes.filter(|it| it.berth.is_afloat()).sorted_by_key(|it| (it.berth.port() != Some(port), it.berth.port()));
    let ships = first(factors, afloat);
    if ships.is_empty() || !toulon_is_friendly(now) {
        return Duty::Toulon(factors).close(Ending::Lapsed);
    }
    let away = ships.iter().filter(|it| it.berth.port() != Some(port) && has_room(now, port, &ships));
    let returned = Outcome::all(away.map(|&flotilla| Event::ShipsMoved {
        flotilla,
        to: Berth::Spent(port),
        cause: Cause::Marker,
    }));
    match size(&ships) {
        left if left < factors => {
            returned.with(Duty::Toulon(factors).close(Ending::Met)).and(owe(Duty::Toulon(left), None))
        }
        _ => returned,
    }
}

pub fn harbours(now: &Situation) -> Vec<Hex> {
    let (navigator, ships) = (Navigator::new(now, Britain), ships(now).unwrap_or_default());
    let ports = ["Gibraltar", "Suez"].into_iter().filter_map(|name| now.map.city(name));
    ports.filter(|&port| navigator.is_port(port) && has_room(now, port, &ships)).collect()
}

pub fn rally(now: &Situation) -> Outcome {
    match harbours(now)[..] {
        [port] => hand_over(now, Britain, port),
        _ => Outcome::step(Question::Harbour.put_to(Britain)),
    }
}

pub fn decide(now: &Situation, action: &crate::Action) -> Result<Outcome, Refusal> {
    let crate::Action::Markers(Action::Hex(port)) = *action else { return Err(out_of_place("3.14")) };
    ensure!(
        harbours(now).contains(&port),
        "3.14",
        "The French ships go to Gibraltar or Suez, if it is friendly and has room"
    );
    Ok(hand_over(now, Britain, port))
}
