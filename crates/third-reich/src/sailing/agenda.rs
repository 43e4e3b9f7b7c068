//! The steps of ships under way, and the rule that handles each. None of them is ever stored.

use engine::Refusal;
use geography::Hex;

use super::{
    Action::{Assign, Choose, Land},
    Errand, FleetId, Hits, Round,
    beachhead::{self, Foothold},
    cargo, coast,
    displacement::{self, Refugees},
    french_fleet, harbour, hits,
    landing::{self, Party},
    passage::{self, Encounter},
    round::{self, Phase},
};
use crate::{
    Action, Flotilla, Nation, Outcome, Situation, Step,
    air::{bombing, strike},
    impulse::naval,
};

#[derive(Debug)]
pub enum Routine {
    /// 6.71: moves every ship that lies in a port that it may no longer use.
    ClearPorts,
    /// 19.21, 20.2: the nation's ships in the port sail for any port that is open to them.
    Escape {
        nation: Nation,
        port: Hex,
    },
    /// 26.21: ships sail for this port.
    RunFor(Flotilla, Hex),
    /// 19.21: Britain may attack the French ships in port. It is for use between impulses.
    StrikeFrenchFleet,
    FrenchFleet,
    FrenchFleetLeft,

    Round(Round, Phase),
    Hits(Hits),
    ReplaceAircraft(Flotilla),
    Rearm,

    Enter(FleetId, usize),
    /// Holds, each with the factors that it had.
    Casualties(Vec<(u16, u32)>),
    Onward(FleetId),
    MakePort(FleetId),

    Cover(Hex),
    CoastBattle(Hex),
    StandDown,
    GoIn,
    BeginAssaults,
    Secure(Foothold),

    NextStrike,
    NextBombing,
    RecallCarriers,
}

impl Routine {
    pub(crate) fn run(self, now: &Situation) -> Outcome {
        match self {
            Self::ClearPorts => displacement::clear_ports(now),
            Self::Escape { nation, port } => displacement::escape(now, nation, port),
            Self::RunFor(flotilla, port) => displacement::run_for(now, flotilla, port),
            Self::StrikeFrenchFleet => french_fleet::begin(now),
            Self::FrenchFleet => french_fleet::offer(now),
            Self::FrenchFleetLeft => french_fleet::withdraw(now),
            Self::Round(round, phase) => round.fire(now, phase),
            Self::Hits(hits) => hits.assign(now),
            Self::ReplaceAircraft(carriers) => hits::replace_aircraft(now, carriers),
            Self::Rearm => round::rearm(now),
            Self::Enter(fleet, place) => passage::enter(now, fleet, place),
            Self::Casualties(before) => cargo::casualties(now, &before),
            Self::Onward(fleet) => harbour::offer(now, fleet),
            Self::MakePort(fleet) => harbour::make_port(now, fleet),
            Self::Cover(hex) => coast::offer_cover(now, hex),
            Self::CoastBattle(hex) => coast::fight(now, hex),
            Self::StandDown => coast::stand_down(now),
            Self::GoIn => landing::go_in(now),
            Self::BeginAssaults => naval::begin_assaults(now),
            Self::Secure(foothold) => foothold.secure(now),
            Self::NextStrike => strike::next(now),
            Self::NextBombing => bombing::next(now),
            Self::RecallCarriers => harbour::recall(now, |fleet| matches!(fleet.errand, Errand::Strike(_))),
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
    /// 10.28: which of equal allies places the marker.
    Beachhead(Foothold),
    Craft(Foothold),
    Strike(Hex),
    Bombing(Hex),
    Fallout(Nation, Hex),
}

impl Roll {
    pub(crate) fn dice(self, count: u32) -> Step {
        crate::Roll::Sailing(self).dice(count)
    }

    pub(crate) fn read(self, now: &Situation, faces: &[u8]) -> Outcome {
        match self {
            Self::Round(round, phase) => round.rolled(now, phase, faces),
            Self::Beachhead(foothold) => foothold.tie_broken(now, faces),
            Self::Craft(foothold) => foothold.craft_rolled(now, faces),
            Self::Strike(port) => strike::rolled(now, port, faces),
            Self::Bombing(hex) => bombing::rolled(now, hex, faces),
            Self::Fallout(nation, hex) => bombing::fallout(now, nation, hex, faces),
        }
    }
}

#[derive(Debug, strum::IntoStaticStr)]
pub enum Question {
    Hits(Hits),
    /// The steps of an impulse in which ships move, and in which they set out to land troops.
    Sail,
    Onward(FleetId),
    Encounter(Encounter),
    Refuge(Refugees),
    Sally(Hex),
    Cover(Hex),
    Land(Party),
    Beachhead(Hex),
    FrenchFleet,
}

impl Question {
    pub(crate) fn put_to(self, nation: Nation) -> Step {
        crate::Question::Sailing(self).put_to(nation)
    }

    pub(crate) fn judge(&self, now: &Situation, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
        match self {
            Self::Hits(hits) => hits.decide(now, action),
            Self::Sail => naval::decide(now, action),
            Self::Onward(fleet) => harbour::decide(now, *fleet, action),
            Self::Encounter(encounter) => encounter.decide(now, nation, action),
            Self::Refuge(refugees) => refugees.decide(now, action),
            Self::Sally(hex) => coast::decide_sally(now, nation, *hex, action),
            Self::Cover(hex) => coast::decide_cover(now, nation, *hex, action),
            Self::Land(party) => party.decide(now, action),
            Self::Beachhead(hex) => beachhead::decide(now, nation, *hex, action),
            Self::FrenchFleet => french_fleet::decide(now, action),
        }
    }

    /// What the rules demand, where the step cannot simply be ended.
    pub(crate) fn duty(&self, now: &Situation, _nation: Nation) -> Option<Action> {
        let duty = match self {
            Self::Hits(hits) => Assign(hits.suggestion(now)),
            Self::Refuge(refugees) => Choose(*refugees.refuges(now).first()?),
            Self::Land(party) => Land(party.suggestion(now)),
            _ => return None,
        };
        Some(duty.into())
    }
}
