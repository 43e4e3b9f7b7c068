//! The BRPs of a minor whose cities have fallen to more than one major (26.22).

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::liberation::minor_of;
use crate::{
    Action, Nation, Nations, Outcome, Season, Situation, Territory,
    economy::conquests,
    out_of_place,
    politics::{
        Action::{Accept, Divide},
        Event, Fact, Question,
    },
};

/// What each conqueror draws, in the order of nations.
pub type Shares = Vec<(Nation, u8)>;

/// The majors that hold a conquered minor together. There are none where one holds it alone.
pub fn conquerors(now: &Situation, land: &Territory) -> Nations {
    let is_conquered = minor_of(land).is_some_and(|it| !now.stands(it) && now.since(Fact::Liberated(it)).is_none());
    let Some(holder) = now.holder(land).filter(|_| is_conquered && land.keys.len() > 1) else { return Nations::NONE };
    let majors: Nations = land.keys.iter().filter_map(|&key| now.controller(key)).filter(|it| it.is_major()).collect();
    if majors.without(holder).is_empty() { Nations::NONE } else { majors | holder }
}

fn check(now: &Situation, land: &Territory, shares: &[(Nation, u8)]) -> Result<(), Refusal> {
    let (name, value) = (&land.name, conquests::value(now, land));
    let names_all = shares.iter().map(|&(major, _)| major).eq(conquerors(now, land).iter());
    ensure!(names_all, "26.22", "A division names each conqueror of {name} once");
    let sum: i32 = shares.iter().map(|&(_, brps)| i32::from(brps)).sum();
    ensure!(sum == value, "26.22", "The shares of {name} must come to its {value} BRPs");
    Ok(())
}

/// An agreement holds for as long as the conquerors and the sum are the same.
pub fn agreed<'a>(now: &'a Situation, land: &Territory) -> Option<&'a Shares> {
    now.politics.divisions.get(&minor_of(land)?).filter(|shares| check(now, land, shares).is_ok())
}

/// Before the Spring's income, conquerors who are at peace with each other and have no agreement may make one.
pub fn convene(now: &Situation) -> Outcome {
    let lands = now.prizes().filter(|_| now.turn.season == Season::Spring);
    let talks = lands.filter(|land| agreed(now, land).is_none()).filter_map(|land| {
        let (all, minor) = (conquerors(now, land), minor_of(land)?);
        let can_talk = !all.is_empty() && all.iter().all(|major| now.stands(major) && !now.wars(major).meets(all));
        can_talk.then_some(Question::Divide(minor).put_to(now.holder(land)?))
    });
    Outcome::default().then_all(talks)
}

/// In proportion to the cities held. The holder of the capital has what is left over.
pub fn by_cities(now: &Situation, land: &Territory) -> Shares {
    let value = usize::try_from(conquests::value(now, land)).unwrap_or(0);
    let due = |major| value * land.keys.iter().filter(|&&key| now.controller(key) == Some(major)).count();
    let mut shares = conquerors(now, land).iter().map(|major| (major, due(major) / land.keys.len())).collect_vec();
    let rest = value - shares.iter().map(|&(_, brps)| brps).sum::<usize>();
    shares.iter_mut().filter(|(major, _)| now.holder(land) == Some(*major)).for_each(|(_, brps)| *brps += rest);
    shares.into_iter().map(|(major, brps)| (major, u8::try_from(brps).unwrap_or(u8::MAX))).collect()
}

pub fn decide(now: &Situation, by: Nation, minor: Nation, action: &Action) -> Result<Outcome, Refusal> {
    match (action, now.map.homeland(minor)) {
        (Action::Done, _) => Ok(Outcome::default()),
        (Action::Politics(Divide(shares)), Some(land)) => {
            check(now, land, shares)?;
            let waiting = now.one_per_seat(conquerors(now, land).iter().filter(|&other| !now.share_a_seat(other, by)));
            Ok(Division { by, minor, shares: shares.clone(), waiting }.go_round())
        }
        _ => Err(out_of_place("26.22")),
    }
}

/// A proposal on its way round the other conquerors' seats.
#[derive(Clone, Debug)]
pub struct Division {
    pub by: Nation,
    pub minor: Nation,
    pub shares: Shares,
    waiting: Vec<Nation>,
}

impl Division {
    fn go_round(mut self) -> Outcome {
        match self.waiting.pop() {
            Some(next) => Outcome::step(Question::Division(self).put_to(next)),
            None => Outcome::of(Event::Divided { minor: self.minor, shares: self.shares }.into()),
        }
    }

    /// Whoever refuses may make a proposal of its own.
    pub(crate) fn decide(&self, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
        match action {
            Action::Politics(Accept) => Ok(self.clone().go_round()),
            Action::Done => Ok(Outcome::step(Question::Divide(self.minor).put_to(nation))),
            _ => Err(out_of_place("26.22")),
        }
    }
}
