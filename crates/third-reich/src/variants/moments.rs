//! The points in a turn at which optional rules look at the position.

use super::Routine;
use crate::{Outcome, Situation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    BeforeIncome,
    AfterIncome,
    AfterDeclarations,
    AfterImpulse,
    /// After the conquests and surrenders.
    EndOfTurn,
}

impl Moment {
    /// Each rule has a step of its own, since one may change what the next finds.
    pub(crate) fn reviews(self, now: &Situation) -> Outcome {
        let reviewers = now.variants().iter().filter(|variant| variant.entry().review.is_some());
        Outcome::default().then_all(reviewers.map(|&variant| Routine::Review(variant, self).into()))
    }
}
