//! Diplomacy minor by minor, from the least influence to the most (3.2b).

use itertools::Itertools;

use super::{Action, Entry, Event, Game, Order, Question, Roll, Variant, record};
use crate::{
    Nation, Nations, Outcome, Phase, Situation, Step, order_of_play,
    politics::{self, diplomacy::bribery, gifts},
};

pub const ENTRY: Entry = Entry {
    id: "diplomacy-by-influence",
    name: "Diplomacy in order of influence",
    rule: "3.2b",
    explanation: "Minors are courted one at a time, and the major with the most influence there has the last word.",
    games: Game::EUROPEAN_WAR,
    orders: Some(orders),
    next: Some(next),
    ..Entry::USUAL
};

fn next(now: &Situation) -> Option<Step> {
    let talks = &now.variants.talks;
    match now.phase {
        Phase::Builds if talks.opening_brps.is_empty() => {
            let majors = Nations::ALL.majors().map(|major| (major, now.stockpile(major)));
            Some(record([Event::BrpsNoted(majors.collect())]))
        }
        Phase::Diplomacy if !talks.is_announced => Some(match (chair(now), &unlisted(now)[..]) {
            (Some(chair), [_, _, ..]) => Question::Agenda.put_to(chair),
            _ => record([announce(now)]),
        }),
        Phase::Diplomacy => {
            let minor = floor(now)?;
            Some(match talks.speaker {
                Some(major) if has_business(now, major, minor) => politics::Question::Diplomacy.put_to(major),
                Some(_) => record([Event::Spoke]),
                None => match next_speakers(now, minor)[..] {
                    [] => record([Event::TalksClosed]),
                    [major] => record([Event::Called(major)]),
                    ref tied => crate::Roll::Variants(Roll::Speaker(tied.to_vec())).among(tied.len()),
                },
            })
        }
        _ => None,
    }
}

/// The richest of the majors that have a marker anywhere.
fn chair(now: &Situation) -> Option<Nation> {
    let suitors = now.politics.influence.values().flat_map(|track| track.keys().copied());
    suitors.filter(|&major| now.stands(major)).max_by_key(|&major| (order_of_play::rank(now, major), major))
}

fn unlisted(now: &Situation) -> Vec<Nation> {
    let is_open = |minor: &Nation| now.stands(*minor) && !now.variants.talks.agenda.contains(minor);
    now.politics.influence.keys().copied().filter(is_open).collect()
}

fn announce(now: &Situation) -> Event {
    Event::Announced([now.variants.talks.agenda.clone(), unlisted(now)].concat())
}

pub(super) fn choices(now: &Situation) -> Vec<Order> {
    unlisted(now).into_iter().map(|minor| Order::button(minor.name(), Action::List(minor))).collect()
}

pub(super) fn listed(now: &Situation, minor: Option<Nation>) -> Outcome {
    Outcome::of(minor.map_or_else(|| announce(now), Event::Listed).into())
}

/// The minor that is being courted.
pub fn floor(now: &Situation) -> Option<Nation> {
    now.variants.talks.agenda.first().copied().filter(|_| now.variants.talks.is_announced)
}

/// Whether bribes and gifts may go to a nation now. Those without a track come after all that have one.
pub fn is_open(now: &Situation, nation: Nation) -> bool {
    !now.plays(Variant::DiplomacyByInfluence)
        || now.phase != Phase::Diplomacy
        || floor(now) == Some(nation).filter(|it| now.politics.influence.contains_key(it))
}

fn has_business(now: &Situation, major: Nation, minor: Nation) -> bool {
    !now.variants.talks.absent.contains(major)
        && now.stands(major)
        && (bribery::possible(now, major, minor).next().is_some() || gifts::possible(now, major).next().is_some())
}

/// Those among whom a lot decides. A major without a marker can only give territory, and goes first.
fn next_speakers(now: &Situation, minor: Nation) -> Vec<Nation> {
    let talks = &now.variants.talks;
    let waiting = Nations::ALL.without(talks.heard).majors().filter(|&major| has_business(now, major, minor));
    waiting.min_set_by_key(|&major| (now.influence(minor, major), now.stockpile(major), talks.opening_brps.get(&major)))
}

/// What ends a major's say on one minor, if that is its step.
pub fn yield_floor(now: &Situation) -> Option<crate::Event> {
    now.variants.talks.speaker.map(|_| Event::Spoke.into())
}

fn orders(now: &Situation, _: Nation, question: &crate::Question) -> Vec<Order> {
    let has_more = now.variants.talks.speaker.is_some() && now.variants.talks.agenda.len() > 1;
    let is_due = has_more && matches!(question, crate::Question::Politics(politics::Question::Diplomacy));
    Vec::from_iter(is_due.then(|| Order::button("Pass on this minor and all the rest", Action::LeaveTalks)))
}
