//! Asking another seat's leave: to borrow its units (4.12, 7.7), spend its SR (14.9) or tax its client (14.95).

use engine::Refusal;

use crate::{
    Action, Nation, Nations, Outcome, Situation, Step,
    impulse::activation,
    out_of_place,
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
            Some(first) => {
                Outcome::step(Request { asker, favour: Favour::Order(order.clone()), waiting }.put_to(first))
            }
            None => self.outcome,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Favour {
    Order(Action),
    /// 4.12: the use of one's units in the impulse that has just begun.
    Units,
}

#[derive(Debug)]
pub struct Request {
    pub asker: Nation,
    pub favour: Favour,
    /// Those who are asked next.
    waiting: Vec<Nation>,
}

impl Request {
    pub(crate) fn for_units(asker: Nation) -> Self {
        Self { asker, favour: Favour::Units, waiting: Vec::new() }
    }

    pub(crate) fn put_to(self, nation: Nation) -> Step {
        Question::Consent(Box::new(self)).put_to(nation)
    }

    pub(crate) fn decide(&self, now: &Situation, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
        let declined = || Outcome::of(Event::Declined { by: nation, asker: self.asker }.into());
        match (action, &self.favour) {
            (Action::Done, Favour::Order(_)) => Ok(declined()),
            (Action::Done, Favour::Units) => Ok(declined().and(activation::withhold(now, nation))),
            (Action::Sea(sea::Action::Agree), Favour::Order(order)) => self.pass_on(now, order),
            (Action::Sea(sea::Action::Agree), Favour::Units) => Ok(Outcome::default()),
            (_, Favour::Order(_)) => Err(out_of_place("7.7")),
            (_, Favour::Units) => Err(out_of_place("4.12")),
        }
    }

    /// Asks the next seat, or carries out the order once all have agreed.
    fn pass_on(&self, now: &Situation, order: &Action) -> Result<Outcome, Refusal> {
        let Some((&next, rest)) = self.waiting.split_last() else {
            return Ok(super::propose(now, self.asker, order)?.outcome);
        };
        Ok(Outcome::step(Self { asker: self.asker, favour: self.favour.clone(), waiting: rest.to_vec() }.put_to(next)))
    }
}
