//! Sea zones and what crosses them, shipyards and transfers.

mod boxes;
mod components;
mod control;
mod exile;
mod hosts;
mod placing;
mod raiding;
mod screens;
mod shipping;
mod shipyards;
mod supply;
mod trade;
mod transfers;
mod us_box;
mod voyages;

use hexfront_third_reich::{
    markers::Marker,
    sailing::Target,
    sea::{Cargo, Course, Crossing, Shipment},
};

use crate::support::*;

const BELFAST: &str = "0314";
const SCAPA_FLOW: &str = "0409";
const LIVERPOOL: &str = "0515";
const PORTSMOUTH: &str = "0617";
const LONDON: &str = "0717";
const GIBRALTAR: &str = "0731";
const WILHELMSHAVEN: &str = "1314";
const KIEL: &str = "1412";
const TRIESTE: &str = "2020";
const NAPLES: &str = "2325";
const TARANTO: &str = "2525";
const MALTA: &str = "2530";
const TRIPOLI: &str = "2533";
const TOBRUK: &str = "3430";
const ALEXANDRIA: &str = "4027";
const SUEZ: &str = "4227";
const US_BOX: &str = "0120";

/// Germany and Italy against Britain, France and the USSR.
fn at_war() -> Fixture {
    let funded = Fixture::new().whole_war().brps(Britain, 100).brps(France, 70).brps(Italy, 40);
    funded.war(Britain, Germany).ally(France, Britain).ally(Italy, Germany)
}

fn with_america(fixture: Fixture) -> Fixture {
    fixture.brps(UnitedStates, 200).ally(UnitedStates, Britain)
}

fn after_pearl_harbor(fixture: Fixture) -> Fixture {
    fixture.with(|position| position.markers.drawn.push((Marker::PearlHarbor, position.turn)))
}

/// Puts one SURF factor of a nation in a zone's control box.
pub fn patrolled(fixture: Fixture, nation: Nation, zone: &str) -> Fixture {
    fixture.ships(nation, "1 SURF", &format!("control {zone}"))
}

fn contested(fixture: Fixture, zone: &str) -> Fixture {
    patrolled(patrolled(fixture, Britain, zone), Germany, zone)
}

/// Gives the fixture's latest unit an origin.
pub fn from(fixture: Fixture, origin: Origin) -> Fixture {
    fixture.with(|position| position.units.last_mut().unwrap().origin = Some(origin))
}

/// Reads `9 SURF` or `2 TAC`.
pub fn force(nation: Nation, factors: &str, place: &str) -> Target {
    match factors.ends_with("AC") {
        true => Target::Air(squadron(nation, factors, place.parse().unwrap())),
        false => Target::Ships(flotilla(nation, factors, place)),
    }
}

pub fn send(nation: Nation, factors: &str, place: &str, to: &str) -> Action {
    sea::Action::Send { force: force(nation, factors, place), to: hex(to) }.into()
}

/// A nation's ships at a berth, such as `9 SURF, 2 CV`.
fn fleet(game: &Game, nation: Nation, berth: &str) -> String {
    let ships = game.play.position().navy.at(berth.parse().unwrap()).filter(|it| it.nation == nation);
    ships.map(|it| format!("{} {}", it.factors, it.ship)).collect::<Vec<_>>().join(", ")
}

/// As [`Game::asked`], but naming the questions of the sea.
fn asked(game: &Game) -> String {
    match game.play.decision() {
        Some(Decision { nation, question: Question::Sea(question) }) => {
            format!("{nation}: {}", format!("{question:?}").split(['(', ' ']).next().unwrap())
        }
        _ => game.asked(),
    }
}

/// Rolls the same face on every die.
fn roll_all(game: &mut Game, face: u8) {
    let dice = game.play.chance().unwrap().count;
    game.roll(&vec![face; dice as usize]);
}

/// A crossing by clear water, for which these ships activate.
pub fn crossing(from: &str, to: &str, escorts: &[Flotilla]) -> Crossing {
    let by = escorts.first().map_or(Ship::Surf, |escort| escort.ship);
    Crossing { from: hex(from), to: hex(to), course: Course::Clear, by, escorts: escorts.to_vec(), gather: None }
}

pub fn ship(unit: u16, crossing: Crossing, at: &str) -> Action {
    let shipment = Shipment { cargo: Cargo::Unit(UnitId(unit)), crossing, at: hex(at), flights: Default::default() };
    sea::Action::Ship(shipment).into()
}

pub fn srs(game: &Game, nation: Nation) -> u8 {
    game.now().power(nation).redeployments
}
