//! A scenario's victory conditions (3.93, 27).

pub mod tables;

use std::cmp::Ordering;

use engine::Verdict;
use geography::Hex;
use itertools::Itertools;

use self::tables::{Contender, Level, Score, Tables};
use crate::{
    Nation::{Germany, Japan},
    Nations, Situation,
    markers::far_east,
    scenario::{Condition, Side},
};

/// The condition that ends the game in this End Segment, if any does.
pub fn condition_met(now: &Situation) -> Option<u8> {
    let is_last_turn = now.turn >= now.scenario.last_turn || is_peace(now);
    let holds = |condition: &Condition| {
        condition.surrendered.map_or(is_last_turn, |nation| now.fell(nation).is_some())
            && condition.by.is_none_or(|turn| now.turn <= turn)
            && axis_objectives(now) >= condition.axis_objectives
    };
    (0..=u8::MAX).zip(&now.scenario.victory).find(|(_, condition)| holds(condition)).map(|(index, _)| index)
}

/// With Germany and Japan fallen and no two majors at war, there is nothing left to play for.
fn is_peace(now: &Situation) -> bool {
    now.scenario.whole_war
        && !now.stands(Germany)
        && !now.stands(Japan)
        && !Nations::ALL.majors().any(|major| now.fights_a_major(major))
}

pub fn axis_objectives(now: &Situation) -> usize {
    let is_held = |&&hex: &&Hex| tables::claimant(now, hex).is_some_and(|major| major.is_axis());
    now.scenario.objectives.iter().filter(is_held).count() + far_east::emperors_objectives(now)
}

pub fn verdict(now: &Situation) -> Option<Verdict> {
    let condition = now.scenario.victory.get(usize::from(now.result?))?;
    Some(match &condition.tables {
        Some(tables) => by_the_tables(now, tables),
        None => Verdict {
            winner: winner(condition.winner),
            headline: condition.headline.clone(),
            reason: condition.reason.clone(),
        },
    })
}

fn winner(side: Option<Side>) -> &'static str {
    match side {
        Some(Side::Axis) => "axis",
        Some(Side::Allies) => "allies",
        None => "draw",
    }
}

/// 27.0: the higher level wins.
fn by_the_tables(now: &Situation, tables: &Tables) -> Verdict {
    let [axis, allies] = [Side::Axis, Side::Allies].map(|side| tables.best(now, side));
    let reason = format!("{} {}", score(now, "Axis", axis.as_ref()), score(now, "Allied", allies.as_ref()));
    let level = |score: &Option<Score>| score.as_ref().map(|&(level, _)| level);
    let best = match level(&axis).cmp(&level(&allies)) {
        Ordering::Greater => axis,
        Ordering::Less => allies,
        Ordering::Equal => None,
    };
    let Some((level, winners)) = best.filter(|(_, winners)| !are_at_war(now, winners)) else {
        return Verdict { winner: winner(None), headline: "A draw".into(), reason };
    };
    let names = winners.iter().map(|it| it.name()).join(", ");
    let headline = match level {
        Level::Stalemate => format!("{names}: ahead in a stalemate"),
        _ => format!("{names}: {level} victory"),
    };
    Verdict { winner: winner(winners.first().map(|it| it.side())), headline, reason }
}

/// 27.4: majors that have turned on each other share no victory.
fn are_at_war(now: &Situation, contenders: &[Contender]) -> bool {
    let members = contenders.iter().map(|it| it.members(now));
    members.tuple_combinations().any(|(one, other)| one.majors().any(|major| now.wars(major).meets(other)))
}

fn score(now: &Situation, side: &str, score: Option<&Score>) -> String {
    let Some((level, leaders)) = score else { return format!("The {side} side reaches no level.") };
    let line = |it: &Contender| match tables::objectives(now, it.members(now)) {
        1 => format!("{}: {level}, with 1 objective.", it.name()),
        held => format!("{}: {level}, with {held} objectives.", it.name()),
    };
    leaders.iter().map(line).join(" ")
}
