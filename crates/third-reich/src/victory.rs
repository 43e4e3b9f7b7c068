//! A scenario's victory conditions (3.93, 27).

use engine::Verdict;
use geography::Hex;

use crate::{
    Situation,
    scenario::{Condition, Side},
};

/// The condition that ends the game in this End Segment, if any does.
pub fn condition_met(now: &Situation) -> Option<u8> {
    let is_last_turn = now.turn >= now.scenario.last_turn;
    let holds = |condition: &Condition| {
        condition.surrendered.map_or(is_last_turn, |nation| now.power(nation).surrendered.is_some())
            && condition.by.is_none_or(|turn| now.turn <= turn)
            && axis_objectives(now) >= condition.axis_objectives
    };
    (0..=u8::MAX).zip(&now.scenario.victory).find(|(_, condition)| holds(condition)).map(|(index, _)| index)
}

pub fn axis_objectives(now: &Situation) -> usize {
    now.scenario.objectives.iter().filter(|&&hex| is_held_by_axis(now, hex)).count()
}

fn is_held_by_axis(now: &Situation, hex: Hex) -> bool {
    now.controller(hex).is_some_and(|nation| now.command(nation).side == Side::Axis)
}

pub fn verdict(now: &Situation) -> Option<Verdict> {
    let condition = now.scenario.victory.get(usize::from(now.result?))?;
    let winner = match condition.winner {
        Some(Side::Axis) => "axis",
        Some(Side::Allies) => "allies",
        None => "draw",
    };
    Some(Verdict { winner, headline: condition.headline.clone(), reason: condition.reason.clone() })
}
