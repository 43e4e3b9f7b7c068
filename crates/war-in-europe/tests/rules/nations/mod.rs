//! The rules of single nations (37.0, 42.0 to 50.0), and of the war in the east.

mod association;
mod east;
mod limits;
mod neutrals;
mod partisans;
mod real_map;
mod sources;
mod soviets;
mod surrender;
mod vichy;
mod withdrawals;

use crate::support::*;

const ITALIAN: &str = "Italian 2-4 infantry division";
const HUNGARIAN: &str = "Hungarian 2-4 infantry division";
const RUMANIAN: &str = "Rumanian 2-4 infantry division";
const BULGARIAN: &str = "Bulgarian 2-4 infantry division";
const FINNISH: &str = "Finnish 4-5/1-5 infantry division";
const BELGIAN: &str = "Belgian 3-4 infantry division";
const DUTCH: &str = "Dutch 3-4 infantry division";
const AMERICAN: &str = "US 8-10/2-10 motorized division";

const DUE: Whereabouts = Whereabouts::Due { turn: 2, entry: None };

fn three_sides() -> Fixture {
    Fixture::west().players(&[Axis, Allies, Soviet]).source(Soviet, "D1420")
}

/// An eastern scenario with no victory before its last turn, and Axis supply in reach of D1010.
fn eastern_front() -> Fixture {
    Fixture::east().script(Script::Stalingrad).unit(PANZER, "D0610")
}

fn invaded_on(fixture: Fixture, date: &str) -> Fixture {
    fixture.with(|position| position.total_war = Some(date.parse().unwrap()))
}

/// The last phase of a game turn is ended, so that surrenders are judged and the next turn begins.
#[track_caller]
fn close_turn(fixture: Fixture) -> Game {
    let last = *fixture.scenario.players.last().unwrap();
    let mut game = fixture.phase(last, Phase::Interdiction);
    game.done();
    game
}
