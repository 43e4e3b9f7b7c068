//! The random player deploys, builds, buys chits, redeploys over land and repairs.

use geography::Hex;
use itertools::Itertools;
use rand::Rng;

use super::random::Player;
use crate::{
    Action, Chit, Mission, Nation,
    deployment::Area,
    economy::{
        building::{self, Yard},
        funds,
    },
    impulse::chits,
    redeployment::{self, Railway},
};

impl<R: Rng> Player<'_, R> {
    /// The cities and ports where a nation is likeliest to be able to build.
    fn cities(&self, nation: Nation) -> Vec<Hex> {
        let (now, friends) = (self.now, self.now.friends(nation));
        let held = now.map.centres().filter(|site| site.name().is_some() && now.is_held_by(friends, site.id));
        held.map(|site| site.id)
            .max_set_by_key(|&hex| now.map.is_home(nation, hex) || now.map.is_depot(hex) && hex.is_annexed())
    }

    pub fn disband(&mut self) -> Option<Action> {
        let own = self.now.fielded().filter(|(_, unit, _)| unit.nation == self.nation).map(|(id, ..)| id).collect_vec();
        self.pick(own).map(Action::Eliminate)
    }

    pub fn chits(&mut self) -> Vec<Chit> {
        let mut bought = chits::owed(self.now, self.nation);
        let is_doomed = self.is_doomed();
        // A second chit would bind a major at peace to a war.
        let is_peaceable = chits::war_chest(self.now, self.nation).is_some() && self.percent(92);
        for chit in chits::mix(self.now, self.nation).into_iter().filter(|_| !is_doomed) {
            bought.push(chit);
            if self.percent(if chit == Chit::GeneralOffensive { 60 } else { 25 })
                || is_peaceable && chits::bind(self.now, self.nation, &bought)
                || chits::check(self.now, self.nation, &bought).is_err()
            {
                bought.pop();
            }
        }
        bought
    }

    pub fn deploy(&mut self) -> Option<Action> {
        let (now, nation) = (self.now, self.nation);
        let (unit, ..) = self.pick(now.fielded().filter(|(_, unit, _)| unit.nation == nation))?;
        let area = Area::new(now, nation);
        let at = self.pick(area.hexes().filter(|&hex| area.check_units(&[unit], hex).is_ok()))?;
        Some(Action::Place { units: vec![unit], at })
    }

    pub fn build(&mut self) -> Option<Action> {
        let (now, nation) = (self.now, self.nation);
        // A major that spent everything here could buy no chit.
        if nation.is_major() && now.fell(nation).is_none() && funds(now, nation) < 25 * (4 - now.turn.season as i32) {
            return None;
        }
        if self.at_sea(25) {
            return self.build_for_the_sea();
        }
        if self.percent(10) {
            let yard = Yard::new(now, nation);
            return self.site(self.cities(nation), |hex| yard.check_airbase(hex)).map(Action::BuildAirbase);
        }
        if self.percent(20) {
            let squadron = self.pick(building::air_pool(now, nation))?;
            let (squadron, yard) = (self.some_of(squadron), Yard::new(now, squadron.nation()));
            return self
                .site(self.cities(squadron.nation()), |hex| yard.check_air(squadron, hex))
                .map(|at| Action::PlaceAir { squadron, at });
        }
        let unit = self.pick(building::pool(now, nation))?;
        let yard = Yard::new(now, now.unit(unit).nation);
        let site = self.site(self.cities(now.unit(unit).nation), |hex| yard.check_unit(unit, hex));
        let site = site.or_else(|| self.pick(yard.sites(|hex| yard.check_unit(unit, hex))));
        Some(site.map_or(Action::BuildForLater(unit), |at| Action::Place { units: vec![unit], at }))
    }

    pub fn redeploy(&mut self) -> Option<Action> {
        if self.percent(6) {
            return self.fly(Mission::Redeploy).map(Action::Fly);
        }
        let unit = self.pick(redeployment::candidates(self.now, self.nation))?;
        let railway = Railway::new(self.now, self.nation, unit).ok()?;
        let at = self.site(railway.reached.marked(), |hex| railway.check(hex))?;
        Some(Action::Place { units: vec![unit], at })
    }

    pub fn repair(&mut self) -> Option<Action> {
        let (now, nation, disbands) = (self.now, self.nation, self.percent(2));
        let own =
            now.fielded().filter(|(_, unit, _)| now.paymaster(unit.nation) == nation && (unit.reduced || disbands));
        self.pick(own).map(|(unit, ..)| if disbands { Action::Eliminate(unit) } else { Action::Repair(unit) })
    }
}
