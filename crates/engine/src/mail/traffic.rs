//! Random play as it would go by mail, to count the hand-offs.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Deputy, Here};
use crate::{Game, selfplay::SelfPlay};

/// A turn that takes more steps than this is going round in circles.
const MAX_STEPS_PER_TURN: u32 = 40_000;

/// What spares the players a hand-off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aids {
    pub standing_orders: bool,
    pub grouping: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    pub turns: u32,
    pub hand_offs: u32,
    /// How often an impulse went to another seat than the one before it.
    pub changes_of_active_seat: u32,
    /// Answers that a standing order or an order in advance gave.
    pub by_order: u32,
}

/// Each seat is played on a device of its own, and makes at random every decision that it is asked.
pub fn correspond<R: Deputy + SelfPlay>(game: &mut Game<R>, aids: Aids, turns: Option<u32>) -> Result<Traffic, String> {
    let (mut rng, temper) = (ChaCha8Rng::seed_from_u64(!game.setup.seed), game.setup.seed as u32);
    let all: Here = game.play.rules.seats().iter().map(|seat| seat.id.clone()).collect();
    let mut holder: Here = game.awaited().map(|seat| seat.id.clone()).into_iter().collect();
    let (mut traffic, mut active, mut steps) = (Traffic::default(), None, 0);
    loop {
        let (rules, position) = (game.play.rules(), game.play.position());
        let played = rules.turns_played(position);
        steps = if std::mem::replace(&mut traffic.turns, played) == played { steps + 1 } else { 0 };
        if steps > MAX_STEPS_PER_TURN {
            return Err("the turn never ends".into());
        }
        let Some(awaited) = game.awaited().filter(|_| turns.is_none_or(|turns| played < turns)) else {
            let is_stalled = game.verdict().is_none() && game.awaited().is_none();
            traffic.turns += u32::from(game.verdict().is_some());
            return if is_stalled { Err("the game is not over, yet nobody is asked".into()) } else { Ok(traffic) };
        };
        if let Some(seat) = rules.active_seat(position) {
            traffic.changes_of_active_seat +=
                u32::from(active.replace(seat.id.clone()).is_some_and(|last| last != seat.id));
        }
        if let Some(decision) = game.play.decision().filter(|_| holder.contains(&awaited.id)) {
            let answer = rules.random_answer(position, decision, temper, &mut rng);
            game.answer(answer).map_err(|refusal| format!("a random answer was refused: {refusal}"))?;
            let given = game.follow_orders(if aids.standing_orders { &holder } else { &all });
            traffic.by_order += u32::try_from(given).unwrap_or(u32::MAX);
            continue;
        }
        let next = Here::from([awaited.id.clone()]);
        if let Some(mut rehearsal) = aids.grouping.then(|| game.rehearse(&holder)).flatten() {
            while let Some(decision) = rehearsal.decision() {
                let answer = game.play.rules.random_answer(rehearsal.position(), decision, temper, &mut rng);
                game.plan(&mut rehearsal, answer)
                    .map_err(|refusal| format!("an answer in advance was refused: {refusal}"))?;
            }
        }
        (holder, traffic.hand_offs) = (next, traffic.hand_offs + 1);
    }
}
