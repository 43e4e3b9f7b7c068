//! A beaten minor may change sides (26.4).

use engine::Refusal;
use geography::Hex;

use super::fleets::{self, Factor};
use crate::{
    Action, Berth, Cause, Event,
    Nation::{self, Belgium, Finland, Netherlands, Poland, Slovakia, Spain, Sweden, Turkey},
    Nations, Outcome, Place, Post, Situation, UnitId, out_of_place,
    politics::{Action::Accept, Roll, Routine, Test, dice_rolled},
};

/// 26.42. Slovakia has no land of its own to take with it.
const LOYAL: [Nation; 8] = [Belgium, Finland, Poland, Spain, Sweden, Netherlands, Turkey, Slovakia];

fn army(now: &Situation, minor: Nation) -> impl Iterator<Item = UnitId> {
    now.fielded().filter(move |(_, unit, _)| unit.nation == minor).map(|(id, ..)| id)
}

/// One for each ground unit, and one for each air and naval factor.
pub fn dice(now: &Situation, minor: Nation) -> u32 {
    u32::try_from(army(now, minor).count() + fleets::factors(now, minor).len()).unwrap_or(u32::MAX)
}

/// 26.42: whether any of its units shares a hex with one of the major's.
fn is_stacked_with(now: &Situation, minor: Nation, major: Nation) -> bool {
    let present =
        |hex| now.troops(hex) | now.aircraft(hex) | now.navy.in_port(hex).map(|it| it.nation).collect::<Nations>();
    let posts = fleets::factors(now, minor).into_iter().filter_map(|factor| match factor {
        Factor::Ship(flotilla) => flotilla.berth.port(),
        Factor::Air(squadron) => squadron.post.base(),
    });
    army(now, minor).map(|unit| now.hex_of(unit)).chain(posts).any(|hex| present(hex).contains(major))
}

pub fn is_possible(now: &Situation, minor: Nation, captor: Nation) -> bool {
    now.scenario.whole_war
        && captor.is_major()
        && !LOYAL.contains(&minor)
        && now.map.capital(minor).is_some_and(|capital| now.troops(capital).contains(captor))
        && !now.power(minor).controller.is_some_and(|major| is_stacked_with(now, minor, major))
        && dice(now, minor) > 0
}

pub fn decide(now: &Situation, minor: Nation, captor: Nation, action: &Action) -> Result<Outcome, Refusal> {
    match action {
        Action::Politics(Accept) => Ok(Outcome::step(Roll::Switch { minor, captor }.dice(dice(now, minor)))),
        Action::Done => Ok(fleets::then_surrender(now, minor, captor)),
        _ => Err(out_of_place("26.4")),
    }
}

/// 26.41
pub fn rolled(now: &Situation, minor: Nation, captor: Nation, faces: &[u8]) -> Outcome {
    let (cause, passed) = (Cause::Desertion, faces.iter().any(|&face| face <= 3));
    let ground = army(now, minor).map(|unit| Event::Placed { unit, place: Place::Pool, cause });
    let others = fleets::factors(now, minor).into_iter().map(|factor| match factor {
        Factor::Ship(flotilla) => Event::ShipsMoved { flotilla, to: Berth::Pool, cause },
        Factor::Air(squadron) => Event::AirMoved { squadron, to: Post::Pool, cause },
    });
    let deserters = ground.chain(others).zip(faces).filter(|&(_, &face)| face > 3).map(|(event, _)| event);
    let outcome = Outcome::of(dice_rolled(Test::Switch, minor, faces, 0, passed)).and_all(deserters);
    if !passed {
        return outcome.then(Routine::Surrender { loser: minor, conqueror: captor }.into());
    }
    let is_own =
        |hex| now.counts_as_home(minor, hex) && now.province(hex).is_none_or(|it| now.holder(it) == Some(minor));
    let is_returned = |&hex: &Hex| now.is_held_by(now.friends(captor), hex) && is_own(hex);
    let returned = now.map.grid.hexes().filter(is_returned);
    outcome
        .and(Event::ControlTaken { nation: minor, hexes: returned.collect() })
        .then(Routine::Ally { minor, major: captor }.into())
}
