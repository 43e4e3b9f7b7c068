//! Control, movement, redeployment, supply and weather.

mod control;
mod movement;
mod redeployment;
mod supply;
mod weather;

use crate::support::*;

/// Germany holds Poland, so its units in the USSR have a way home.
pub fn eastern_front() -> Fixture {
    Fixture::new().occupy(Germany, "Poland")
}

/// Builds, deploys or redeploys the unit that the fixture made as this one.
pub fn place(unit: u16, at: &str) -> Action {
    Action::Place { units: vec![UnitId(unit)], at: hex(at) }
}

/// Moves only the unit that the fixture made as this one.
pub fn step(unit: u16, path: &str) -> Action {
    Action::March { units: vec![UnitId(unit)], path: hexes(path) }
}

pub fn controller(game: &Game, number: &str) -> Nation {
    game.now().controller(hex(number)).unwrap()
}

#[track_caller]
pub fn assert_marches(game: &Game, verdicts: &[(&str, &str)]) {
    for &(path, verdict) in verdicts {
        assert_eq!(game.verdict(game.marching(path)), verdict, "{path}");
    }
}
