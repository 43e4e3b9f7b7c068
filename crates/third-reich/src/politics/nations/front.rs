//! The war as one major sees it, in the terms that its rules of surrender use.

use geography::Hex;

use crate::{Nation, Nations, Place, Site, Situation};

pub struct Front<'a> {
    pub now: &'a Situation<'a>,
    nation: Nation,
    pub enemies: Nations,
}

impl<'a> Front<'a> {
    pub fn new(now: &'a Situation<'a>, nation: Nation) -> Self {
        Self { now, nation, enemies: now.wars(nation) }
    }

    pub fn lost(&self, city: &str) -> bool {
        self.held_by(self.enemies, city)
    }

    pub fn held_by(&self, nations: Nations, city: &str) -> bool {
        self.now.map.city(city).is_some_and(|hex| self.now.is_held_by(nations, hex))
    }

    pub fn sites(&self, land: &'a str) -> impl Iterator<Item = &'a Site> + use<'a> {
        self.now.map.sites().iter().filter(move |site| site.lies_in(land))
    }

    pub fn lost_all(&self, land: &'a str) -> bool {
        self.sites(land).all(|site| self.now.is_held_by(self.enemies, site.id))
    }

    /// The cities of its mainland, or of Britain's main island.
    pub fn cities(&self) -> impl Iterator<Item = Hex> {
        let cities = self.now.map.centres().filter(|site| site.city.is_some()).map(|site| site.id);
        cities.filter(|&hex| self.now.map.is_heartland(self.nation, hex))
    }

    pub fn cities_lost(&self) -> i32 {
        self.cities().map(|hex| i32::from(self.now.is_held_by(self.enemies, hex))).sum()
    }

    pub fn strength(&self, nations: Nations, wanted: impl Fn(Hex) -> bool) -> u32 {
        let units = self.now.fielded().filter(|&(_, unit, hex)| nations.contains(unit.nation) && wanted(hex));
        units.map(|(_, unit, _)| unit.strength()).sum()
    }

    pub fn is_in(&self, nations: Nations, wanted: impl Fn(Hex) -> bool) -> bool {
        self.now.fielded().any(|(_, unit, hex)| nations.contains(unit.nation) && wanted(hex))
    }

    /// 12.33, at full strength.
    pub fn lost_for_good(&self) -> u32 {
        let lost = self.now.units.iter().filter(|unit| unit.nation == self.nation && unit.place == Place::Lost);
        lost.map(|unit| u32::from(unit.front.strength)).sum()
    }
}
