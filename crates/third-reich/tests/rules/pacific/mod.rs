//! Great Pacific War and the combined game.

mod aid;
mod atlantic;
mod australia;
mod builds;
mod china;
mod colonies;
mod cups;
mod directives;
mod divisions;
mod embargoes;
mod japan;
mod markers;
mod off_map;
mod redeployment;
mod supply;
mod trains;
mod united_states;
mod weapons;

use std::rc::Rc;

use engine::Answer;
use hexfront_third_reich::{
    markers::Marker::{self, *},
    pacific::{
        Action as Order,
        Track::{self, *},
    },
    politics::Fact,
    sailing::{Errand, Load, Voyage},
    sea::Posting,
};

use crate::{
    air::flight,
    combat::{ALLOWED, units},
    politics::war::{Diplomat, allies, declare, foes},
    sailing::{sail, zones},
    sea::{crossing, force, from, patrolled, send, ship, srs},
    support::*,
};

const BOMBAY: &str = "P1102";
const CALCUTTA: &str = "P2807";
const CHUNGKING: &str = "P4709";
const COLOMBO: &str = "P1213";
const EAST_COAST: &str = "P1157";
const LIVERPOOL: &str = "0515";
const MANILA: &str = "P4926";
const MIDWAY: &str = "P8936";
const MUKDEN: &str = "P6908";
const PEARL_HARBOR: &str = "P9443";
const SINGAPORE: &str = "P2927";
const SUEZ: &str = "4227";
const SYDNEY: &str = "P2965";
const TOKYO: &str = "P8021";
const TRUK: &str = "P7042";
const WEST_COAST: &str = "P0557";

/// Japan against Britain and the United States, on the Pacific map alone.
fn war() -> Fixture {
    Fixture::pacific().turn("Summer 1942").pacific_war()
}

/// The same on both maps, where Germany fights those two as well.
fn world_war() -> Fixture {
    let fixture = Fixture::world().turn("Summer 1942").war(Germany, Britain).pacific_war();
    fixture.ally(Germany, Japan).with(|position| position.pacific.tracks.clear())
}

fn china() -> Fixture {
    Fixture::pacific().china_war()
}

fn unlimited(fixture: Fixture) -> Fixture {
    fixture.with(|position| position.pacific.limited_war = false)
}

/// Gives a nation a territory, with its title.
fn conquered(fixture: Fixture, land: &str, by: Nation) -> Fixture {
    fixture.occupy(by, land).with(|position| position.conquests.extend([(land.into(), by)]))
}

/// Starts as this marker is drawn, the only one in the Pacific cup.
fn drawing(fixture: Fixture, marker: Marker) -> Game {
    fixture.pacific_cup(&[marker]).after(Phase::Builds)
}

fn in_the_cup(game: &Game) -> Vec<Marker> {
    hexfront_third_reich::markers::cup::pacific_contents(&game.now())
}

/// Plays the last End Segment of a year, and the Spring's income.
fn new_year(fixture: Fixture) -> Game {
    fixture.turn("Winter 1941").after(Phase::Repairs)
}

fn income(fixture: Fixture, nation: Nation) -> i32 {
    let spent = fixture.power(nation, |power| power.economy.as_mut().unwrap().stockpile = 0);
    new_year(spent).ledger(nation, Cause::Income)
}

/// Makes the first chit that is drawn come from the Pacific cup of the combined game.
fn from_the_pacific_cup(fixture: Fixture) -> Fixture {
    fixture.with(|position| position.pacific.today.cup.push(0))
}

fn buy(chits: &[Chit]) -> Answer<ThirdReich> {
    Answer { action: Action::BuyChits, face_down: chits.to_vec() }
}

/// The rule that refuses these chits, or `allowed`.
fn on_buying(game: &Game, chits: &[Chit]) -> &'static str {
    game.play.check(&buy(chits)).map_or_else(|refusal| refusal.rule, |()| ALLOWED)
}

fn place(unit: u16, at: &str) -> Action {
    Action::Place { units: units(&[unit]), at: hex(at) }
}

/// Sends `9 SURF` or `2 TAC` to a box, such as `control Java Sea`.
fn post(nation: Nation, factors: &str, base: &str, to: &str) -> Action {
    sea::Action::Post(vec![Posting { force: force(nation, factors, base), to: to.parse().unwrap() }]).into()
}

/// Ships, such as `9 SURF, 1 FT`, bound for a port.
fn voyage(nation: Nation, ships: &str, from: &str, route: &str, to: &str) -> Voyage {
    let escorts = ships.split_terminator(", ").map(|ships| flotilla(nation, ships, from)).collect();
    Voyage { from: hex(from), escorts, loads: Vec::new(), route: zones(route), to: hex(to), errand: Errand::Port }
}

/// The same ships, carrying these units to a landing.
fn landing(voyage: Voyage, aboard: &[u16]) -> Action {
    let loads = vec![Load { ships: voyage.escorts.clone(), units: units(aboard), air: None }];
    sail(Voyage { escorts: Vec::new(), loads, errand: Errand::Landing { joined: false }, ..voyage })
}

/// A nation's Naval chit, as far as a step of it.
fn at_sea(fixture: Fixture, nation: Nation, stage: Stage) -> Game {
    let mut game = fixture.chit(nation, Chit::Naval);
    game.go_to(stage);
    game
}

impl Game {
    fn controller_of(&self, number: &str) -> Option<Nation> {
        self.now().controller(hex(number))
    }
}

/// Rules that a test may change.
fn rules_of(fixture: &Fixture) -> ThirdReich {
    Rc::into_inner(fixture.rules()).unwrap()
}
