//! A beaten minor may change sides (26.4).

use engine::Refusal;

use super::fleets::{self, Factor};
use crate::{
    Action, Berth, Cause, Event,
    Nation::{self, Belgium, Finland, Netherlands, Poland, Slovakia, Spain, Sweden, Turkey},
    Outcome, Place, Post, Situation, UnitId, out_of_place,
    politics::{self, Action::Accept, Roll, Routine, Test},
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

pub fn is_possible(now: &Situation, minor: Nation, captor: Nation) -> bool {
    let is_watched = |major| {
        let air = now.air.iter().filter(|it| it.nation() == minor).filter_map(|it| it.post.base());
        let mut hexes = army(now, minor).map(|unit| now.hex_of(unit)).chain(air);
        hexes.any(|hex| (now.troops(hex) | now.aircraft(hex)).contains(major))
    };
    now.scenario.whole_war
        && captor.is_major()
        && !LOYAL.contains(&minor)
        && now.map.capital(minor).is_some_and(|capital| now.troops(capital).contains(captor))
        && !now.power(minor).controller.is_some_and(is_watched)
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
    let rolled =
        politics::Event::Rolled { test: Test::Switch, nation: minor, faces: faces.to_vec(), modifier: 0, passed };
    let outcome = Outcome::of(rolled.into()).and_all(deserters);
    if !passed {
        return outcome.then(Routine::Surrender { loser: minor, conqueror: captor }.into());
    }
    let is_own = |hex| {
        now.map.is_home(minor, hex) && now.map.province(hex).is_none_or(|it| now.holder(it) == Some(minor) || it.latent)
    };
    let returned = now.map.grid.hexes().filter(|&hex| is_own(hex) && now.is_held_by(now.friends(captor), hex));
    outcome
        .and(Event::ControlTaken { nation: minor, hexes: returned.collect() })
        .then(Routine::Ally { minor, major: captor }.into())
}
