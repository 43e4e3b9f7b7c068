//! The end of the Diplomacy Segment: opinion, hostile minors, and who controls whom (3.2, 16.31, 16.5).

use itertools::Itertools;

use super::{
    influence::{self, ALLY, CLIENT, HOSTILE},
    opinion,
};
use crate::{
    Nation, Nations, Outcome, Situation, Step, order_of_play,
    politics::{Casus, Event, Roll, Routine, Sway, Test, War, war::restraints::minor_may_declare},
};

pub fn begin(now: &Situation) -> Outcome {
    let majors = Nations::ALL.majors().sorted_by_key(|&major| order_of_play::rank(now, major)).collect_vec();
    let rolls = now.politics.influence.keys().map(|&minor| Routine::Hostility { minor, majors: majors.clone() });
    let routines = [Routine::Settle, Routine::Intruders]
        .into_iter()
        .chain(rolls)
        .chain([Routine::Courtship, Routine::Dismissals])
        .chain(now.minors().iter().map(Routine::Control));
    Outcome::default().then_all(opinion::recurring(now).into_iter().map(Step::from)).then_all(routines.map(Step::from))
}

/// 16.31: rolls for the next of these majors that the minor hates.
pub fn hostility(now: &Situation, minor: Nation, mut majors: Vec<Nation>) -> Outcome {
    majors.retain(|&major| now.influence(minor, major) == Some(HOSTILE) && minor_may_declare(now, minor, major));
    Outcome::default().then_all((!majors.is_empty()).then(|| Roll::Hostility { minor, majors }.dice(1)))
}

pub fn hostility_rolled(minor: Nation, majors: &[Nation], face: u8) -> Outcome {
    let Some((&on, others)) = majors.split_first() else { return Outcome::default() };
    let passed = face == 1;
    let rolled = Event::Rolled { test: Test::Hostility(on), nation: minor, faces: vec![face], modifier: 0, passed };
    let next = match passed {
        true => Routine::War(War { by: minor, on, casus: Casus::Hostility }),
        false => Routine::Hostility { minor, majors: others.to_vec() },
    };
    Outcome::of(rolled.into()).then(next.into())
}

/// 16.5: a minor with an ally listens to nobody else but its other patrons.
pub fn dismiss_rivals(now: &Situation) -> Outcome {
    let allied = now.politics.influence.keys().filter(|&&minor| now.track(minor).any(|(_, at)| at == ALLY));
    Outcome::all(allied.flat_map(|&minor| {
        let rivals = now.track(minor).filter(|&(_, at)| at < CLIENT);
        rivals.map(move |(major, _)| influence::remove(minor, major, Sway::Alliance))
    }))
}
