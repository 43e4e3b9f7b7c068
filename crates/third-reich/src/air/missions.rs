//! Who may fly each mission, and taking off (4.3, 7.3, 11.2, 13.1).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{FACTORS_PER_COUNTER, bases, factors, raid, routes::Pilot, targets};
use crate::{
    Aircraft, Arm, Cause, Chit, Event, Flight, FlightId, Leg, Mission, Nation, Outcome, Post, Situation, Sortie,
    Squadron, UnitId,
    markers::atomic_bomb,
    politics::{limits::Passport, nations::vichy},
    redeployment,
    variants::air_supply,
};

/// 7.31, 13.11
const PARA_RANGE: u8 = 4;

/// Sends aircraft on one kind of mission, for the seat that plays a nation.
pub struct Dispatcher<'a> {
    now: &'a Situation<'a>,
    nation: Nation,
    pub mission: Mission,
}

impl<'a> Dispatcher<'a> {
    pub fn new(now: &'a Situation<'a>, nation: Nation, mission: Mission) -> Self {
        Self { now, nation, mission }
    }

    /// The squadrons that may take off.
    pub fn squadrons(&self) -> Vec<Squadron> {
        self.able().collect()
    }

    fn able(&self) -> impl Iterator<Item = Squadron> {
        let near = self.now.air.iter().filter(|&squadron| squadron.post.is_ready() && self.may_call_on(squadron));
        near.filter(|&squadron| self.check_squadron(squadron).is_ok())
    }

    /// A quick test that rules out most squadrons, before [`Self::check_squadron`] words a refusal for each.
    fn may_call_on(&self, squadron: Squadron) -> bool {
        let (now, impulse, owner) = (self.now, self.now.active(), squadron.nation());
        match self.mission {
            Mission::Redeploy | Mission::AtomicBomb => true,
            Mission::DefensiveSupport | Mission::Intercept(_) | Mission::CoastDefence => {
                now.share_a_seat(owner, self.nation)
            }
            _ => impulse.nations.contains(owner) && squadron.post.base().is_some_and(|base| impulse.reaches(base)),
        }
    }

    pub fn paras(&self) -> Vec<UnitId> {
        let paras = self.now.fielded().filter(|(_, unit, _)| unit.arm() == Arm::Para);
        paras.map(|(id, ..)| id).filter(|&id| self.check_para(id).is_ok()).collect()
    }

    pub fn has_choice(&self) -> bool {
        match self.mission {
            Mission::Rebase => self.able().next().is_some(),
            Mission::Drop => !self.paras().is_empty(),
            _ => self.able().any(|squadron| self.has_target(squadron)),
        }
    }

    pub fn has_target(&self, squadron: Squadron) -> bool {
        let group = Sortie::of(squadron);
        let pilot = self.pilot(&group);
        let mut targets = self.targets(&group, &pilot).peekable();
        if targets.peek().is_none() || self.check_group(&group).is_err() {
            return false;
        }
        targets.any(|target| pilot.can_fly_straight(group.base(), target)) || !self.sorties(&group).is_empty()
    }

    /// A sortie to every legal target, for the group of a sortie that has no target yet.
    pub fn sorties(&self, group: &Sortie) -> Vec<Sortie> {
        let targets = self.targets(group, &self.pilot(group)).collect_vec();
        if targets.is_empty() || self.check_group(group).is_err() {
            return Vec::new();
        }
        self.sorties_to(group, &targets)
    }

    /// The hexes near a group's base that hold something for its mission, before any closer check.
    pub fn prospects(&self, group: &Sortie) -> impl Iterator<Item = Hex> {
        let near = self.now.map.grid.within(group.base(), self.pilot(group).range);
        near.filter(|&hex| targets::may_hold_target(self.now, self.mission, hex))
    }

    /// The legal targets that lie near enough, whether or not there is a way to them.
    fn targets(&self, group: &Sortie, pilot: &Pilot) -> impl Iterator<Item = Hex> {
        let (now, mission) = (self.now, self.mission);
        let near = now
            .map
            .grid
            .within(group.base(), pilot.radius())
            .filter(move |&hex| targets::may_hold_target(now, mission, hex));
        near.filter(move |&hex| targets::check(now, mission, group, hex).is_ok())
    }

    /// A sortie to each of these hexes that is in range, whatever is there.
    pub fn sorties_to(&self, group: &Sortie, targets: &[Hex]) -> Vec<Sortie> {
        let paths = self.pilot(group).paths(group.base(), targets);
        paths.into_iter().map(|path| Sortie { path, air: group.air.clone(), para: group.para }).collect()
    }

    /// Why [`Self::sorties`] has none to this hex.
    pub fn why_not(&self, group: &Sortie, target: Hex) -> Refusal {
        let pilot = self.pilot(group);
        let checks = self.check_group(group).and_then(|()| pilot.check_hex(group.base(), target));
        checks
            .and_then(|()| targets::check(self.now, self.mission, group, target))
            .err()
            .unwrap_or(pilot.out_of_range())
    }

    pub fn launch(&self, sorties: &[Sortie]) -> Result<Outcome, Refusal> {
        let (now, mission) = (self.now, self.mission);
        let together = sorties.iter().map(|sortie| (sortie.base(), sortie.target())).all_unique();
        ensure!(together, "11.23", "Aircraft from one base to one target fly together");
        let mut outcome = Outcome::default();
        for (sortie, id) in sorties.iter().zip((0..=u16::MAX).skip(now.flights.len()).map(FlightId)) {
            self.check_group(sortie)?;
            self.pilot(sortie).check(&sortie.path)?;
            targets::check(now, mission, sortie, sortie.target())?;
            let leg = if mission.can_be_intercepted() { Leg::Outbound } else { Leg::OnStation };
            let nation = sortie.nations(now).iter().next().unwrap_or(self.nation);
            let take_off = |squadron| Event::AirMoved { squadron, to: Post::Flight(id), cause: Cause::TakeOff };
            outcome = outcome
                .and(Event::TookOff(Flight {
                    nation,
                    mission,
                    path: sortie.path.clone(),
                    para: sortie.para,
                    fleet: None,
                    leg,
                }))
                .and_all(sortie.squadrons().map(take_off))
                .and_all(sortie.para.map(|para| Event::Spent(vec![para])));
        }
        let mut left = now.air.clone();
        for squadron in sorties.iter().flat_map(Sortie::squadrons) {
            ensure!(left.holds(squadron), "11.2", "That base has too few aircraft that are ready to fly");
            left.shift(squadron, Post::Dormant);
        }
        Ok(outcome)
    }

    pub fn pilot(&self, group: &Sortie) -> Pilot<'a> {
        let ranges =
            group.air.iter().map(|(wing, _)| raid::range(self.now, *wing)).chain(group.para.map(|_| PARA_RANGE));
        Pilot::new(self.now, group.nations(self.now), self.mission, ranges.min().unwrap_or(0))
    }

    fn check_group(&self, group: &Sortie) -> Result<(), Refusal> {
        let now = self.now;
        ensure!(!group.air.is_empty() || group.para.is_some(), "11.2", "Choose the aircraft that are to fly");
        ensure!(
            group.air.iter().map(|(wing, _)| wing).tuple_combinations().all(|(a, b)| a != b),
            "11.2",
            "Name each air unit once"
        );
        for squadron in group.squadrons() {
            ensure!(now.air.holds(squadron), "11.2", "That base has too few aircraft that are ready to fly");
            self.check_squadron(squadron)?;
        }
        if let Some(para) = group.para {
            self.check_para(para)?;
            ensure!(now.hex_of(para) == group.base(), "13.11", "A PARA takes off from its own hex");
        }
        let one_counter =
            group.air.len() + group.para.iter().len() == 1 && factors(group.squadrons()) <= FACTORS_PER_COUNTER;
        match self.mission {
            Mission::Redeploy => {
                ensure!(one_counter, "7.31", "An SR moves one PARA, or up to five factors of one kind")
            }
            Mission::Drop => ensure!(group.para.is_some(), "13.11", "Escorts fly only with a PARA"),
            Mission::OffensiveSupport if now.active().chit == Chit::Attrition => {
                ensure!(one_counter, "4.33", "Attrition is supported by one air unit: up to five factors of one kind");
            }
            _ => {}
        }
        Ok(())
    }

    pub fn check_squadron(&self, squadron: Squadron) -> Result<(), Refusal> {
        let (now, impulse, owner) = (self.now, self.now.active(), squadron.nation());
        let is_tac = squadron.aircraft() == Aircraft::Tac;
        ensure!(squadron.post.is_ready(), "11.2", "Those aircraft have already activated this turn");
        ensure!(!vichy::is_idle(now, owner), "19.65", "Nobody commands the aircraft of a neutral Vichy");
        let overseas = squadron.post.base().is_some_and(|base| now.map.is_depot(base));
        ensure!(!overseas, "7.4", "Aircraft leave that box only by sea");
        if squadron.aircraft() == Aircraft::Lsac {
            ensure!(self.mission != Mission::Strike, "11.62", "LSAC make no naval strike");
            ensure!(self.mission != Mission::OffensiveSupport, "11.32", "LSAC fly no support");
        }
        if let Some(base) = squadron.post.base().filter(|_| !self.mission.leaves_for_good()) {
            Passport::new(now, owner).check_springboard(base)?;
        }
        match self.mission {
            Mission::Redeploy => {
                return redeployment::check_payer(now, self.nation, owner, Sortie::of(squadron).base()).map(drop);
            }
            Mission::DefensiveSupport | Mission::Intercept(_) => {
                let rule = if self.mission == Mission::DefensiveSupport { "11.41" } else { "11.8" };
                ensure!(is_tac, rule, "Only TAC intercept or fly defensive support");
                ensure!(now.share_a_seat(owner, self.nation), rule, "Those aircraft are not yours");
                return Ok(());
            }
            Mission::CoastDefence => {
                ensure!(is_tac && now.share_a_seat(owner, self.nation), "10.23", "Only your own TAC join your ships");
                return Ok(());
            }
            Mission::Cover => ensure!(is_tac, "10.23", "Only TAC fight in a naval battle"),
            Mission::Strike => {
                let may = now.scenario.whole_war && (impulse.chit.has_ships() || impulse.chit == Chit::AirEffort);
                ensure!(may, "11.6", "Naval strikes need a Naval, Air Effort or General Offensive chit");
            }
            Mission::Bomb => {
                let may = now.scenario.whole_war && matches!(impulse.chit, Chit::AirEffort | Chit::GeneralOffensive);
                ensure!(may, "11.7", "Strategic bombing needs an Air Effort or General Offensive chit");
            }
            Mission::Strafe => {
                ensure!(is_tac, "11.51", "Only TAC strafe airfields");
                ensure!(
                    impulse.chit != Chit::Naval,
                    "4.31",
                    "Under a Naval chit, aircraft only strike ships or help a landing"
                );
            }
            Mission::Supply => air_supply::check_squadron(now, squadron)?,
            Mission::AtomicBomb => atomic_bomb::check_bomber(now, squadron.wing)?,
            Mission::Drop => ensure!(is_tac, "13.11", "Only TAC escort an airdrop"),
            Mission::OffensiveSupport => {
                ensure!(is_tac || !impulse.exploiting, "9.62", "Only TAC support exploitation")
            }
            Mission::Rebase => ensure!(!impulse.exploiting, "9.61", "Aircraft do not change base in exploitation"),
            Mission::Escape | Mission::Return => {}
        }
        // Germany's bomb may be carried by Italians, whom its Air Effort does not otherwise activate.
        let is_called = impulse.nations.contains(owner) || self.mission == Mission::AtomicBomb;
        ensure!(is_called, "4.23", "This chit does not activate aircraft of {owner}");
        let in_reach = squadron.post.base().is_some_and(|base| impulse.reaches(base));
        ensure!(in_reach, impulse.chit.rule(), "Those aircraft are beyond the reach of this chit");
        let supports = self.mission == Mission::OffensiveSupport;
        ensure!(supports || impulse.chit != Chit::Attrition, "4.33", "In Attrition, aircraft only support the attack");
        Ok(())
    }

    fn check_para(&self, id: UnitId) -> Result<(), Refusal> {
        let (now, impulse, unit) = (self.now, self.now.active(), self.now.unit(id));
        let carried = unit.arm() == Arm::Para && matches!(self.mission, Mission::Drop | Mission::Redeploy);
        ensure!(carried, "13.1", "Only a PARA goes by air, to drop or to redeploy");
        ensure!(!unit.spent, "13.12", "A PARA that has acted this turn cannot fly");
        let (passport, base) = (Passport::new(now, unit.nation), now.hex_of(id));
        ensure!(bases::is_base_of(now, passport.hosts, base), "13.12", "A PARA flies only from an airbase");
        if self.mission == Mission::Redeploy {
            return redeployment::check_payer(now, self.nation, unit.nation, base).map(drop);
        }
        passport.check_springboard(base)?;
        ensure!(impulse.chit.is_offensive(), "13.1", "Only an HQ or General Offensive allows an airdrop");
        impulse.activation(now, id)?;
        let is_first = now.flights.iter().all(|flight| flight.mission != Mission::Drop);
        ensure!(is_first || impulse.chit == Chit::GeneralOffensive, "13.12", "An HQ Offensive allows one airdrop");
        Ok(())
    }
}
