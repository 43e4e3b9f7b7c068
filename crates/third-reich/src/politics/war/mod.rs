//! How wars and alliances begin and end (5).

pub mod declaration;
pub mod guests;
pub mod mobilisation;
pub mod obligations;

use super::{
    Event as Politics, Fact, Routine, Sway,
    diplomacy::{
        influence::{self, ALLY},
        opinion,
    },
    nations::{america, vichy},
    note,
};
use crate::{
    Cause, Event,
    Nation::{self, Britain, Finland, France, Germany, Norway, Sweden, Switzerland, UnitedStates, Ussr, Vichy},
    Nations, Outcome, Situation, Step,
    economy::{brps, transfers},
};

/// The turns for which the Molotov-Ribbentrop pact binds.
const PACT_TURNS: u16 = 4;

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
    /// The same, and world opinion forgives it (16.22, 27.54).
    Churchill,
    /// 16.31, 16.34: a minor strikes first.
    Hostility,
    /// 5.48: a major must, and pays even if it has nothing.
    Obligation,
}

impl War {
    /// The side that declares. Alliances are defensive, so of a major's allies only its minors join.
    pub fn aggressors(self, now: &Situation) -> Nations {
        let joins = |&minor: &Nation| joins_against(now, minor, self.on);
        let camp = if self.by.is_major() { now.camp(self.by) } else { Nations::NONE };
        camp.without(self.on).iter().filter(joins).collect::<Nations>() | self.by
    }

    /// 5.3, 5.42, 19.66: the nation attacked, and all who must come to its help.
    pub fn victims(self, now: &Situation) -> Nations {
        let Self { by, on, casus } = self;
        let guarantors = match on {
            _ if casus == Casus::Obligation && !on.is_major() => return on.into(),
            Vichy if now.politics.vichy_attitude.is_some() => vichy::patron(now).into(),
            _ => now.patrons(on),
        };
        let principals = guarantors.without(by) | on | now.leader(on).into_iter().collect::<Nations>().without(by);
        let follows = |principal: Nation, ally: Nation| match (now.leader(principal), now.leader(ally)) {
            (_, leader) if leader == Some(by) => false,
            (Some(Britain), Some(France)) | (Some(France), Some(Britain)) => false,
            // 5.31
            (leader, Some(major)) if leader != Some(major) => major != UnitedStates && by != UnitedStates,
            _ => true,
        };
        let helpers = |principal| now.friends(principal).iter().filter(move |&ally| follows(principal, ally));
        let in_earnest = |&it: &Nation| it == on || it != UnitedStates || now.us_entered();
        let all = principals.iter().filter(|&it| now.stands(it)).flat_map(helpers).filter(in_earnest);
        all.filter(|&nation| joins_against(now, nation, by)).collect::<Nations>() | on
    }

    pub(crate) fn begin(self, now: &Situation) -> Outcome {
        let Self { by, on, casus } = self;
        if now.wars(by).contains(on) || !now.stands(by) || !now.stands(on) {
            return Outcome::default();
        }
        let surprise = casus == Casus::Choice { surprise: true };
        let fee = declaration::fee(now, self) + if surprise { declaration::COST_OF_SURPRISE } else { 0 };
        let (is_own_doing, is_excused) = (casus != Casus::Obligation, casus == Casus::Churchill);
        let attacks_a_minor = is_own_doing && by.is_major() && !on.is_major();
        let violates = attacks_a_minor && matches!(by, Britain | France | UnitedStates) && now.is_neutral(on);
        let blame = attacks_a_minor.then(|| opinion::on_attack(now, by, on, is_excused)).into_iter().flatten();
        Outcome::of(Event::WarDeclared { by, on, surprise })
            .and_all((is_own_doing && now.scenario.whole_war).then(|| note(Fact::Declared { by, on })))
            .and_all((violates && !is_excused).then(|| note(Fact::Violated(on))))
            .and_all(transfers::outcry(now, by, on).filter(|_| is_own_doing))
            .with(if on == Vichy { vichy::attacked(now, by) } else { Outcome::default() })
            .then_all(blame.map(Step::from))
            .with(open_hostilities(now, self.aggressors(now), self.victims(now)))
            .and_all(brps(now, by, -fee, Cause::War))
            .then(Routine::Settle.into())
    }
}

/// Puts each nation of one set at war with each of the other, and moves the influence markers.
pub(crate) fn open_hostilities(now: &Situation, one: Nations, other: Nations) -> Outcome {
    let fresh = |nation, others: Nations| others.without(now.wars(nation) | never_fights(nation) | nation);
    let mut outcome = Outcome::default();
    let mut unannounced = one;
    for nation in one.iter() {
        let enemies = fresh(nation, other);
        let alike: Nations = unannounced.iter().filter(|&it| fresh(it, other) == enemies).collect();
        unannounced = unannounced.without(alike);
        outcome =
            outcome.and_all((!alike.is_empty() && !enemies.is_empty()).then_some(Event::WentToWar(alike, enemies)));
    }
    for (side, opponents) in [(one, other), (other, one)] {
        for major in side.majors() {
            let shifts = fresh(major, opponents).iter().flat_map(|enemy| opinion::on_war(now, major, enemy));
            outcome = outcome.then_all(shifts.map(Step::from));
        }
    }
    let had_patron = |&minor: &Nation| now.wars(minor).is_empty() && !now.patrons(minor).is_empty();
    let draws_america_in = (one | other).contains(UnitedStates) && !now.us_entered();
    outcome
        .and_all((one | other).iter().filter(had_patron).map(|minor| note(Fact::Adopted(minor))))
        .with(if draws_america_in { america::mobilise(now) } else { Outcome::default() })
}

/// 26.5, 26.6
pub(super) fn never_fights(nation: Nation) -> Nations {
    match nation {
        Sweden => Nations::from(Finland) | Norway,
        Finland | Norway => Sweden.into(),
        _ => Nations::NONE,
    }
}

/// 5.52, 26.8: whether a nation follows its allies into a war with this enemy.
pub(super) fn joins_against(now: &Situation, nation: Nation, enemy: Nation) -> bool {
    nation != Switzerland && !now.patrons(nation).majors().any(|patron| now.friends(patron).contains(enemy))
}

/// 5.52, 16.31: nor may a minor drag Germany and the USSR into breaking their pact.
pub(crate) fn minor_may_declare(now: &Situation, minor: Nation, major: Nation) -> bool {
    let is_bound = |patron| pact_forbids(now, patron, major.into());
    joins_against(now, minor, major) && !now.patrons(minor).majors().any(is_bound) && now.takes_part(major)
}

pub(crate) fn pact_holds(now: &Situation) -> bool {
    now.since(Fact::Pact).is_some_and(|signed| now.turn.since(signed) < PACT_TURNS) && !now.wars(Germany).contains(Ussr)
}

pub(super) fn pact_forbids(now: &Situation, by: Nation, victims: Nations) -> bool {
    (by == Germany && victims.contains(Ussr) || by == Ussr && victims.contains(Germany)) && pact_holds(now)
}

pub(super) fn peace(one: Nations, other: Nations) -> Outcome {
    Outcome::of(Politics::Peace(one, other).into()).then(Routine::Settle.into())
}

/// The minor leaves any other alliance, and makes peace with its new friends.
pub(crate) fn ally(now: &Situation, minor: Nation, major: Nation) -> Outcome {
    let former = now.power(minor).allies.without(major).majors();
    let reconciled = now.enemies(minor).without(now.wars(major));
    let has_track = now.politics.influence.contains_key(&minor);
    let rivals = now.track(minor).filter(|&(other, _)| now.wars(major).contains(other));
    Outcome::all((!now.stands(minor)).then(|| Politics::Founded { nation: minor, economy: None }.into()))
        .and_all(former.map(|former| Politics::AllianceEnded(minor, former).into()))
        .and_all((!reconciled.is_empty()).then(|| Politics::Peace(minor.into(), reconciled).into()))
        .and_all(rivals.map(|(rival, _)| influence::remove(minor, rival, Sway::Alliance)))
        .and_all(has_track.then(|| influence::place(minor, major, ALLY, Sway::Alliance)))
        .and(Event::Allied(minor, major))
        .and(Politics::Controlled { minor, by: Some(major) }.into())
        .then(Routine::Settle.into())
}

/// Markers in the Ally box fall back to the box below, so that the minor stays out.
pub(super) fn neutralise(now: &Situation, minor: Nation) -> Outcome {
    let allied = now.track(minor).filter(|&(_, at)| at == ALLY);
    Outcome::all(now.power(minor).allies.majors().map(|ally| Politics::AllianceEnded(minor, ally).into()))
        .and_all(allied.map(|(major, _)| influence::place(minor, major, ALLY - 1, Sway::Marker)))
        .with(peace(minor.into(), now.enemies(minor)))
}
