//! The steps of the optional rules, and the rule that handles each. None of them is ever stored.

use engine::Refusal;

use super::{Action, Order};
use crate::{Nation, Outcome, Situation, Step};

#[derive(Debug)]
pub enum Routine {}

impl Routine {
    pub(crate) fn run(self, now: &Situation) -> Outcome {
        match self {}
    }
}

impl From<Routine> for Step {
    fn from(routine: Routine) -> Self {
        Self::Run(crate::Routine::Variants(routine))
    }
}

#[derive(Debug)]
pub enum Roll {}

impl Roll {
    pub(super) fn dice(self, count: u32) -> Step {
        crate::Roll::Variants(self).dice(count)
    }

    pub(crate) fn read(self, now: &Situation, faces: &[u8]) -> Outcome {
        match self {}
    }
}

#[derive(Debug)]
pub enum Question {}

/// How a question is put.
pub struct Wording {
    pub title: &'static str,
    pub rule: &'static str,
    pub text: String,
    /// What a sensible player does.
    pub advice: &'static str,
    /// The label of [`crate::Action::Done`], if the question may be declined.
    pub decline: Option<&'static str>,
}

impl Question {
    pub(crate) fn put_to(self, nation: Nation) -> Step {
        crate::Question::Variants(self).put_to(nation)
    }

    pub fn wording(&self, now: &Situation) -> Wording {
        match *self {}
    }

    /// Every answer but [`crate::Action::Done`]. A question that cannot be declined has at least one.
    pub fn choices(&self, now: &Situation, nation: Nation) -> Vec<Order> {
        match *self {}
    }

    /// What follows from one of the choices, or from declining.
    fn answered(&self, now: &Situation, nation: Nation, choice: Option<&Action>) -> Outcome {
        match *self {}
    }

    pub(crate) fn judge(&self, now: &Situation, nation: Nation, action: &crate::Action) -> Result<Outcome, Refusal> {
        let Wording { rule, decline, .. } = self.wording(now);
        match action {
            crate::Action::Done if decline.is_some() => Ok(self.answered(now, nation, None)),
            crate::Action::Variants(choice) if self.choices(now, nation).iter().any(|it| it.action == *choice) => {
                Ok(self.answered(now, nation, Some(choice)))
            }
            _ => Err(Refusal::new(rule, "That is not one of the choices")),
        }
    }

    /// What the rules demand, where the question cannot be declined.
    pub(crate) fn duty(&self, now: &Situation, nation: Nation) -> Option<crate::Action> {
        let first = || Some(self.choices(now, nation).into_iter().next()?.action.into());
        self.wording(now).decline.is_none().then(first)?
    }
}
