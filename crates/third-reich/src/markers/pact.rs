//! The Molotov-Ribbentrop pact, and the lands that it gives the USSR (17.42, 17.5, 17.6).

use engine::Refusal;

use super::{
    Action, Duty, Ending, Proposal, Question, Routine,
    effects::{owe, shift, sway},
};
use crate::{
    Nation::{self, Britain, Finland, France, Germany, Hungary, Lithuania, Poland, Romania, Turkey, Ussr},
    Outcome, Situation, Step, out_of_place,
    politics::{self, Casus, Fact, War, war},
};

const BESSARABIA: &str = "Bessarabia";
/// Far enough to take any marker to the first box.
const ALL_THE_WAY: i8 = -9;

pub fn sign() -> Outcome {
    let soviet = [Romania, Turkey, Finland].map(|minor| shift(minor, Ussr, ALL_THE_WAY));
    Outcome::all([politics::note(Fact::Pact), owe(Duty::Partition, None)])
        .with(sway([shift(Romania, Germany, -2), shift(Finland, Germany, -1)].into_iter().chain(soviet)))
}

pub fn partition(now: &Situation) -> Option<Outcome> {
    if now.wars(Germany).contains(Ussr) || !now.stands(Ussr) {
        return Some(Duty::Partition.close(Ending::Lapsed));
    }
    Some(match now.conqueror(Poland)? {
        Germany => Duty::Partition.close(Ending::Met).then(Question::Share.put_to(Ussr)),
        _ => Duty::Partition.close(Ending::Lapsed),
    })
}

/// The pact disposes only of what its owner or Germany still holds.
fn take(now: &Situation, land: &'static str) -> Option<Step> {
    let territory = now.map.territory(land)?;
    let holder = now.holder(territory);
    (holder == territory.owner || holder == Some(Germany)).then(|| Routine::Cede(land, Ussr).into())
}

fn make_peace(now: &Situation, minor: Nation) -> Option<Step> {
    now.wars(Ussr).contains(minor).then(|| politics::Routine::Peace(Ussr, minor).into())
}

pub fn decide_share(now: &Situation, action: &crate::Action) -> Result<Outcome, Refusal> {
    let crate::Action::Markers(Action::Share { masovia }) = *action else { return Err(out_of_place("17.6")) };
    let lands = ["Eastern Poland", "Estonia", "Latvia", "Karelia", if masovia { "Masovia" } else { "Lithuania" }];
    let is_free = now.stands(Lithuania) && !now.wars(Germany).contains(Lithuania);
    let lithuania = politics::Routine::Ally { minor: Lithuania, major: Germany };
    Ok(Outcome::default()
        .then_all(make_peace(now, Finland))
        .then_all(lands.into_iter().filter_map(|land| take(now, land)))
        .then_all((masovia && is_free).then(|| lithuania.into()))
        .with(sway(masovia.then(|| shift(Hungary, Germany, -1))))
        .then(Routine::Bessarabia.into()))
}

fn western_patrons(now: &Situation) -> impl Iterator<Item = Nation> {
    let patrons = now.patrons(Romania);
    [Britain, France].into_iter().filter(move |&major| patrons.contains(major))
}

pub fn demand_bessarabia(now: &Situation) -> Outcome {
    match western_patrons(now).next() {
        Some(patron) if now.wars(patron).contains(Ussr) => defend_romania(now, patron),
        Some(patron) => Proposal::DefendRomania(patron).put(now),
        None => yield_bessarabia(now),
    }
}

fn yield_bessarabia(now: &Situation) -> Outcome {
    let peace = make_peace(now, Romania).filter(|_| now.patrons(Romania).contains(Germany));
    Outcome::default().then_all(peace).then_all(take(now, BESSARABIA))
}

pub fn defend_romania(now: &Situation, patron: Nation) -> Outcome {
    war::open_hostilities(now, Ussr.into(), Romania.into())
        .then(politics::Routine::War(War { by: patron, on: Ussr, casus: Casus::Marker }).into())
        .then(politics::Routine::Settle.into())
}

pub fn stand_aside(now: &Situation, patron: Nation) -> Outcome {
    match western_patrons(now).find(|&other| other > patron) {
        Some(other) => Proposal::DefendRomania(other).put(now),
        None => {
            yield_bessarabia(now).with(sway([Britain, France].map(|major| shift(Romania, major, -3).stopping_at(2))))
        }
    }
}
