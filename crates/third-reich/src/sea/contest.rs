//! The battles for sea control (3.5, 6.51), and the order in which battles and raids are fought.

use engine::{Refusal, ensure};

use super::{
    Action, Event, Question, Routine, Zones, control, homing,
    placement::{self, admiral},
    raiding, trade,
};
use crate::{Nation, Nations, Outcome, SeaBox, Situation, Zone, out_of_place, pacific::america, sailing::Round};

pub const ROUNDS: u8 = 3;

/// The battles or the raids that are still to be fought.
#[derive(Clone, Copy, Debug)]
pub struct Docket {
    pub raids: bool,
    pub zones: Zones,
}

pub(super) fn begin(now: &Situation) -> Outcome {
    Outcome::all(trade::note_detour(now)).then_all(
        [Routine::Docket { raids: false }, Routine::CountControl, Routine::Docket { raids: true }].map(Into::into),
    )
}

impl Docket {
    pub(super) fn of(now: &Situation, raids: bool) -> Self {
        let is_due = |&zone: &Zone| if raids { raiding::is_due(now, zone) } else { is_joined(now, zone) };
        Self { raids, zones: now.map.seas.all().iter().filter(is_due).collect() }
    }

    /// Britain chooses the order.
    pub(super) fn offer(self) -> Outcome {
        if self.zones.iter().count() > 1 {
            Outcome::step(Question::Order(self).put_to(Nation::Britain))
        } else {
            self.fight(self.zones)
        }
    }

    pub(super) fn decide(self, action: &crate::Action) -> Result<Outcome, Refusal> {
        let rule = if self.raids { "6.61" } else { "6.51" };
        match *action {
            crate::Action::Done => Ok(self.fight(self.zones)),
            crate::Action::Sea(Action::Next(zone)) => {
                ensure!(self.zones.contains(zone), rule, "There is nothing to fight in the {zone}");
                Ok(self.fight(zone.into()).with(Self { zones: self.zones.without(zone), ..self }.offer()))
            }
            _ => Err(out_of_place(rule)),
        }
    }

    fn fight(self, zones: Zones) -> Outcome {
        let routine = |zone| if self.raids { Routine::Raid(zone) } else { Routine::Battle { zone, round: 1 } };
        Outcome::default().then_all(zones.iter().map(|zone| routine(zone).into()))
    }
}

/// Those whom a nation fights for control of a zone.
pub(crate) fn foes(now: &Situation, nation: Nation, zone: Zone) -> Nations {
    now.enemies(nation) | america::undeclared_foes(now, nation, zone)
}

/// Whether enemies in a control box can harm one another.
fn is_joined(now: &Situation, zone: Zone) -> bool {
    let present = control::occupants(now, SeaBox::Control(zone));
    present.iter().any(|nation| foes(now, nation, zone).meets(present)) && Round::for_control(zone).is_possible(now)
}

/// 6.31, 6.32: nobody withdraws before the first round or after the last.
pub(super) fn battle(now: &Situation, zone: Zone, round: u8) -> Outcome {
    if !is_joined(now, zone) {
        return Outcome::default();
    }
    let offers = placement::order(now).into_iter().map(|major| Routine::OfferWithdrawal { major, zone, round });
    let onward = offers.chain([Routine::Battle { zone, round: round + 1 }]).filter(|_| round < ROUNDS);
    Outcome::all((round == 1).then(|| Event::BattleBegan(zone).into()))
        .then(Round::for_control(zone).into())
        .then_all(onward.map(Into::into))
}

pub(super) fn offer_withdrawal(now: &Situation, major: Nation, zone: Zone, round: u8) -> Outcome {
    let present = control::occupants(now, SeaBox::Control(zone));
    let fights = present.iter().any(|nation| admiral(now, nation) == major && foes(now, nation, zone).meets(present));
    if fights && is_joined(now, zone) { go_on_withdrawing(now, major, zone, round) } else { Outcome::default() }
}

pub(super) fn go_on_withdrawing(now: &Situation, major: Nation, zone: Zone, round: u8) -> Outcome {
    let forces = homing::forces(now, major, Some(SeaBox::Control(zone)));
    let has_choice = forces.into_iter().any(|force| !homing::havens(now, force).is_empty());
    Outcome::default().then_all(has_choice.then(|| Question::Withdraw { zone, round }.put_to(major)))
}

pub(super) fn decide_withdrawal(
    now: &Situation,
    major: Nation,
    (zone, round): (Zone, u8),
    action: &crate::Action,
) -> Result<Outcome, Refusal> {
    let only = Some(SeaBox::Control(zone));
    match *action {
        crate::Action::Done => Ok(Outcome::default()),
        crate::Action::Sea(Action::Withdraw) => Ok(Outcome::step(Routine::SendHome(major, only).into())),
        crate::Action::Sea(Action::Send { force, to }) => {
            Ok(homing::send(now, major, only, force, to)?.then(Routine::GoOnWithdrawing { major, zone, round }.into()))
        }
        _ => Err(out_of_place("6.31")),
    }
}
