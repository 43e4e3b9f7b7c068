//! What a player lays face down. Saves store it, so a change here needs a migration.

use engine::{Refusal, Slot};
use serde::{Deserialize, Serialize};

use crate::{
    Action, Answer, Decision, Event, Phase, Plan, Question, Routine, Ruling, Side, Situation,
    air::{Commitment, commitment},
    campaign::bombing::{self, Orders, proposals},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Secret {
    Bombing(Orders),
    /// It has no tag, as in the saves from before there was any other.
    #[serde(untagged)]
    Air(Commitment),
}

/// Whether a decision is answered face down.
pub(crate) fn is_due(phase: Phase, decision: &Decision) -> bool {
    decision.question == Question::Phase && (phase == Phase::AirCommitment || bombing::is_secret(phase))
}

impl Secret {
    pub(crate) fn usual(now: &Situation, side: Side) -> Self {
        match now.phase {
            Phase::Cycle(_) => Self::Bombing(proposals::orders(now, side, 0)),
            _ => Self::Air(commitment::usual(now, side)),
        }
    }

    pub(crate) fn reveal(&self, plan: &mut Plan, slot: Slot) {
        let Some(side) = plan.face_down.iter().find(|(_, it)| **it == slot).map(|(&side, _)| side) else { return };
        match (self, plan.phase) {
            (Self::Bombing(orders), Phase::Cycle(_)) => orders.reveal(plan, side),
            (Self::Air(commitment), Phase::AirCombat) => commitment::reveal(plan, side, commitment),
            // A file has put another phase's secret in the slot.
            (_, Phase::Cycle(_)) => proposals::orders(plan, side, 0).reveal(plan, side),
            _ => commitment::reveal(plan, side, &commitment::usual(plan, side)),
        }
    }
}

pub(crate) fn lay(plan: &mut Plan, answer: &Answer, slot: Slot) -> Ruling {
    let (side, is_air) = (plan.player, plan.phase == Phase::AirCommitment);
    match (&answer.action, &answer.face_down[..]) {
        (Action::Commit, [Secret::Air(commitment)]) if is_air => commitment::check(plan, side, commitment)?,
        (Action::Commit, [Secret::Bombing(orders)]) if !is_air => orders.check(plan, side)?,
        _ => {
            let rule = if is_air { "13.12" } else { "24.1" };
            return Err(Refusal::new(rule, "Air points are committed now, all at once and face down"));
        }
    }
    plan.emit(Event::LaidFaceDown { side, slot });
    plan.then(Routine::Close);
    Ok(())
}

impl From<Secret> for Answer {
    fn from(secret: Secret) -> Self {
        Self { action: Action::Commit, face_down: vec![secret] }
    }
}

impl From<Commitment> for Answer {
    fn from(commitment: Commitment) -> Self {
        Secret::Air(commitment).into()
    }
}

impl From<Orders> for Answer {
    fn from(orders: Orders) -> Self {
        Secret::Bombing(orders).into()
    }
}
