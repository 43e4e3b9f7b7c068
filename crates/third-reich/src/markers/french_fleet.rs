//! The Armée Navale, which goes over to one side or the other.

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{Action, Duty, Ending, Question, effects::owe};
use crate::{
    Berth, Cause, Event, Flotilla,
    Nation::{self, Britain, France, Germany, Vichy},
    Outcome, Ship, Situation, out_of_place,
    sailing::tonnage,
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

/// 19.22: the factors that would go over, if Vichy has nine. The Axis gets only those that lie in France, from Toulon
/// first, and the Allies get those overseas first.
pub fn ships(now: &Situation, to: Nation) -> Option<Vec<Flotilla>> {
    let fleet = now.navy.iter().filter(|it| (it.nation, it.ship) == (Vichy, Ship::Surf) && it.berth.is_afloat());
    let is_at_home = |it: &Flotilla| it.berth.port().is_some_and(|port| now.map.is_home(France, port));
    let ships = match to {
        Germany => first(FACTORS, fleet.filter(is_at_home).sorted_by_key(|it| it.berth.port() != Some(toulon(now)))),
        _ => first(FACTORS, fleet.sorted_by_key(is_at_home)),
    };
    (now.navy.afloat(Vichy, Ship::Surf) >= FACTORS.into() && !ships.is_empty()).then_some(ships)
}

fn has_room(now: &Situation, port: Hex, ships: &[Flotilla]) -> bool {
    let arriving = ships.iter().filter(|flotilla| flotilla.berth.port() != Some(port));
    arriving.map(|flotilla| u32::from(flotilla.factors)).sum::<u32>() <= ports::room(now, port, Ship::Surf)
}

fn hand_over(now: &Situation, to: Nation, port: Hex) -> Outcome {
    let changes = ships(now, to).into_iter().flatten().flat_map(|flotilla| {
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
    toulon_is_friendly(now) && ships(now, Germany).is_some_and(|ships| has_room(now, toulon(now), &ships))
}

pub fn join_axis(now: &Situation) -> Outcome {
    let lent = ships(now, Germany).map_or(0, |ships| size(&ships));
    hand_over(now, Germany, toulon(now)).and(owe(Duty::Toulon(lent), None))
}

/// Toulon, if it is open to these ships as the lent French ones. Factors are not told apart, so as many of Germany's
/// captured SURF stand for those.
pub fn lent_port(now: &Situation, mut ships: impl Iterator<Item = Flotilla> + Clone) -> Option<Hex> {
    let lent =
        now.markers.duties.iter().find_map(|(duty, _)| if let &Duty::Toulon(it) = duty { Some(it) } else { None })?;
    let port = toulon(now);
    let arriving = ships.clone().filter(|it| it.berth.port() != Some(port));
    let fits = tonnage(now.navy.in_port(port).filter(is_prize).chain(arriving)) <= lent.into();
    (fits && ships.all(|it| is_prize(&it)) && toulon_is_friendly(now)).then_some(port)
}

fn is_prize(flotilla: &Flotilla) -> bool {
    (flotilla.nation, flotilla.ship, flotilla.prize) == (Germany, Ship::Surf, true)
}

/// As the turn ends.
pub fn return_to_toulon(now: &Situation, factors: u8) -> Outcome {
    let port = toulon(now);
    let prizes = now.navy.iter().filter(is_prize);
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
    let (navigator, ships) = (Navigator::new(now, Britain), ships(now, Britain).unwrap_or_default());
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
