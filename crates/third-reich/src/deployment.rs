//! Rearranging a scenario's default deployment (3.0).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use crate::{
    Action, Berth, Cause, Event, Flotilla, Nation, Origin, Outcome, Place, Post, Situation, Squadron, UnitId,
    air::bases,
    land::{movement, stacking},
    out_of_place,
    politics::limits::Passport,
    sailing::Target,
    scenario::Deployment,
    sea::{self, Navigator, ports},
};

/// Where one nation may set up.
pub struct Area<'a> {
    now: &'a Situation<'a>,
    passport: Passport<'a>,
    terms: Option<&'a Deployment>,
}

impl<'a> Area<'a> {
    pub fn new(now: &'a Situation<'a>, nation: Nation) -> Self {
        let terms = now.scenario.deployment.iter().find(|terms| terms.nation == nation);
        Self { now, passport: Passport::new(now, nation), terms }
    }

    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.now.map.grid.hexes().filter(|&hex| self.contains(hex))
    }

    pub fn check_units(&self, units: &[UnitId], to: Hex) -> Result<(), Refusal> {
        let (now, nation) = (self.now, self.passport.nation);
        let is_own =
            |&unit: &UnitId| now.unit(unit).nation == nation && now.unit(unit).hex().is_some_and(|hex| hex != to);
        let all_own = !units.is_empty() && units.iter().all_unique() && units.iter().all(is_own);
        ensure!(all_own, "3.0", "Choose units of {nation} that stand elsewhere on the map");
        self.check_hex(to)?;
        units.iter().try_for_each(|&unit| self.check_map(Some(now.hex_of(unit)), to))?;
        let is_canadian = |&unit: &UnitId| now.unit(unit).origin == Some(Origin::Canada);
        self.check_us_box(to, units.iter().all(is_canadian))?;
        for &unit in units {
            let passport = Passport::of_unit(now, unit);
            passport.refuse(passport.bar_by_origin(to), to)?;
        }
        for &hex in self.terms.iter().flat_map(|terms| &terms.garrisons).filter(|&&hex| hex != to) {
            let stays = now.units_in(hex).any(|(id, unit)| unit.nation == nation && !units.contains(&id));
            let leaves = units.iter().any(|&unit| now.hex_of(unit) == hex);
            ensure!(stays || !leaves, "3.0", "This scenario keeps a unit of {nation} in {}", now.map.name(hex));
        }
        stacking::check_room(now, units, to)?;
        movement::check_arrival(now, units, to)
    }

    pub fn check_air(&self, squadron: Squadron, to: Hex) -> Result<(), Refusal> {
        let nation = self.passport.nation;
        let base = squadron.post.base().filter(|&base| base != to && squadron.nation() == nation);
        ensure!(base.is_some() && self.now.air.holds(squadron), "3.0", "Choose aircraft of {nation} at another base");
        self.check_hex(to)?;
        self.check_map(base, to)?;
        self.check_us_box(to, false)?;
        bases::check_landing(self.now, &[(squadron.wing, squadron.factors)], base, to)
    }

    pub fn check_ships(&self, flotilla: Flotilla, to: Hex) -> Result<(), Refusal> {
        let (now, nation) = (self.now, self.passport.nation);
        let is_own = flotilla.nation == nation && flotilla.berth.port().is_some_and(|port| port != to);
        ensure!(is_own && now.navy.holds(flotilla), "3.0", "Choose ships of {nation} in another port");
        self.check_hex(to)?;
        self.check_map(flotilla.berth.port(), to)?;
        Navigator::new(now, nation).check_port(to)?;
        ports::check_room(now, to, flotilla.ship, flotilla.factors.into())
    }

    fn check_map(&self, from: Option<Hex>, to: Hex) -> Result<(), Refusal> {
        let stays = from.is_none_or(|from| self.now.theatre_of(from) == self.now.theatre_of(to));
        ensure!(stays, "3.0", "Forces set up on the map that the scenario gives them");
        Ok(())
    }

    fn check_us_box(&self, hex: Hex, is_canadian: bool) -> Result<(), Refusal> {
        let is_welcome = is_canadian || self.passport.nation == Nation::UnitedStates;
        ensure!(is_welcome || !self.now.map.is_depot(hex), "7.4", "Only American and Canadian units enter the US box");
        Ok(())
    }

    /// The US box is open in every scenario, to those that may stand in it.
    fn contains(&self, hex: Hex) -> bool {
        let (now, nation) = (self.now, self.passport.nation);
        let is_listed = self.terms.is_some_and(|terms| terms.areas.iter().any(|it| now.map.site(hex).lies_in(it)));
        // 17.13
        let is_gained = now.scenario.whole_war && !nation.is_major() && now.counts_as_home(nation, hex);
        now.map.is_depot(hex) || now.is_held_by(self.passport.friends, hex) && (is_listed || is_gained)
    }

    fn check_hex(&self, hex: Hex) -> Result<(), Refusal> {
        let areas = || self.terms.iter().flat_map(|terms| &terms.areas).join(", ");
        ensure!(self.contains(hex), "3.0", "{} sets up in friendly hexes of: {}", self.passport.nation, areas());
        self.passport.refuse(self.passport.bar_to_entry(hex).filter(|_| !self.now.map.is_depot(hex)), hex)
    }
}

pub fn has_choice(now: &Situation, nation: Nation) -> bool {
    now.fielded().any(|(_, unit, _)| unit.nation == nation)
        || now.air.iter().any(|squadron| squadron.nation() == nation && squadron.post.base().is_some())
        || now.navy.iter().any(|flotilla| flotilla.nation == nation && flotilla.berth.port().is_some())
}

pub fn decide(now: &Situation, nation: Nation, action: &Action) -> Result<Outcome, Refusal> {
    let cause = Cause::Deployment;
    match *action {
        Action::Done => Ok(Outcome::of(Event::Finished(nation))),
        Action::Place { ref units, at } => {
            Area::new(now, nation).check_units(units, at)?;
            Ok(Outcome::all(units.iter().map(|&unit| Event::Placed { unit, place: Place::Map(at), cause })))
        }
        Action::PlaceAir { squadron, at } => {
            Area::new(now, nation).check_air(squadron, at)?;
            Ok(Outcome::of(Event::AirMoved { squadron, to: Post::Ready(at), cause }))
        }
        Action::Sea(sea::Action::Send { force: Target::Ships(flotilla), to }) => {
            Area::new(now, nation).check_ships(flotilla, to)?;
            Ok(Outcome::of(Event::ShipsMoved { flotilla, to: Berth::Ready(to), cause }))
        }
        _ => Err(out_of_place("3.0")),
    }
}
