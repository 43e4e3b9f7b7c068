//! The steps of political markers, and the rule that handles each. None of them is ever stored.

use engine::{Refusal, Slot};

use super::{
    Action, Duty, Event, Marker, Moment, Proposal, Test, annexations, atomic_bomb, balkans, churchill, cup, directive,
    duties, empire, far_east, french_fleet, levy::Levy, pacific, pact, schemes, upgrades,
};
use crate::{Answer, Nation, Outcome, Situation, Step, Turn};

#[derive(Debug)]
pub enum Routine {
    Draw,
    DrawPacific,
    DrawEmbargo,
    Redraw(Vec<Marker>),
    /// Nationalist Training and Equipment goes on.
    Train,
    Review(Moment),
    Inspect(Moment, Duty, Option<Turn>),
    Levy(Levy),
    Cede(&'static str, Nation),
    /// The pact's last demand, on Romania.
    Bessarabia,
    /// The USSR has this many free corps to place.
    Siberians(u8),
}

impl Routine {
    pub(crate) fn run(self, now: &Situation) -> Outcome {
        match self {
            Self::Draw => cup::draw(now),
            Self::DrawPacific => cup::draw_among(now, cup::pacific_contents(now)),
            Self::DrawEmbargo => cup::draw_embargo(now),
            Self::Train => far_east::offer_training(now),
            Self::Redraw(left) => cup::draw_among(now, left),
            Self::Review(moment) => duties::review(now, moment),
            Self::Inspect(moment, duty, by) => duties::inspect(now, moment, duty, by).unwrap_or_default(),
            Self::Cede(land, to) => annexations::cede(now, land, to),
            Self::Bessarabia => pact::demand_bessarabia(now),
            Self::Levy(levy) => levy.go_on(now),
            Self::Siberians(count) => pacific::call_siberians(now, count),
        }
    }
}

impl From<Routine> for Step {
    fn from(routine: Routine) -> Self {
        Self::Run(crate::Routine::Markers(routine))
    }
}

#[derive(Debug)]
pub enum Roll {
    /// 13.9
    Prelude,
    Draw(Vec<Marker>),
    Embargo,
    Die(Test),
}

impl Roll {
    pub(super) fn among(self, markers: usize) -> Step {
        crate::Roll::Markers(self).among(markers)
    }

    pub(crate) fn read(self, now: &Situation, faces: &[u8]) -> Outcome {
        let face = faces.first().copied().unwrap_or(1);
        match self {
            Self::Prelude => cup::prelude_drawn(now, usize::from(face) - 1),
            Self::Draw(markers) => cup::drawn(now, markers, usize::from(face) - 1),
            Self::Embargo => cup::embargo_drawn(now, usize::from(face) - 1),
            Self::Die(test) => Outcome::of(Event::Rolled { test, face }.into()).with(match test {
                Test::IronGuard => balkans::iron_guard(face),
                Test::Sanctions => far_east::sanctions_rolled(face),
                Test::MagyarHonor => balkans::magyar_honor(now, face),
                Test::SouthAfrica => empire::south_africa_decides(now, face),
            }),
        }
    }
}

impl Test {
    pub(super) fn roll(self) -> Step {
        crate::Roll::Markers(Roll::Die(self)).dice(1)
    }
}

#[derive(Debug, strum::IntoStaticStr)]
pub enum Question {
    Proposal(Proposal),
    /// Lithuania or Masovia.
    Share,
    /// Whom Mussolini attacks.
    Victim,
    Scheme,
    ChitCount,
    /// Which chits Germany gets, given their number.
    Designate(u8),
    /// Where the French fleet goes.
    Harbour,
    Iraq,
    GiveUp(Levy),
    Siberians(u8),
    /// 19.8
    Upgrade,
    Bomb,
}

impl Question {
    pub(crate) fn put_to(self, nation: Nation) -> Step {
        crate::Question::Markers(self).put_to(nation)
    }

    pub(crate) fn judge(
        &self,
        now: &Situation,
        nation: Nation,
        answer: &Answer,
        first_slot: Slot,
    ) -> Result<Outcome, Refusal> {
        let action = &answer.action;
        engine::ensure!(
            answer.face_down.is_empty() || matches!(self, Self::Designate(_)),
            "4.2",
            "No chit is bought now"
        );
        match self {
            Self::Proposal(proposal) => proposal.decide(now, nation, action),
            Self::Share => pact::decide_share(now, action),
            Self::Victim => balkans::decide_victim(now, action),
            Self::Scheme => churchill::decide(now, action),
            Self::ChitCount => directive::decide_count(now, action),
            Self::Designate(count) => directive::decide_chits(now, *count, answer, first_slot),
            Self::Harbour => french_fleet::decide(now, action),
            Self::Iraq => empire::decide_iraq(now, action),
            Self::GiveUp(levy) => levy.decide(now, action),
            Self::Siberians(count) => pacific::decide_siberian(now, *count, action),
            Self::Upgrade => upgrades::decide(now, action),
            Self::Bomb => atomic_bomb::decide(now, action),
        }
    }

    /// What the rules demand, where the step cannot simply be ended.
    pub(crate) fn duty(&self, now: &Situation, _nation: Nation) -> Option<crate::Action> {
        Some(crate::Action::Markers(match self {
            Self::Proposal(_) | Self::GiveUp(_) | Self::Upgrade | Self::Bomb => return None,
            Self::Designate(_) => return Some(crate::Action::BuyChits),
            Self::Share => Action::Share { masovia: false },
            Self::Victim => Action::Victim(*balkans::victims(now).first()?),
            Self::Scheme => Action::Order(schemes::tasks(now).into_iter().next()?),
            Self::ChitCount => Action::Chits(0),
            Self::Harbour => Action::Hex(*french_fleet::harbours(now).first()?),
            Self::Iraq => Action::Send(*empire::garrisons_for_iraq(now).first()?),
            Self::Siberians(_) => Action::Hex(*pacific::siberian(now)?.1.first()?),
        }))
    }

    /// The chits that go with that answer.
    pub(crate) fn chits_due(&self, now: &Situation) -> Vec<crate::Chit> {
        match *self {
            Self::Designate(count) => directive::mix(now).into_iter().take(count.into()).collect(),
            _ => Vec::new(),
        }
    }
}
