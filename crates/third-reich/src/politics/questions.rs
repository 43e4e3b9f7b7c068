//! The questions of war and diplomacy, and the rule that judges each answer. None of them is ever stored.

use engine::Refusal;
use geography::Hex;

use super::{
    Terms,
    conquest::{
        division::{self, Division},
        exodus::Exodus,
        switching, territory,
    },
    diplomacy,
    nations::{armistice, capitulation, free_french, italy, occupation, resettlement, vichy},
    war::{declaration, mobilisation},
};
use crate::{Action, Nation, Outcome, Situation, Step};

#[derive(Debug, strum::IntoStaticStr)]
pub enum Question {
    Diplomacy,
    Declare,
    Mobilise,
    Courtship,
    Switch(Nation),
    Croatia,
    Exodus(Exodus),
    /// 26.22: a conqueror proposes shares in this minor, and then the others answer.
    Divide(Nation),
    Division(Division),
    Salo {
        conqueror: Nation,
    },
    Terms,
    /// 19.21: the French ships that have been seized in these ports may be shared out.
    Spoils(Vec<Hex>),
    Occupation {
        left: u8,
    },
    Resettle,
    Demobilise,
    Enlist,
    ItalianFleet {
        conqueror: Nation,
        left: u8,
    },
}

impl Question {
    pub(crate) fn put_to(self, nation: Nation) -> Step {
        crate::Question::Politics(self).put_to(nation)
    }

    pub(crate) fn judge(&self, now: &Situation, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
        match *self {
            Self::Diplomacy => diplomacy::decide(now, nation, action),
            Self::Declare => declaration::decide_freely(now, nation, action),
            Self::Mobilise => mobilisation::decide(now, nation, action),
            Self::Courtship => vichy::decide_courtship(nation, action),
            Self::Switch(minor) => switching::decide(now, minor, nation, action),
            Self::Croatia => territory::decide_croatia(now, nation, action),
            Self::Exodus(ref exodus) => exodus.decide(now, action),
            Self::Divide(minor) => division::decide(now, nation, minor, action),
            Self::Division(ref division) => division.decide(nation, action),
            Self::Salo { conqueror } => italy::decide_salo(conqueror, action),
            Self::Terms => armistice::decide_terms(nation, action),
            Self::Spoils(ref ports) => capitulation::decide_spoils(now, nation, ports, action),
            Self::Occupation { left } => occupation::decide(now, nation, left, action),
            Self::Resettle => resettlement::decide(now, action),
            Self::Demobilise => free_french::decide_demobilisation(now, action),
            Self::Enlist => free_french::decide(now, action),
            Self::ItalianFleet { conqueror, left } => italy::decide_fleet(now, conqueror, left, action),
        }
    }

    /// What the rules demand, where the step cannot simply be ended.
    pub(crate) fn duty(&self, now: &Situation, nation: Nation) -> Option<Action> {
        match *self {
            Self::Declare => {
                declaration::owed(now, nation).map(|on| super::Action::Declare { on, surprise: false }.into())
            }
            Self::Terms => Some(super::Action::Offer(Terms::PeaceWithHonor).into()),
            Self::Salo { .. } => Some(super::Action::Accept.into()),
            Self::Resettle => resettlement::correction(now),
            Self::Demobilise => free_french::surplus(now).next().map(Action::Eliminate),
            Self::ItalianFleet { left, .. } => italy::first_prize(now, left),
            _ => None,
        }
    }
}
