//! The random player's part in the Pacific war, and what must hold of it.

use itertools::Itertools;
use rand::Rng;

use super::random::Player;
use crate::{
    Action, Question, Situation, Theatre,
    pacific::{self, Action as Order, Event, Test, Track},
    redeployment::{self, overland, shipping},
    sea::Cargo,
};

/// Now and then, one of the orders that the Pacific adds to a step.
pub fn action(player: &mut Player<impl Rng>, question: &Question) -> Option<Action> {
    let (now, nation) = (player.now, player.nation);
    let keenness = match question {
        _ if !now.map.has(Theatre::Pacific) || player.is_doomed() => return None,
        Question::Redeploy if player.percent(8) => return cross(player),
        Question::Move => 1,
        Question::Repair => 50,
        _ => 10,
    };
    let orders = player.percent(keenness).then(|| pacific::orders::available(now, nation, question))?;
    // Amounts of aid outnumber the other orders, so the kind is picked first.
    let kind =
        player.pick(orders.chunk_by(|one, other| std::mem::discriminant(one) == std::mem::discriminant(other)))?;
    player.pick(kind).cloned().map(Into::into)
}

fn cross(player: &mut Player<impl Rng>) -> Option<Action> {
    let (now, nation) = (player.now, player.nation);
    let cargo = if player.percent(25) {
        let squadron = player.pick(shipping::squadrons(now, nation))?;
        Cargo::Air(player.some_of(squadron))
    } else {
        Cargo::Unit(player.pick(redeployment::candidates(now, nation))?)
    };
    player.pick(overland::destinations(now, nation, cargo)).map(|to| Order::Cross { cargo, to }.into())
}

pub fn audit(now: &Situation) -> Result<(), String> {
    let breakdowns = &now.pacific.breakdowns;
    if let Some(it) = breakdowns.iter().find(|it| now.unit(it.unit).hex().is_some()) {
        return Err(format!("{} stands on the map beside its divisions", now.unit(it.unit)));
    }
    if !breakdowns.iter().flat_map(|it| it.divisions).all_unique() {
        return Err("a division stands for two units".into());
    }
    now.validate_pacific().map_err(Into::into)
}

pub fn feat(event: &Event) -> Option<&'static str> {
    Some(match *event {
        Event::Moved { track: Track::UsEurope | Track::UsPacific, to: None } => "us_entries",
        Event::Moved { track: Track::JapanWest, to: None } => "japanese_entries",
        Event::Rolled { test: Test::Congress(_), .. } => "votes_of_congress",
        Event::Rolled { test: Test::Bushido(_), .. } => "bushido_rolls",
        Event::UnlimitedWar => "unlimited_wars",
        Event::CrossedThePacific(_) => "srs_from_the_west_coast",
        Event::Flipped(_) => "fleet_trains_flipped",
        Event::BrokenDown(_) => "breakdowns",
        Event::Dived => "kamikazes",
        Event::DisputeBegan(_) => "border_disputes",
        _ => return None,
    })
}
