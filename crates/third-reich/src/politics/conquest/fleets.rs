//! What becomes of a surrendering minor's ships, and of Dutch aircraft (26.21, 26.9).

use itertools::{Itertools, repeat_n};

use super::surrender;
use crate::{
    Berth, Cause, Event, Flotilla,
    Nation::{self, Netherlands},
    Outcome, Post, Situation, Squadron, Wing,
    politics::{self, Fact, Roll, Routine, Test},
};

/// One factor that is on the board.
#[derive(Clone, Copy)]
pub enum Factor {
    Ship(Flotilla),
    Air(Squadron),
}

/// A nation's naval factors, then its air factors, one by one.
pub fn factors(now: &Situation, nation: Nation) -> Vec<Factor> {
    let ships = now.navy.iter().filter(|it| it.nation == nation && it.berth.is_afloat());
    let air = now
        .air
        .iter()
        .filter(|it| it.nation() == nation && (it.post.base().is_some() || matches!(it.post, Post::Box(_))));
    let ships = ships.flat_map(|it| repeat_n(Factor::Ship(Flotilla { factors: 1, ..it }), it.factors.into()));
    ships.chain(air.flat_map(|it| repeat_n(Factor::Air(Squadron { factors: 1, ..it }), it.factors.into()))).collect()
}

fn at_stake(now: &Situation, loser: Nation) -> Vec<Factor> {
    let mut factors = factors(now, loser);
    factors.retain(|factor| loser == Netherlands && now.scenario.whole_war || matches!(factor, Factor::Ship(_)));
    factors
}

pub fn then_surrender(now: &Situation, loser: Nation, conqueror: Nation) -> Outcome {
    match u32::try_from(at_stake(now, loser).len()) {
        Ok(dice @ 1..) => Outcome::step(Roll::MinorFleet { loser, conqueror }.dice(dice)),
        _ => surrender::of_minor(now, loser, conqueror),
    }
}

/// Ships that change flag in a port that is closed to them sail when the map is next put in order.
pub fn rolled(now: &Situation, loser: Nation, conqueror: Nation, faces: &[u8]) -> Outcome {
    let heir = now.power(loser).controller.filter(|&major| loser == Netherlands && !now.wars(loser).contains(major));
    let attacked_now = now.wars(loser).majors().any(|by| now.since(Fact::Declared { by, on: loser }) == Some(now.turn));
    let modifier = if heir.is_some() && !attacked_now { 2 } else { 0 };
    let fates = at_stake(now, loser).into_iter().zip(faces).flat_map(|(factor, &face)| match (factor, heir) {
        (_, Some(heir)) => inherit(factor, heir, face + modifier >= 5),
        (Factor::Ship(flotilla), None) => vec![dispose(now, flotilla, conqueror, face)],
        (Factor::Air(_), None) => Vec::new(),
    });
    let (test, modifier) = (Test::Fleet, modifier.into());
    Outcome::of(politics::Event::Rolled { test, nation: loser, faces: faces.to_vec(), modifier, passed: true }.into())
        .and_all(fates.collect_vec())
        .then(Routine::Surrender { loser, conqueror }.into())
}

/// 26.21
fn dispose(now: &Situation, flotilla: Flotilla, conqueror: Nation, face: u8) -> Event {
    let loser = flotilla.nation;
    let harbourer = flotilla.berth.port().and_then(|port| now.controller(port)).filter(|&holder| holder != loser);
    let taker = match face {
        1 => harbourer.or(Some(conqueror)),
        6 => now.leader(loser),
        _ => None,
    };
    match taker {
        Some(to) => Event::ShipsTransferred { flotilla, to, prize: true },
        None => Event::ShipsMoved { flotilla, to: Berth::Lost, cause: Cause::Scuttling },
    }
}

/// 26.9: each Dutch factor passes to the controlling major, on the board or in its force pool.
fn inherit(factor: Factor, to: Nation, survives: bool) -> Vec<Event> {
    let cause = Cause::Scuttling;
    let (passed, lost) = match factor {
        Factor::Ship(flotilla) => (
            Event::ShipsTransferred { flotilla, to, prize: false },
            Event::ShipsMoved { flotilla: Flotilla { nation: to, prize: false, ..flotilla }, to: Berth::Pool, cause },
        ),
        Factor::Air(squadron) => {
            let taken = Squadron { wing: Wing(to, squadron.aircraft()), ..squadron };
            (Event::AirTransferred { squadron, to }, Event::AirMoved { squadron: taken, to: Post::Pool, cause })
        }
    };
    [passed].into_iter().chain((!survives).then_some(lost)).collect()
}
