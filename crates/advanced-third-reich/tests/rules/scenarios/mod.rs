//! The seven scenarios, as they are shipped.

mod forces;
mod play;
mod set_ups;
mod situations;

use std::{collections::BTreeSet, rc::Rc};

use engine::Rules;

use crate::support::*;

pub const IDS: [&str; 7] = ["campaign", "1939", "1940", "1941", "1942", "1944", "barbarossa"];

fn load(id: &str) -> AdvancedThirdReich {
    AdvancedThirdReich::load(&data::embedded(id)).unwrap()
}

/// Looks at a scenario's opening position.
fn opening<T>(id: &str, look: impl FnOnce(&Situation) -> T) -> T {
    let rules = load(id);
    look(&rules.situation(&rules.scenario.position))
}

fn start(id: &str, options: &[&str]) -> Game {
    let (mut rules, options) = (load(id), BTreeSet::from_iter(options.iter().map(ToString::to_string)));
    rules.seat(&options).unwrap();
    let position = rules.opening(&options);
    Game::start(Rc::new(rules), position)
}

/// Fails with every fault that any scenario has, so that one run shows all that an edit has broken.
#[track_caller]
fn assert_faultless(faults: impl Fn(&Situation) -> Vec<String>) {
    let found = IDS.map(|id| (id, opening(id, &faults)));
    assert_eq!(Vec::from_iter(found.into_iter().filter(|it| !it.1.is_empty())), []);
}

/// The number of the first unit in a hex, of this arm if one is given.
#[track_caller]
fn unit_in(game: &Game, at: &str, arm: Option<Arm>) -> u16 {
    game.play.position().stack(hex(at)).find(|unit| arm.is_none_or(|arm| unit.arm() == arm)).unwrap().id.0
}
