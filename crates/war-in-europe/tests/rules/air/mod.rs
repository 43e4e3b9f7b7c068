//! Tactical air power (13.0), and movement by air (8.0).

mod airborne;
mod airlift;
mod commitment;
mod ground;
mod superiority;

use hexfront_war_in_europe::air::{Commitment, Missions, Transfer};

use crate::support::*;

/// Superiority, sea and ground missions on one front.
fn on(front: Front, [superiority, sea, ground]: [u16; 3]) -> Commitment {
    Commitment { fronts: [(front, Missions { superiority, sea, ground })].into(), ..Commitment::default() }
}

fn west(missions: [u16; 3]) -> Commitment {
    on(Front::West, missions)
}

fn transferring(stock: &str, points: u16, to: Front) -> Commitment {
    Commitment { transfers: vec![Transfer { stock: stock.parse().unwrap(), to, points }], ..Commitment::default() }
}

fn may_commit(game: &Game, commitment: Commitment) -> &'static str {
    game.play.check(&commitment.into()).map_or_else(|refusal| refusal.rule, |()| ALLOWED)
}

/// Each side has so many points on the western front, and the Axis is about to commit.
fn air_war(fixture: Fixture, axis: u16, allies: u16) -> Game {
    fixture.stock("German air west", axis).stock("Commonwealth air west", allies).phase(Axis, Phase::AirCommitment)
}

/// The southern front begins at row 12, and is within reach of the Axis source.
fn two_fronts() -> Fixture {
    Fixture::west().front(Front::South, "D0112..D4034")
}

const PARATROOPS: &str = "German 2-5 airborne regiment";
const READY: Whereabouts = Whereabouts::Box { front: Front::West, turn: 1 };

fn drop_on(unit: u16, at: &str) -> Command {
    Command::Drop(Posting(UnitId(unit), hex(at)))
}

fn fly_to(unit: u16, at: &str) -> Command {
    Command::Airlift(Posting(UnitId(unit), hex(at)))
}

/// The Axis has two air transport points.
fn air_phase(fixture: Fixture) -> Game {
    fixture.stock("German air-transport west", 2).phase(Axis, Phase::Air)
}
