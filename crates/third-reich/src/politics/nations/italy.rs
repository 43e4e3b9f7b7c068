//! Italy's surrender, its fleet, and the two Italies that may follow (20.2-20.4).

use engine::{Refusal, ensure};
use itertools::Itertools;

use crate::{
    Action, Aircraft, Cause, Event, Flotilla,
    Nation::{self, Britain, Germany, Italy, Salo, UnitedStates},
    Nations, Origin, Outcome, Place, Post, Ship, Situation, Squadron, Wing, out_of_place,
    politics::{
        Action::{Accept, Take},
        Fact, Question, Roll, Routine, Test, dice_rolled, note, surrender, war,
    },
};

/// 20.2: added to the die for the factors that Germany seizes.
const SEIZURE_BONUS: u8 = 2;
/// 20.3
pub const SALO_NEEDS: u8 = 4;
/// 20.3, 20.4
const CITIES_FOR_A_STATE: usize = 5;
const TURNS_TO_CO_BELLIGERENCE: u16 = 4;

fn has_cities_for_a_state(now: &Situation, holders: Nations) -> bool {
    let cities = now.map.centres().filter(|site| site.city.is_some() && now.map.is_home(Italy, site.id));
    cities.filter(|site| now.is_held_by(holders, site.id)).count() >= CITIES_FOR_A_STATE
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
    Outcome::of(dice_rolled(Test::Fleet, Italy, &[face], SEIZURE_BONUS.into(), true))
        .then(Routine::ItalianFleet { conqueror, left: face + SEIZURE_BONUS }.into())
}

/// Germany is asked only while it has to choose.
pub fn seize(now: &Situation, conqueror: Nation, left: u8) -> Outcome {
    let afloat: u32 = fleet(now).map(|flotilla| u32::from(flotilla.factors)).sum();
    match left {
        0 => try_salo(now, conqueror),
        _ if afloat <= left.into() => Outcome::all(fleet(now).map(prize)).with(try_salo(now, conqueror)),
        _ => Outcome::step(Question::ItalianFleet { conqueror, left }.put_to(Germany)),
    }
}

fn prize(flotilla: Flotilla) -> Event {
    Event::ShipsTransferred { flotilla, to: Germany, prize: true }
}

/// The best ships that Germany could still take.
pub fn first_prize(now: &Situation, left: u8) -> Option<Action> {
    let best = fleet(now).min_by_key(|flotilla| (flotilla.ship != Ship::Cv, flotilla.ship))?;
    Some(Take { flotilla: Flotilla { factors: best.factors.min(left), ..best }, by: Germany }.into())
}

pub fn decide_fleet(now: &Situation, conqueror: Nation, left: u8, action: &Action) -> Result<Outcome, Refusal> {
    match *action {
        Action::Done => Ok(try_salo(now, conqueror)),
        Action::Politics(Take { flotilla, by: Germany }) => {
            let is_there = flotilla.nation == Italy && flotilla.berth.is_afloat() && now.navy.holds(flotilla);
            ensure!(is_there, "20.2", "Choose Italian ships that are on the board");
            ensure!(flotilla.factors <= left, "20.2", "Germany may take {left} more factors");
            Ok(Outcome::of(prize(flotilla))
                .then(Routine::ItalianFleet { conqueror, left: left - flotilla.factors }.into()))
        }
        _ => Err(out_of_place("20.2")),
    }
}

/// 20.3
fn try_salo(now: &Situation, conqueror: Nation) -> Outcome {
    let foes = now.wars(Germany);
    let mut invaders =
        now.fielded().filter(|&(.., hex)| now.map.is_heartland(Italy, hex)).map(|(_, unit, _)| unit.nation);
    let may_try = invaders.any(|nation| nation.is_major() && foes.contains(nation))
        && has_cities_for_a_state(now, Nations::ALL.without(foes));
    Outcome::step(match may_try {
        true => Question::Salo { conqueror }.put_to(Germany),
        false => Routine::ItalyFalls { conqueror }.into(),
    })
}

pub fn decide_salo(conqueror: Nation, action: &Action) -> Result<Outcome, Refusal> {
    match action {
        Action::Politics(Accept) => Ok(Outcome::step(Roll::Salo { conqueror }.dice(1))),
        Action::Done => Ok(Outcome::step(Routine::ItalyFalls { conqueror }.into())),
        _ => Err(out_of_place("20.3")),
    }
}

pub fn salo_rolled(now: &Situation, conqueror: Nation, face: u8) -> Outcome {
    let is_founded = face >= SALO_NEEDS;
    Outcome::step(Routine::ItalyFalls { conqueror }.into())
        .and(dice_rolled(Test::Salo, Germany, &[face], 0, is_founded))
        .with(if is_founded { found_salo(now) } else { Outcome::default() })
}

/// What Italy still holds of its homeland goes to Germany. The ground units are German ones of a special origin.
/// Air factors cannot be told apart like that, so the TAC flies as a nation of its own.
fn found_salo(now: &Situation) -> Outcome {
    let held = now.map.grid.hexes().filter(|&hex| now.map.is_home(Italy, hex) && now.controller(hex) == Some(Italy));
    Outcome::all([note(Fact::SaloFounded), Event::ControlTaken { nation: Germany, hexes: held.collect() }])
        .with(war::ally(now, Salo, Germany))
        .and_all(call_up(now, Origin::Salo, Germany))
        .and(Event::AirRaised(Squadron { wing: Wing(Salo, Aircraft::Tac), post: Post::Pool, factors: 1 }))
}

/// The seized ships sail once it is known which ports Germany keeps.
pub fn fall(now: &Situation, conqueror: Nation) -> Outcome {
    let (foes, ally) = (now.wars(Italy).majors().collect(), now.power(Italy).allies.contains(Germany));
    let prizes = now.navy.iter().filter(|it| it.nation == Germany && it.prize).filter_map(|it| it.berth.port());
    let ports = prizes.filter(|&port| now.controller(port) == Some(Italy)).sorted().dedup();
    Outcome::of(note(Fact::ItalyFell { foes, ally }))
        .then_all(ports.map(|port| Routine::Escape { nation: Germany, port }.into()))
        .with(surrender::of_major(now, Italy, conqueror))
}

fn call_up(now: &Situation, origin: Origin, to: Nation) -> impl Iterator<Item = Event> {
    let units = now.all_units().filter(move |(_, unit)| unit.origin == Some(origin) && unit.place == Place::Dormant);
    units.flat_map(move |(unit, _)| {
        [Event::UnitTransferred { unit, to }, Event::Placed { unit, place: Place::Pool, cause: Cause::Reinforcement }]
    })
}

/// 20.3: the Fascist TAC is built once.
pub fn on_air_built(squadron: Squadron) -> Option<Event> {
    (squadron.nation() == Salo).then(|| note(Fact::SaloFlew))
}

/// 20.3, 20.4: as a turn ends.
pub fn aftermath(now: &Situation) -> Outcome {
    let has_flown = now.since(Fact::SaloFlew).is_some();
    let downed = now.air.at(Post::Pool).filter(|squadron| has_flown && squadron.nation() == Salo);
    let joins_the_allies = now.fell(Italy).is_some_and(|fell| fell.plus(TURNS_TO_CO_BELLIGERENCE) == now.turn)
        && now.since(Fact::SaloFounded).is_none()
        && has_cities_for_a_state(now, Nations::from(Britain) | UnitedStates);
    Outcome::all(downed.map(|squadron| Event::AirMoved { squadron, to: Post::Dormant, cause: Cause::Surrender }))
        .and_all(call_up(now, Origin::CoBelligerent, UnitedStates).filter(|_| joins_the_allies))
}
