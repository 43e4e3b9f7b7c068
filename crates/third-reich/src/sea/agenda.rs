//! The steps of sea zones and their boxes, and the rule that handles each. None of them is ever stored.

use engine::Refusal;

use super::{
    Action::{Agree, Plunder},
    contest::{self, Docket},
    control, homing, placement,
    raiding::{self, Raid},
    trade,
};
use crate::{
    Action, Nation, Outcome, SeaBox, Situation, Step, Zone,
    economy::{shipbuilding, transfers},
    redeployment::{airlift::Embarkation, consent::Request},
};

#[derive(Debug)]
pub enum Routine {
    /// 3.11: what follows the income, at sea.
    BeginTurn,
    /// 15.13: puts the finished ships that a builder has not placed in its shipyards.
    Launch(Nation),

    Contest,
    Docket {
        raids: bool,
    },
    Battle {
        zone: Zone,
        round: u8,
    },
    OfferWithdrawal {
        major: Nation,
        zone: Zone,
        round: u8,
    },
    GoOnWithdrawing {
        major: Nation,
        zone: Zone,
        round: u8,
    },
    CountControl,
    Raid(Zone),
    Raiders(Raid),

    /// 14.93
    DeliverAid,
    Embark(Box<Embarkation>),

    ReturnToPort,
    OfferReturn(Nation),
    SendHome(Nation, Option<SeaBox>),
}

impl Routine {
    pub(crate) fn run(self, now: &Situation) -> Outcome {
        match self {
            Self::BeginTurn => Outcome::all(trade::begin_year(now)).and_all(shipbuilding::additions(now)),
            Self::Launch(builder) => shipbuilding::launch(now, builder),
            Self::Contest => contest::begin(now),
            Self::Docket { raids } => Docket::of(now, raids).offer(),
            Self::Battle { zone, round } => contest::battle(now, zone, round),
            Self::OfferWithdrawal { major, zone, round } => contest::offer_withdrawal(now, major, zone, round),
            Self::GoOnWithdrawing { major, zone, round } => contest::go_on_withdrawing(now, major, zone, round),
            Self::CountControl => Outcome::all(control::count(now)),
            Self::Raid(zone) => raiding::begin(now, zone),
            Self::Raiders(raid) => raid.next(now),
            Self::DeliverAid => transfers::deliver(now),
            Self::Embark(embarkation) => embarkation.sail(now),
            Self::ReturnToPort => homing::begin(now),
            Self::OfferReturn(major) => homing::offer(now, major),
            Self::SendHome(major, only) => homing::send_home(now, major, only),
        }
    }
}

impl From<Routine> for Step {
    fn from(routine: Routine) -> Self {
        Self::Run(crate::Routine::Sea(routine))
    }
}

#[derive(Debug)]
pub enum Roll {
    Escorts(Zone),
    Raiders(Raid, Nation),
}

impl Roll {
    pub(crate) fn dice(self, count: u32) -> Step {
        crate::Roll::Sea(self).dice(count)
    }

    pub(crate) fn read(self, now: &Situation, faces: &[u8]) -> Outcome {
        match self {
            Self::Escorts(zone) => raiding::hunted(now, zone, faces),
            Self::Raiders(raid, raider) => raid.rolled(now, raider, faces),
        }
    }
}

#[derive(Debug, strum::IntoStaticStr)]
pub enum Question {
    Place,
    Order(Docket),
    /// After this round of the battle.
    Withdraw {
        zone: Zone,
        round: u8,
    },
    /// With this many hits.
    Plunder(Raid, u32),
    Consent(Box<Request>),
    Return,
}

impl Question {
    pub(crate) fn put_to(self, nation: Nation) -> Step {
        crate::Question::Sea(self).put_to(nation)
    }

    pub(crate) fn judge(&self, now: &Situation, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
        match *self {
            Self::Place => placement::decide(now, nation, action),
            Self::Order(docket) => docket.decide(action),
            Self::Withdraw { zone, round } => contest::decide_withdrawal(now, nation, (zone, round), action),
            Self::Plunder(ref raid, hits) => raid.decide(now, nation, hits, action),
            Self::Consent(ref request) => request.decide(now, nation, action),
            Self::Return => homing::decide(now, nation, action),
        }
    }

    /// What the rules demand, where the step cannot simply be ended. An ally is given its way.
    pub(crate) fn duty(&self, now: &Situation, nation: Nation) -> Option<Action> {
        match self {
            Self::Plunder(raid, hits) => Some(Plunder(raid.suggestion(now, nation, *hits)).into()),
            Self::Consent(_) => Some(Agree.into()),
            _ => None,
        }
    }
}
