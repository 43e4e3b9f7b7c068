//! The end of the Diplomacy Segment: opinion, hostile minors, and who controls whom (3.2, 16.31, 16.5).

use itertools::Itertools;

use super::{
    influence::{self, ALLY, CLIENT, HOSTILE},
    opinion,
};
use crate::{
    Nation, Outcome, Situation, Step,
    politics::{Casus, Event, Roll, Routine, Sway, Test, War, war},
};

pub fn begin(now: &Situation) -> Outcome {
    let minors = || now.politics.influence.keys().copied();
    let majors = crate::Nations::ALL.majors().sorted_by_key(|&major| now.stockpile(major)).collect_vec();
    Outcome::default()
        .then_all(opinion::recurring(now).into_iter().map(Step::from))
        .then(Routine::Settle.into())
        .then(Routine::Intruders.into())
        .then_all(minors().map(|minor| Routine::Hostility { minor, majors: majors.clone() }.into()))
        .then(Routine::Courtship.into())
        .then_all(minors().map(|minor| Routine::Control(minor).into()))
}

/// 16.31: rolls for the next of these majors that the minor hates.
pub fn hostility(now: &Situation, minor: Nation, mut majors: Vec<Nation>) -> Outcome {
    majors.retain(|&major| now.influence(minor, major) == Some(HOSTILE) && war::minor_may_declare(now, minor, major));
    if majors.is_empty() {
        dismiss_rivals(now, minor)
    } else {
        Outcome::step(Roll::Hostility { minor, majors }.dice(1))
    }
}

pub fn hostility_rolled(minor: Nation, mut majors: Vec<Nation>, face: u8) -> Outcome {
    let (on, passed) = (majors.remove(0), face == 1);
    let rolled = Event::Rolled { test: Test::Hostility(on), nation: minor, faces: vec![face], modifier: 0, passed };
    majors.retain(|_| !passed);
    Outcome::of(rolled.into())
        .then_all(passed.then(|| Routine::War(War { by: minor, on, casus: Casus::Hostility }).into()))
        .then(Routine::Hostility { minor, majors }.into())
}

/// 16.5: a minor with an ally listens to nobody else but its other patrons.
fn dismiss_rivals(now: &Situation, minor: Nation) -> Outcome {
    let has_ally = now.track(minor).any(|(_, at)| at == ALLY);
    let rivals = now.track(minor).filter(|&(_, at)| has_ally && at < CLIENT);
    Outcome::all(rivals.map(|(major, _)| influence::remove(minor, major, Sway::Alliance)))
}
