//! The scenarios as they are shipped (S0.0 to C8.0).

mod arrivals;
pub mod campaigns;
mod deployment;
mod forces;
mod legality;
mod set_up;
mod special;
mod victory;

use self::set_up::{MAP, SetUp};
use crate::support::*;

pub const ALL: [&str; 10] = [
    "poland",
    "france-1940",
    "barbarossa",
    "north-africa",
    "stalingrad",
    "kursk",
    "italy",
    "france-1944",
    "army-group-center",
    "germany-1945",
];

/// A scenario's opening position, moved on to a turn.
fn on_turn(id: &str, turn: u16) -> Fixture {
    let fixture = Fixture::scenario(id);
    let date = fixture.scenario.begins.after(turn - 1);
    fixture.with(|position| (position.turn, position.date) = (turn, date))
}

/// The same with no units and nothing on the turn track.
fn cleared(id: &str, turn: u16) -> Fixture {
    let fixture = on_turn(id, turn).with_scenario(|scenario| scenario.deployment.clear());
    fixture.with(|position| (position.units, position.deliveries) = Default::default())
}

#[track_caller]
fn place(fixture: &Fixture, name: &str) -> String {
    fixture.map.places.iter().find(|place| place.name == name).unwrap().hex.to_string()
}

/// Ends a side's player turn. No garrison rises.
fn end_of(side: Side, fixture: Fixture) -> Game {
    let mut game = fixture.phase(side, Phase::Interdiction);
    game.done();
    if let Some(count) = game.play.chance().map(|chance| chance.count) {
        game.roll(&vec![6; count as usize]);
    }
    game
}

fn end_of_turn(fixture: Fixture) -> Game {
    end_of(*fixture.scenario.players.last().unwrap(), fixture)
}

/// Who has won, if the game is over.
fn winners(game: &Game) -> Option<Vec<Side>> {
    game.now().result.as_ref().map(|ending| ending.winners.clone())
}

/// An Allied landing by the shortest route, from the units' port or from beyond the map.
#[track_caller]
fn assault(game: &Game, units: Vec<UnitId>, beach: &str) -> Action {
    let now = game.now();
    let offshore = || sea::ocean_edge(&now).min_by_key(|edge| edge.distance(hex(beach))).unwrap();
    let start = now.unit(units[0]).hex().unwrap_or_else(offshore);
    let passage = sea::Passage::new(&now, Allies, sea::Lift::Allied);
    let ways = Ways::within(60, start, |from, to| passage.allows(start, from, to).then_some(1));
    let route = [start].into_iter().chain(ways.path(hex(beach)).unwrap()).collect();
    Action::Sail(Voyage { units, route, kind: VoyageKind::Assault { beachhead: 0 }, escort: 0 })
}
