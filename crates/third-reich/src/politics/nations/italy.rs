//! Italy's surrender, its fleet, and the two Italies that may follow (20.2-20.4).

use engine::{Refusal, ensure};

use super::morale;
use crate::{
    Action, Aircraft, Cause, Event, Flotilla,
    Nation::{self, Britain, Germany, Italy, UnitedStates},
    Nations, Origin, Outcome, Place, Post, Ship, Situation, Squadron, Wing, out_of_place,
    politics::{self, Action::Take, Fact, Question, Roll, Test, note, surrender},
};

/// 20.3, 20.4
const CITIES_FOR_A_STATE: usize = 5;
const TURNS_TO_CO_BELLIGERENCE: u16 = 4;

fn cities(now: &Situation, wanted: impl Fn(Nation) -> bool) -> usize {
    let cities = now.map.sites().iter().filter(|site| site.city.is_some() && now.map.is_home(Italy, site.id));
    cities.filter(|site| now.controller(site.id).is_some_and(&wanted)).count()
}

pub fn fleet(now: &Situation) -> impl Iterator<Item = Flotilla> {
    now.navy.iter().filter(|flotilla| flotilla.nation == Italy && flotilla.berth.is_afloat())
}

/// Germany takes its share of the fleet, tries for Saló, and then Italy leaves the game.
pub fn collapse(now: &Situation, conqueror: Nation) -> Outcome {
    match fleet(now).next().filter(|_| now.stands(Germany)) {
        Some(_) => Outcome::step(Roll::ItalianFleet { conqueror }.dice(1)),
        None => try_salo(now, conqueror),
    }
}

pub fn fleet_rolled(conqueror: Nation, face: u8) -> Outcome {
    let rolled =
        politics::Event::Rolled { test: Test::Fleet, nation: Italy, faces: vec![face], modifier: 2, passed: true };
    Outcome::of(rolled.into()).then(Question::ItalianFleet { conqueror, left: face + 2 }.put_to(Germany))
}

/// The best ships that Germany could still take.
pub fn first_prize(now: &Situation, left: u8) -> Option<Action> {
    let best = fleet(now).filter(|_| left > 0).min_by_key(|flotilla| flotilla.ship != Ship::Surf)?;
    Some(Take { flotilla: Flotilla { factors: best.factors.min(left), ..best }, by: Germany }.into())
}

pub fn decide_fleet(now: &Situation, conqueror: Nation, left: u8, action: &Action) -> Result<Outcome, Refusal> {
    match *action {
        Action::Done => Ok(try_salo(now, conqueror)),
        Action::Politics(Take { flotilla, by: Germany }) => {
            let is_there = flotilla.nation == Italy && flotilla.berth.is_afloat() && now.navy.holds(flotilla);
            ensure!(is_there, "20.2", "Choose Italian ships that are on the board");
            ensure!(flotilla.factors <= left, "20.2", "Germany may take {left} more factors");
            Ok(Outcome::of(Event::ShipsTransferred { flotilla, to: Germany, prize: true })
                .then_all(
                    flotilla.berth.port().map(|port| crate::sailing::Routine::Escape { nation: Germany, port }.into()),
                )
                .then(Question::ItalianFleet { conqueror, left: left - flotilla.factors }.put_to(Germany)))
        }
        _ => Err(out_of_place("20.2")),
    }
}

/// 20.3. The attempt costs nothing, so it is always made.
fn try_salo(now: &Situation, conqueror: Nation) -> Outcome {
    let foes = now.wars(Germany);
    let is_invader = |nation: Nation| nation.is_major() && foes.contains(nation);
    let faces_invaders =
        now.fielded().any(|(_, unit, hex)| is_invader(unit.nation) && morale::is_heartland(now, Italy, hex));
    match faces_invaders && !foes.contains(Italy) && cities(now, |holder| !foes.contains(holder)) >= CITIES_FOR_A_STATE
    {
        true => Outcome::step(Roll::Salo { conqueror }.dice(1)),
        false => fall(now, conqueror),
    }
}

/// With Saló, what Italy still held of its homeland goes to Germany and not to the conqueror.
pub fn salo_rolled(now: &Situation, conqueror: Nation, face: u8) -> Outcome {
    let passed = face >= 4;
    let rolled = politics::Event::Rolled { test: Test::Salo, nation: Germany, faces: vec![face], modifier: 0, passed };
    let mut outcome = Outcome::of(rolled.into()).with(fall(now, conqueror));
    if passed {
        let held =
            now.map.grid.hexes().filter(|&hex| now.map.is_home(Italy, hex) && now.controller(hex) == Some(Italy));
        let air = Squadron { wing: Wing(Germany, Aircraft::Tac), post: Post::Pool, factors: 1 };
        outcome = outcome
            .and_all([note(Fact::SaloFounded), Event::ControlTaken { nation: Germany, hexes: held.collect() }])
            .and_all(call_up(now, Origin::Salo, Germany))
            .and(Event::AirRaised(air));
    }
    outcome
}

fn fall(now: &Situation, conqueror: Nation) -> Outcome {
    let fact =
        Fact::ItalyFell { foes: now.wars(Italy).majors().collect(), ally: now.power(Italy).allies.contains(Germany) };
    Outcome::of(note(fact)).with(surrender::of_major(now, Italy, conqueror))
}

fn call_up(now: &Situation, origin: Origin, to: Nation) -> Vec<Event> {
    let units = now.all_units().filter(|(_, unit)| unit.origin == Some(origin) && unit.place == Place::Dormant);
    let call = |(unit, _)| {
        [Event::UnitTransferred { unit, to }, Event::Placed { unit, place: Place::Pool, cause: Cause::Reinforcement }]
    };
    units.flat_map(call).collect()
}

/// 20.4
pub fn co_belligerence(now: &Situation) -> Outcome {
    let west = Nations::from(Britain) | UnitedStates;
    let is_due = now.fell(Italy).is_some_and(|fell| fell.plus(TURNS_TO_CO_BELLIGERENCE) == now.turn)
        && now.since(Fact::SaloFounded).is_none()
        && cities(now, |holder| west.contains(holder)) >= CITIES_FOR_A_STATE;
    Outcome::all(is_due.then(|| call_up(now, Origin::CoBelligerent, UnitedStates)).into_iter().flatten())
}
