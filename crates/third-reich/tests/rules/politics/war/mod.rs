//! Declarations of war, and who is drawn in (5).

mod america;
mod association;
mod caretaker;
mod control;
mod declaring;
mod duty;
mod restraints;
mod settling;

use std::collections::BTreeMap;

use engine::{Rules, Step};

pub use crate::support::{
    politics::{Casus, Fact, Routine as Political, War},
    *,
};

/// More steps than any routine of war and diplomacy needs.
const MOST_STEPS: usize = 3_000;

/// All six majors at peace in Summer 1941, with no influence anywhere. Their order of play is Italy, France, Britain,
/// Germany, the USSR and the United States.
pub fn peace() -> Fixture {
    let majors = [(Italy, 70), (France, 75), (Britain, 80), (Germany, 85), (Ussr, 90), (UnitedStates, 95)];
    let blank =
        Fixture::new().whole_war().turn("Summer 1941").with(|position| position.powers = BTreeMap::new().into());
    majors.into_iter().fold(blank, |fixture, (major, brps)| fixture.brps(major, brps))
}

/// Britain and France, allied, fight Germany.
pub fn western_war() -> Fixture {
    peace().war(Britain, Germany).ally(France, Britain)
}

pub trait Diplomat: Sized {
    fn track(self, minor: Nation, markers: &[(Nation, u8)]) -> Self;
    /// A minor in a major's Ally box, and in its wars.
    fn satellite(self, minor: Nation, major: Nation) -> Self;
    fn since(self, fact: Fact, turn: &str) -> Self;
    /// Where a routine leads, such as one that a marker sets off. Each die shows 1.
    fn following(self, routine: Political) -> Self;
    fn declaring(self, by: Nation, on: Nation) -> Game;
}

impl Diplomat for Fixture {
    fn track(self, minor: Nation, markers: &[(Nation, u8)]) -> Self {
        self.with(|position| position.politics.influence.entry(minor).or_default().extend(markers.iter().copied()))
    }

    fn satellite(self, minor: Nation, major: Nation) -> Self {
        self.track(minor, &[(major, 10)]).ally(minor, major)
    }

    fn since(self, fact: Fact, turn: &str) -> Self {
        self.with(|position| position.politics.facts.push((fact, turn.parse().unwrap())))
    }

    fn following(self, routine: Political) -> Self {
        let rules = self.rules();
        self.with(|position| work_through(&rules, position, routine))
    }

    fn declaring(self, by: Nation, on: Nation) -> Game {
        let mut game = self.phase(Phase::Declarations, by);
        game.act(declare(on));
        game
    }
}

/// Panics if the routine never ends. No question is answered.
fn work_through(rules: &ThirdReich, position: &mut Position, routine: Political) {
    let mut agenda: Vec<Step<ThirdReich>> = vec![routine.into()];
    for _ in 0..MOST_STEPS {
        let outcome = match agenda.pop() {
            None => return,
            Some(Step::Run(routine)) => rules.run(position, routine),
            Some(Step::Roll(chance, roll)) => rules.rolled(position, roll, &vec![1; chance.count as usize]),
            Some(_) => continue,
        };
        outcome.events.iter().for_each(|event| ThirdReich::apply(position, event));
        agenda.extend(outcome.steps.into_iter().rev());
    }
    panic!("it never ends: {:?} {:?}", position.powers, position.politics);
}

pub fn declare(on: Nation) -> Action {
    politics::Action::Declare { on, surprise: false }.into()
}

pub fn foes(game: &Game, nation: Nation) -> Vec<Nation> {
    game.now().wars(nation).into()
}

pub fn allies(game: &Game, nation: Nation) -> Vec<Nation> {
    game.now().power(nation).allies.into()
}

pub fn track(game: &Game, minor: Nation) -> Vec<(Nation, u8)> {
    game.now().track(minor).collect()
}

/// A position as it stands, with Italy about to be asked for its declarations.
pub fn resting(fixture: Fixture) -> Game {
    fixture.phase(Phase::Declarations, Italy)
}
