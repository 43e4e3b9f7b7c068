//! A scenario's victory conditions (3.93, 27).

pub mod tables;

use std::cmp::Ordering;

use engine::Verdict;
use geography::Hex;

use self::tables::{Contender, Level, Tables};
use crate::{
    Nation::Germany,
    Nations, Situation,
    scenario::{Condition, Side},
};

/// The condition that ends the game in this End Segment, if any does.
pub fn condition_met(now: &Situation) -> Option<u8> {
    let is_peace =
        now.scenario.whole_war && !now.stands(Germany) && !Nations::ALL.majors().any(|it| now.fights_a_major(it));
    let is_last_turn = now.turn >= now.scenario.last_turn || is_peace;
    let holds = |condition: &Condition| {
        condition.surrendered.map_or(is_last_turn, |nation| now.fell(nation).is_some())
            && condition.by.is_none_or(|turn| now.turn <= turn)
            && axis_objectives(now) >= condition.axis_objectives
    };
    (0..=u8::MAX).zip(&now.scenario.victory).find(|(_, condition)| holds(condition)).map(|(index, _)| index)
}

pub fn axis_objectives(now: &Situation) -> usize {
    let is_held = |&&hex: &&Hex| tables::claimant(now, hex).is_some_and(|major| major.is_axis());
    now.scenario.objectives.iter().filter(is_held).count()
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
    let best = match axis.map(|it| it.0).cmp(&allies.map(|it| it.0)) {
        Ordering::Greater => axis,
        Ordering::Less => allies,
        Ordering::Equal => None,
    };
    let headline = match best {
        Some((Level::Stalemate, contender)) => format!("{}: ahead in a stalemate", contender.name()),
        Some((level, contender)) => format!("{}: {level} victory", contender.name()),
        None => "A draw".into(),
    };
    let score = |side: &str, score: Option<(Level, Contender)>| match score {
        Some((level, it)) => {
            format!("{}: {level}, with {} objectives.", it.name(), tables::objectives(now, it.members(now)))
        }
        None => format!("The {side} side reaches no level."),
    };
    let reason = format!("{} {}", score("Axis", axis), score("Allied", allies));
    Verdict { winner: winner(best.map(|(_, contender)| contender.side())), headline, reason }
}
