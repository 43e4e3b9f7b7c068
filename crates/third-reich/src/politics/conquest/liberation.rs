//! Who may restore a conquered minor, and when (26.3), and fallen majors whose land changes hands (14.62, 19.9).

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::revival;
use crate::{
    Event,
    Nation::{self, Austria, Britain, Czechoslovakia, France, Germany, Slovakia, UnitedStates, Ussr},
    Nations, Outcome, Situation, Territory,
    markers::Marker,
    politics::{Fact, Routine, forget, nations::britain, note},
};

/// 26.31-26.34: how long a capital must be held.
pub const TENURE: u16 = 4;

/// The minor whose homeland this is.
pub fn minor_of(country: &Territory) -> Option<Nation> {
    country.owner.filter(|owner| !owner.is_major() && owner.name() == country.name)
}

pub fn first_conqueror(now: &Situation, of: Nation) -> Option<Nation> {
    let first = now.recall(|fact| match fact {
        Fact::FirstConquered { minor, by } if minor == of => Some(by),
        _ => None,
    });
    first.map(|(by, _)| by)
}

/// 26.31, 26.32, 26.35: what a conquered minor has to hope for from its new master.
pub(super) fn on_conquest(now: &Situation, territory: &Territory, loser: Nation, conqueror: Nation) -> Vec<Event> {
    let Some(minor) = minor_of(territory).filter(|_| now.scenario.whole_war) else { return Vec::new() };
    let first = first_conqueror(now, minor).unwrap_or(loser);
    let is_western = conqueror != Ussr && [Britain, France].iter().any(|&west| now.friends(west).contains(conqueror));
    let was_under_the_axis = first.is_european_axis() || now.leader(loser).is_some_and(Nation::is_european_axis);
    let hopes = [
        (Fact::Liberated(minor), is_western && was_under_the_axis),
        (Fact::Reclaimed(minor), conqueror == Germany && now.wars(Germany).contains(first)),
    ];
    let record =
        |(fact, holds): (Fact, bool)| if holds { Some(note(fact)) } else { now.since(fact).map(|_| forget(fact)) };
    hopes.into_iter().filter_map(record).collect()
}

/// The major that could bring a nation back if it went on holding what it holds.
fn claimant(now: &Situation, minor: Nation) -> Option<Nation> {
    let master_of = |nation| now.controller(now.map.capital(nation)?);
    let holder = master_of(minor).filter(|&holder| !now.stands(minor) && holder.is_major() && now.stands(holder))?;
    let is_claim = match minor {
        Austria => holder != Germany,
        Czechoslovakia => holder != Germany && master_of(Slovakia) == Some(holder),
        _ if now.conqueror(minor) != Some(holder) => false,
        _ => {
            now.since(Fact::Liberated(minor)).is_some()
                || holder.is_european_axis() && now.since(Fact::Reclaimed(minor)).is_some()
        }
    };
    is_claim.then_some(holder)
}

/// Each minor that a major is on the way to restoring, with the turns that it has been held.
pub fn claims(now: &Situation) -> impl Iterator<Item = (Nation, Nation, u16)> {
    now.politics.facts.iter().filter_map(|&(fact, since)| match fact {
        Fact::Holds { minor, by } => Some((minor, by, now.turn.since(since))),
        _ => None,
    })
}

/// In the End Segment: counts the turns, and restores those whom the West has liberated.
pub fn tenure(now: &Situation) -> Outcome {
    let mut outcome = Outcome::default();
    for (minor, by, turns) in claims(now) {
        if claimant(now, minor) != Some(by) {
            outcome = outcome.and(forget(Fact::Holds { minor, by }));
        } else if turns >= TENURE && now.since(Fact::Liberated(minor)).is_some() {
            outcome = outcome.with(restore(now, minor, by));
        }
    }
    let minors = Nations::ALL.iter().filter(|nation| !nation.is_major());
    let held = minors.filter_map(|minor| Some(Fact::Holds { minor, by: claimant(now, minor)? }));
    outcome
        .and_all(held.filter(|&fact| now.since(fact).is_none()).map(note))
        .and_all(Nations::ALL.majors().filter_map(|major| retaken(now, major)))
        .with(britain::liberation(now))
}

/// 14.62: a fallen major goes to the enemy that takes its capital. 19.9: the West needs all of France's objectives.
fn retaken(now: &Situation, major: Nation) -> Option<Event> {
    let holder = now.conqueror(major)?;
    let is_western = |nation| matches!(nation, Britain | UnitedStates);
    let taker = |hex| now.controller(hex).map(|nation| now.leader(nation).unwrap_or(nation));
    let by = match taker(now.map.capital(major)?)? {
        west if major == France && is_western(west) => {
            let takers = now.map.objectives_of(France).map(taker).collect::<Option<Vec<_>>>()?;
            let (_, majority) = takers.iter().copied().sorted().dedup_with_count().max()?;
            takers.into_iter().all(is_western).then_some(majority)?
        }
        friend if major == Britain && now.friends(Britain).contains(friend) => return None,
        taker => (now.enemies(holder).contains(taker) || !now.stands(holder)).then_some(taker)?,
    };
    (by != holder && by != major).then(|| Event::Conquered { territory: major.name().into(), by })
}

/// 19.9: whether France is in the hands of a western power that never fought it.
pub fn is_france_free(now: &Situation) -> bool {
    let fought =
        |west| [(west, France), (France, west)].iter().any(|&(by, on)| now.since(Fact::Declared { by, on }).is_some());
    now.conqueror(France).is_some_and(|holder| matches!(holder, Britain | UnitedStates) && !fought(holder))
}

/// 26.32-26.34: the minors that a major may declare its allies.
pub fn restorable(now: &Situation, major: Nation) -> impl Iterator<Item = Nation> {
    let may = major != Germany || now.drawn(Marker::HitlerKilled).is_some();
    let ripe = claims(now).filter(move |&(_, by, turns)| may && by == major && turns >= TENURE);
    let is_by_choice = |&minor: &Nation| now.since(Fact::Liberated(minor)).is_none();
    ripe.map(|(minor, ..)| minor).filter(is_by_choice).filter(move |&minor| claimant(now, minor) == Some(major))
}

pub fn declare(now: &Situation, major: Nation, minor: Nation) -> Result<Outcome, Refusal> {
    let may = restorable(now, major).any(|other| other == minor);
    ensure!(may, "26.3", "{major} has not held {minor} for four turns on terms that let it be restored");
    Ok(restore(now, minor, major))
}

fn restore(now: &Situation, minor: Nation, by: Nation) -> Outcome {
    revival::revive(now, minor, now.friends(by), now.camp(by))
        .and(forget(Fact::Holds { minor, by }))
        .then(Routine::Ally { minor, major: by }.into())
}
