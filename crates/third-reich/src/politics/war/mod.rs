//! How wars and alliances begin and end (5).

pub mod alliances;
pub mod declaration;
pub mod eviction;
pub mod guests;
pub mod mobilisation;
mod obligations;
pub mod restraints;
mod sides;

pub(crate) use alliances::ally;
use restraints::never_fights;
pub(crate) use restraints::pact_holds;

use geography::Hex;

use super::{
    Event as Politics, Fact, Routine,
    diplomacy::{control, opinion},
    nations::{america, vichy},
    note,
};
use crate::{
    Cause, Event,
    Nation::{self, Britain, France, UnitedStates, Vichy},
    Nations, Outcome, Situation, Step, Theatre,
    economy::{brps, transfers},
    sailing,
};

#[derive(Clone, Copy, Debug)]
pub struct War {
    pub by: Nation,
    pub on: Nation,
    pub casus: Casus,
}

/// Why a war is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Casus {
    Choice {
        surprise: bool,
    },
    /// 5.43: a political marker demands it, so it is free.
    Marker,
    /// The same, and it costs no objectives (27.54). Against Norway, it costs no influence either (16.22).
    Churchill,
    /// 16.31, 16.34: a minor strikes first.
    Hostility,
    /// 5.48: a major must, and pays even if it has nothing.
    Obligation,
    /// 5.49: the war is only for Reykjavik, and the world is told so at a price.
    Iceland,
    /// 5.23: a marker has brought the United States in, and it takes on Britain's enemies free of charge.
    UsEntry,
}

impl Casus {
    fn is_free(self) -> bool {
        matches!(self, Self::Marker | Self::Churchill | Self::UsEntry)
    }

    /// Whether the war only follows from another.
    fn is_forced(self) -> bool {
        matches!(self, Self::Obligation | Self::UsEntry)
    }
}

impl War {
    pub(crate) fn begin(self, now: &Situation) -> Outcome {
        let Self { by, on, casus } = self;
        if now.wars(by).contains(on) || !now.stands(by) || !now.stands(on) {
            return Outcome::default();
        }
        let surprise = casus == Casus::Choice { surprise: true };
        let fee = declaration::fee(now, self) + if surprise { declaration::COST_OF_SURPRISE } else { 0 };
        let (aggressors, victims) = self.sides(now);
        let wakes_america = victims.contains(UnitedStates) && !now.us_entered() && !now.map.has(Theatre::Pacific);
        Outcome::of(Event::WarDeclared { by, on, surprise })
            .with(if casus.is_forced() { Outcome::default() } else { self.blame(now) })
            .with(if on == Vichy { vichy::attacked(now, by) } else { Outcome::default() })
            .with(open_hostilities(now, aggressors, victims))
            .and_all(brps(now, by, -fee, Cause::War))
            .with(if wakes_america { america::attacked(now, by) } else { Outcome::default() })
            .then(Routine::Settle.into())
    }

    /// 16.22, 27.54: what is held against the nation that began it.
    fn blame(self, now: &Situation) -> Outcome {
        let Self { by, on, casus } = self;
        let is_western = matches!(by, Britain | France | UnitedStates);
        let violates = is_western && !on.is_major() && now.is_neutral(on) && casus != Casus::Churchill;
        Outcome::all(now.scenario.whole_war.then(|| note(Fact::Declared { by, on })))
            .and_all(violates.then(|| note(Fact::Violated(on))))
            .and_all(transfers::outcry(now, by, on))
            .then_all(opinion::on_attack(now, self).map(Step::from))
    }
}

/// Puts each nation of one set at war with each of the other, and moves the influence markers.
pub(crate) fn open_hostilities(now: &Situation, one: Nations, other: Nations) -> Outcome {
    let fresh = |nation, others: Nations| others.without(now.wars(nation) | never_fights(nation) | nation);
    let mut outcome = Outcome::default();
    let mut unannounced = one;
    for enemies in one.iter().map(|nation| fresh(nation, other)).filter(|enemies| !enemies.is_empty()) {
        let alike: Nations = unannounced.iter().filter(|&it| fresh(it, other) == enemies).collect();
        unannounced = unannounced.without(alike);
        outcome = outcome.and_all((!alike.is_empty()).then_some(Event::WentToWar(alike, enemies)));
    }
    for (side, opponents) in [(one, other), (other, one)] {
        let fronts = side.majors().flat_map(|major| fresh(major, opponents).iter().map(move |enemy| (major, enemy)));
        let shifts = fronts.flat_map(|(major, enemy)| opinion::on_war(now, major, enemy));
        outcome = outcome.then_all(shifts.map(Step::from)).with(opinion::on_accomplices(now, side, opponents));
    }
    // 5.48 concerns only those who become a minor's patrons once it is at war.
    let newcomers = (one | other).iter().filter(|&minor| now.wars(minor).is_empty());
    let patronages = newcomers.flat_map(|minor| now.patrons(minor).majors().map(move |by| Fact::Adopted { minor, by }));
    outcome.and_all(patronages.map(note))
}

pub(super) fn peace(one: Nations, other: Nations) -> Outcome {
    Outcome::of(Politics::Peace(one, other).into()).then(Routine::Settle.into())
}

/// Does the first thing that is due, then looks again. Each leaves less to do, so this comes to an end.
pub(super) fn settle_ashore(now: &Situation) -> Outcome {
    let again = |outcome: Outcome| outcome.then(Routine::SettleAshore.into());
    obligations::next(now)
        .map(again)
        .or_else(|| control::fill_vacancy(now))
        .or_else(|| eviction::next(now).map(again))
        .unwrap_or_default()
}

/// Ships go last: their players may be asked where to, and must not be shown armies that have yet to part.
pub(super) fn settle(now: &Situation) -> Outcome {
    settle_ashore(now).then_all(now.scenario.whole_war.then(|| sailing::Routine::ClearPorts.into()))
}

pub(super) fn escape(nation: Nation, port: Hex) -> Outcome {
    Outcome::step(Routine::SettleAshore.into()).then(sailing::Routine::Escape { nation, port }.into())
}
