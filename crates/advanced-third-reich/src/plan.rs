//! A working copy of the position, on which a rule or a planner sees its own events.

use std::ops::Deref;

use engine::{Chance, Refusal};

use crate::{
    AdvancedThirdReich, Arm, Cause, Decision, Detachment, Event, Fact, Group, HexSet, Mark, Nation, Order, Outcome,
    Phase, Place, Position, Power, Question, Roll, Routine, Ruling, Service, Situation, State, Step, Tally, Trial,
    UnitId, air,
    combat::exploitation,
    deployment,
    economy::{construction, grants, industry},
    land::{self, bridgehead},
    politics::{passage, war},
    redeployment, seating,
    strategic::{self, stationing},
};

pub struct Plan<'a> {
    now: Situation<'a>,
    outcome: Outcome,
}

impl<'a> Deref for Plan<'a> {
    type Target = Situation<'a>;

    fn deref(&self) -> &Situation<'a> {
        &self.now
    }
}

impl<'a> Plan<'a> {
    pub fn new(rules: &'a AdvancedThirdReich, position: &'a Position) -> Self {
        Self { now: Situation::new(rules, position), outcome: Outcome::default() }
    }

    /// Judges an order and carries it out. One that is refused changes nothing.
    pub fn give(&mut self, order: &Order) -> Ruling {
        use Phase::*;
        let phase = if self.mustering.is_empty() { self.phase } else { SetUp };
        match (order, phase) {
            (&Order::Post { unit, to }, SetUp) => deployment::post(self, unit, to),
            (&Order::Base { service, force, to }, SetUp) => deployment::base(self, service, force, to),
            (&Order::Produce { power, campaign, factors }, Production) => {
                strategic::produce(self, power, campaign, factors)
            }
            (&Order::Base { service, force, to }, Stationing) => stationing::assign(self, service, force, to),
            (&Order::Declare { by, on }, Declarations) => war::declare(self, by, on),
            (&Order::Intervene { by, minor }, Declarations) => war::intervene(self, by, minor),
            (&Order::Withdraw { heir }, _) => seating::withdraw(self, heir),
            (&Order::Admit { host, guest, is_welcome }, Options) => passage::admit(self, host, guest, is_welcome),
            (Order::Move { unit, path }, Movement) => land::march(self, *unit, path),
            (&Order::Base { service, force, to }, Movement) => air::bases::stage(self, service, force, to),
            (&Order::Airbase { power, from, to }, SetUp | Movement) => air::bases::place(self, power, from, to),
            (&Order::LiftBridgehead(hex), Movement) => bridgehead::lift(self, hex),
            (&Order::Disband(unit), Movement | Construction) => construction::disband(self, unit),
            (Order::Exploit { unit, breakthrough, path }, Exploitation) => {
                exploitation::exploit(self, *unit, *breakthrough, path)
            }
            (&Order::Post { unit, to }, Construction) => construction::build(self, unit, to),
            (&Order::Base { service, force, to }, Construction) => construction::commission(self, service, force, to),
            (&Order::Post { unit, to }, Redeployment) => redeployment::send(self, unit, to),
            (&Order::Base { service, force, to }, Redeployment) => redeployment::transfer(self, service, force, to),
            (&Order::Industry { from, to }, Redeployment) => industry::shift(self, from, to),
            (&Order::Grant { from, to, brps, route }, Redeployment) => grants::grant(self, from, to, brps, route),
            (&Order::OpenPersia(power), Redeployment) => grants::open_persia(self, power),
            _ => Err(Refusal::new("9.2", "That order cannot be given in this phase")),
        }
    }

    pub(crate) fn finish(self) -> Outcome {
        self.outcome
    }

    pub(crate) fn emit(&mut self, event: Event) {
        self.now.suppose(&event);
        self.outcome.events.push(event);
    }

    pub(crate) fn step(&mut self, step: Step) {
        self.outcome.steps.push(step);
    }

    pub(crate) fn then(&mut self, routine: Routine) {
        self.step(Step::Run(routine));
    }

    pub(crate) fn ask(&mut self, nation: Nation, question: Question) {
        self.step(Step::Ask(Decision { nation, question }));
    }

    pub(crate) fn roll(&mut self, dice: u32, roll: Roll) {
        self.step(Step::Roll(Chance::dice(dice), roll));
    }

    pub(crate) fn tried(&mut self, trial: Trial, by: Nation, dice: &[u8], result: impl Into<i32>) {
        self.emit(Event::Tried { trial, by, dice: dice.into(), result: result.into() });
    }

    pub(crate) fn mark(&mut self, ids: &[UnitId], mark: Mark, on: bool) {
        let units: Vec<_> = ids.iter().copied().filter(|&id| self.unit(id).is(mark) != on).collect();
        if !units.is_empty() {
            self.emit(Event::Marked { units, mark, on });
        }
    }

    pub(crate) fn send(&mut self, unit: UnitId, to: impl Into<Place>, cause: Cause) {
        self.emit(Event::Sent { unit, to: to.into(), cause });
    }

    /// 7.291
    pub(crate) fn eliminate(&mut self, ids: &[UnitId], cause: Cause) {
        for &id in ids {
            let to = match (self.unit(id).arm(), self.unit(id).nation().is_major()) {
                (Arm::Airborne, _) => Place::Due(self.turn.plus(1)),
                (Arm::Armour, false) => Place::Gone,
                _ => Place::Unbuilt,
            };
            self.send(id, to, cause);
        }
    }

    pub(crate) fn shift(&mut self, group: Group, to: impl Into<Place>, state: State, cause: Cause) {
        if group.factors > 0 {
            self.emit(Event::Shifted { group, to: to.into(), state, cause });
        }
    }

    /// Factors have had their mission. Aircraft that have just staged are used first.
    pub(crate) fn spend(&mut self, service: Service, all: &[Detachment], cause: Cause) {
        for it in all {
            let staged = it.group(service, State::Moved);
            let factors = if service == Service::Air { self.factors(&staged).min(it.factors) } else { 0 };
            self.shift(Group { factors, ..staged }, it.from, State::Spent, cause);
            self.shift(
                Group { factors: it.factors - factors, state: State::Ready, ..staged },
                it.from,
                State::Spent,
                cause,
            );
        }
    }

    /// 7.291: a minor country's are lost for good.
    pub(crate) fn destroy(&mut self, group: Group, cause: Cause) {
        self.shift(group, if group.nation.is_major() { Place::Unbuilt } else { Place::Gone }, State::Ready, cause);
    }

    /// Destroys so many of the factors on a mission, and returns the rest.
    pub(crate) fn thin(&mut self, service: Service, all: &[Detachment], losses: u32) -> Vec<Detachment> {
        let lost = Detachment::first(all, losses);
        lost.iter().for_each(|it| self.destroy(it.group(service, State::Spent), Cause::Combat));
        Detachment::less(all, &lost)
    }

    pub(crate) fn hand_over(&mut self, hexes: HexSet, by: Nation) {
        if !hexes.is_empty() {
            self.emit(Event::Controlled { hexes, by });
        }
    }

    /// Changes anything of a power but its BRPs.
    pub(crate) fn restate(&mut self, power: Nation, change: impl FnOnce(&mut Power)) {
        let mut now = self.power(power).clone();
        change(&mut now);
        if self.powers.get(&power).is_some_and(|was| *was != now) {
            self.emit(Event::Restated { power, now });
        }
    }

    pub(crate) fn count(&mut self, tally: Tally, more: u16) {
        if more > 0 {
            self.emit(Event::Tallied { tally, now: self.tally(tally).saturating_add(more) });
        }
    }

    pub(crate) fn note(&mut self, fact: Fact) {
        self.emit(Event::Noted { fact, turn: Some(self.turn) });
    }
}
