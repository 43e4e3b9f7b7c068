//! The steps of leaders, and the rule that handles each. None of them is ever stored.

use super::{Action, LeaderId, Station, admirals, battle, buy, generals, heads, post, wake};
use crate::{
    Nation, Outcome, Situation, Step,
    combat::force::Combatant,
    sea::Zones,
    variants::{self, Order, Wording},
};

#[derive(Debug)]
pub enum Routine {
    Call(battle::Call),
    /// The battle is over: the leader's side went into it with these units.
    Reckon(LeaderId, Vec<Combatant>),
}

impl Routine {
    pub(crate) fn run(self, now: &Situation) -> Outcome {
        match self {
            Self::Call(call) => call.go_on(now),
            Self::Reckon(id, units) => battle::reckon(now, id, &units),
        }
    }
}

impl From<Routine> for Step {
    fn from(routine: Routine) -> Self {
        variants::Routine::Leaders(routine).into()
    }
}

#[derive(Debug)]
pub enum Roll {
    General(LeaderId),
    /// His ships have withdrawn, or have been sunk in these waters.
    Admiral(LeaderId, Option<Zones>),
    Stalin(LeaderId),
}

impl Roll {
    pub(super) fn dice(self, count: u32) -> Step {
        variants::Roll::Leaders(self).dice(count)
    }

    pub(crate) fn read(self, now: &Situation, faces: &[u8]) -> Outcome {
        match self {
            Self::General(id) => battle::rolled(now, id, faces),
            Self::Admiral(id, sunk) => wake::rolled(now, id, sunk, faces),
            Self::Stalin(id) => heads::rolled(now, id, faces),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Question {
    /// Buying and retiring, in the Production Segment.
    Generals,
    Admirals,
    /// Which general is redeployed, and then where to.
    Transfers,
    Headquarters(LeaderId),
    /// The ships of an admiral who is being bought.
    Flagship(LeaderId),
    Commit(battle::Call),
    Refuge(LeaderId),
}

impl Question {
    pub(super) fn put_to(self, nation: Nation) -> Step {
        variants::Question::Leaders(self).put_to(nation)
    }

    pub(crate) fn wording(&self, now: &Situation) -> Wording {
        let name = |id| now.leader_of(id).to_string();
        let (title, rule, text, decline) = match self {
            Self::Generals => {
                let text = "A nation keeps one general for each of its HQs. A new one starts in the capital.";
                ("Generals", "28.61", text.into(), Some("Back to building"))
            }
            Self::Admirals => {
                let text = "Buy an admiral for a group of SURF or CV, or retire one to make room.";
                ("Admirals", "28.62", text.into(), Some("Back to building"))
            }
            Self::Transfers => {
                let text = "Choose a general to send to another HQ. It costs no SR.";
                ("Redeploy generals", "28.61", text.into(), Some("Back to redeployment"))
            }
            &Self::Headquarters(id) => {
                ("Redeploy generals", "28.61", format!("Tap an HQ, or the capital, for {}.", name(id)), Some("Back"))
            }
            &Self::Flagship(id) => ("Admirals", "28.62", format!("Choose the ships for {}.", name(id)), Some("Back")),
            Self::Commit(call) => {
                let place = now.map.name(call.attack.hex());
                let text = format!("A leader may add his dice to the battle for {place}. He leads one battle a turn.");
                ("Commit a leader", "28.61", text, Some("No leader"))
            }
            &Self::Refuge(id) => ("A new seat", "28.61", format!("Tap an objective city for {}.", name(id)), None),
        };
        let advice = match self {
            Self::Generals | Self::Transfers | Self::Headquarters(_) => {
                "The figures are dice in attack and in defence. Put attackers with the HQs whose chits you buy."
            }
            Self::Admirals | Self::Flagship(_) => {
                "The figures are dice with SURF and with CV. He sails with the first ships to leave his port."
            }
            Self::Commit(_) => "If his side loses a step or retreats he may be lost, so keep him from hopeless fights.",
            Self::Refuge(_) => "Choose a city that the enemy will not reach soon.",
        };
        Wording { title, rule, text, advice, decline }
    }

    pub(crate) fn choices(&self, now: &Situation, nation: Nation) -> Vec<Order> {
        match self {
            Self::Generals => generals::appointments(now, nation),
            Self::Admirals => admirals::appointments(now, nation),
            Self::Transfers => generals::transfers(now, nation),
            &Self::Headquarters(id) => generals::destinations(now, id),
            &Self::Flagship(id) => admirals::flagships(now, id),
            Self::Commit(call) => call.choices(now, nation),
            &Self::Refuge(id) => heads::refuges(now, id),
        }
    }

    pub(crate) fn answered(&self, now: &Situation, nation: Nation, choice: Option<&variants::Action>) -> Outcome {
        let choice = if let Some(&variants::Action::Leaders(action)) = choice { Some(action) } else { None };
        let next = match (self, choice) {
            (Self::Commit(call), _) => return call.answered(now, nation, choice),
            (Self::Admirals, Some(Action::Pick(id))) => Some(Self::Flagship(id)),
            (Self::Transfers, Some(Action::Pick(id))) => Some(Self::Headquarters(id)),
            (Self::Flagship(_), _) => Some(Self::Admirals),
            (Self::Headquarters(_), _) => Some(Self::Transfers),
            (Self::Generals | Self::Admirals, Some(_)) => Some(self.clone()),
            _ => None,
        };
        let done =
            if let Some(Action::Post(id, station)) = choice { appoint(now, id, station) } else { Outcome::default() };
        done.then_all(next.map(|question| question.put_to(nation)))
    }
}

fn appoint(now: &Situation, id: LeaderId, station: Station) -> Outcome {
    if now.station(id) == Station::Pool { buy(now, id, station) } else { Outcome::of(post(id, station)) }
}

impl Action {
    /// An order that an ordinary step has offered.
    pub(crate) fn carry_out(self, now: &Situation, nation: Nation, step: &crate::Question) -> Outcome {
        let question = match (self, step) {
            (Self::Post(id, station), _) => return appoint(now, id, station),
            (Self::Admirals, _) => Question::Admirals,
            (_, crate::Question::Build) => Question::Generals,
            _ => Question::Transfers,
        };
        Outcome::step(question.put_to(nation))
    }
}
