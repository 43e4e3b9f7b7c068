//! The steps of ships under way, and the rule that handles each. None of them is ever stored.

use engine::Refusal;
use geography::Hex;

use crate::{Action, Nation, Outcome, Situation, Step};

#[derive(Debug)]
pub enum Routine {
    Displace,
    Escape { nation: Nation, port: Hex },
    StrikeFrenchFleet,
}

impl Routine {
    pub(crate) fn run(self, _now: &Situation) -> Outcome {
        Outcome::default()
    }
}

impl From<Routine> for Step {
    fn from(routine: Routine) -> Self {
        Self::Run(crate::Routine::Sailing(routine))
    }
}

#[derive(Debug)]
pub enum Roll {}

impl Roll {
    pub(crate) fn read(self, _now: &Situation, _faces: &[u8]) -> Outcome {
        match self {}
    }
}

#[derive(Debug)]
pub enum Question {}

impl Question {
    pub(crate) fn judge(&self, _now: &Situation, _nation: Nation, _action: &Action) -> Result<Outcome, Refusal> {
        match *self {}
    }

    /// What the rules demand, where the step cannot simply be ended.
    pub(crate) fn duty(&self, _now: &Situation, _nation: Nation) -> Option<Action> {
        match *self {}
    }
}
