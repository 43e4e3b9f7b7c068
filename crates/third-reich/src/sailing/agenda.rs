//! The steps of ships under way, and the rule that handles each. None of them is ever stored.

use engine::Refusal;
use geography::Hex;

use super::{
    Action::Assign,
    Hits, Round, hits,
    round::{self, Phase},
};
use crate::{Action, Flotilla, Nation, Outcome, Situation, Step};

#[derive(Debug)]
pub enum Routine {
    /// 6.71: moves every ship that lies in a port that it may no longer use.
    ClearPorts,
    Escape {
        nation: Nation,
        port: Hex,
    },
    StrikeFrenchFleet,

    Round(Round, Phase),
    Hits(Hits),
    ReplaceAircraft(Flotilla),
    Rearm,
}

impl Routine {
    pub(crate) fn run(self, now: &Situation) -> Outcome {
        match self {
            Self::ClearPorts | Self::Escape { .. } | Self::StrikeFrenchFleet => Outcome::default(),
            Self::Round(round, phase) => round.fire(now, phase),
            Self::Hits(hits) => hits.assign(now),
            Self::ReplaceAircraft(carriers) => hits::replace_aircraft(now, carriers),
            Self::Rearm => round::rearm(now),
        }
    }
}

impl From<Routine> for Step {
    fn from(routine: Routine) -> Self {
        Self::Run(crate::Routine::Sailing(routine))
    }
}

#[derive(Debug)]
pub enum Roll {
    Round(Round, Phase),
}

impl Roll {
    pub(crate) fn dice(self, count: u32) -> Step {
        crate::Roll::Sailing(self).dice(count)
    }

    pub(crate) fn read(self, now: &Situation, faces: &[u8]) -> Outcome {
        match self {
            Self::Round(round, phase) => round.rolled(now, phase, faces),
        }
    }
}

#[derive(Debug)]
pub enum Question {
    Hits(Hits),
}

impl Question {
    pub(crate) fn put_to(self, nation: Nation) -> Step {
        crate::Question::Sailing(self).put_to(nation)
    }

    pub(crate) fn judge(&self, now: &Situation, _nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
        match self {
            Self::Hits(hits) => hits.decide(now, action),
        }
    }

    /// What the rules demand, where the step cannot simply be ended.
    pub(crate) fn duty(&self, now: &Situation, _nation: Nation) -> Option<Action> {
        match self {
            Self::Hits(hits) => Some(Assign(hits.suggestion(now)).into()),
        }
    }
}
