//! Random orders about reinforcements, and what must hold of the tracks.

use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    Action, Answer, Asset, Command, Decision, Event, Front, Phase, Position, Question, Side, Situation, Stock,
    campaign::tracks::{
        self, allies, barbarossa,
        refit::{self, Refit},
    },
    staff::{Staff, invasion},
};

pub fn at_random(now: &Situation, decision: &Decision, rng: &mut impl Rng) -> Option<Answer> {
    let commands = match (&decision.question, now.phase) {
        (&Question::Tracks(tracks::Question::Withdrawal(counter, count)), _) => {
            let units = allies::withdrawable(now, counter).choose_multiple(rng, count).copied().collect();
            return Some(Answer::open(Action::Pick(units)));
        }
        (Question::Phase, phase) if phase.takes_arrivals() && rng.random_ratio(1, 4) => {
            let mut staff = Staff::new(now);
            staff.give_any(order(now, rng).map(Command::from));
            staff.commands
        }
        (Question::Phase, Phase::Movement) if now.player == Side::Axis && barbarossa::is_ahead(now) => {
            match rng.random_range(0..40_u8) {
                0 => invasion::flights(now),
                1 => invasion::cross(now, &invasion::force(now)),
                _ => return None,
            }
        }
        _ => return None,
    };
    (!commands.is_empty()).then(|| Answer::open(Action::Commands(commands)))
}

fn order(now: &Situation, rng: &mut impl Rng) -> Option<tracks::Command> {
    Some(match rng.random_range(0..100_u8) {
        0 => tracks::Command::Truce(rng.random()),
        1..20 => tracks::Command::Homecoming,
        20..70 => {
            let (&stock, _) = now.campaign.tracks.unassigned.iter().choose(rng)?;
            tracks::Command::Assign { stock, to: *Front::ALL.choose(rng)?, points: 1 }
        }
        _ => {
            let how = if now.player == Side::Axis { Refit::Ss } else { *Refit::WESTERN.choose(rng)? };
            tracks::Command::Refit { unit: refit::candidates(now, &[how]).choose(rng)?.0.id, how }
        }
    })
}

pub fn audit(now: &Situation, before: &Position, events: &[Event]) -> Result<(), String> {
    let (was, is) = (before.campaign.tracks.markers, now.campaign.tracks.markers);
    let rolls = events.iter().filter(|event| matches!(event, Event::Tracks(tracks::Event::UBoatWar { .. }))).count();
    if usize::from(was.commonwealth.abs_diff(is.commonwealth).max(was.us.abs_diff(is.us))) > rolls {
        return Err(format!("the reinforcement markers have gone from {was:?} to {is:?}"));
    }
    for (&nation, &limit) in &now.charts.tracks.air_limits {
        let has_come = |event: &Event| matches!(*event, Event::Stocked { stock, cause: crate::Cause::Reinforcement, .. } if (stock.nation, stock.asset) == (nation, Asset::Air));
        let points: u16 = Front::ALL.into_iter().map(|front| now.stock(Stock::on(front, nation, Asset::Air))).sum();
        if points > limit && events.iter().any(has_come) {
            return Err(format!("reinforcements have given {} more than {limit} air points", nation.name()));
        }
    }
    Ok(())
}
