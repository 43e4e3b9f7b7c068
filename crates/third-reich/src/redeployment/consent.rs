//! Asking another seat's leave: to borrow its ships (7.7), to spend its SR (14.9) or to tax its client (14.95).

use engine::Refusal;

use crate::{
    Action, Nation, Nations, Outcome, Situation, out_of_place,
    sea::{self, Event, Question},
};

/// What a legal order would do, once the nations that it concerns have agreed.
pub struct Proposal {
    pub outcome: Outcome,
    pub concerns: Nations,
}

impl From<Outcome> for Proposal {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, concerns: Nations::NONE }
    }
}

impl Proposal {
    pub(super) fn submit(self, now: &Situation, asker: Nation, order: &Action) -> Outcome {
        let mut waiting = now.one_per_seat(self.concerns.iter().filter(|&other| !now.share_a_seat(other, asker)));
        match waiting.pop() {
            Some(first) => Request { asker, order: order.clone(), waiting }.put_to(first),
            None => self.outcome,
        }
    }
}

#[derive(Debug)]
pub struct Request {
    pub asker: Nation,
    pub order: Action,
    /// Those who are asked next.
    waiting: Vec<Nation>,
}

impl Request {
    fn put_to(self, nation: Nation) -> Outcome {
        Outcome::step(Question::Consent(Box::new(self)).put_to(nation))
    }

    pub(crate) fn decide(&self, now: &Situation, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
        match (action, self.waiting.split_last()) {
            (Action::Done, _) => Ok(Outcome::of(Event::Declined { by: nation, asker: self.asker }.into())),
            (Action::Sea(sea::Action::Agree), Some((&next, rest))) => {
                Ok(Self { asker: self.asker, order: self.order.clone(), waiting: rest.to_vec() }.put_to(next))
            }
            (Action::Sea(sea::Action::Agree), None) => Ok(super::propose(now, self.asker, &self.order)?.outcome),
            _ => Err(out_of_place("7.7")),
        }
    }
}
