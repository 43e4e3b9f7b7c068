//! Where new ground units, aircraft and markers are placed (15.2, 18.43, 20.3, 20.4).

use engine::{Refusal, ensure};
use geography::Hex;

use super::Allowance;
use crate::{
    Aircraft,
    Nation::{self, Britain, FreeFrance, Germany, Italy, UnitedStates},
    Nations, Origin, Place, Situation, Squadron, Theatre, Unit, UnitId,
    air::bases,
    land::stacking,
    map::OffMap,
    markers::{annexations, atomic_bomb},
    pacific::australia,
    politics::caretaker,
    sea::ports,
    supply::Supply,
};

/// Where one nation may place what it builds.
pub struct Yard<'a> {
    now: &'a Situation<'a>,
    nation: Nation,
    friends: Nations,
    supply: Supply<'a>,
}

impl<'a> Yard<'a> {
    pub fn new(now: &'a Situation<'a>, nation: Nation) -> Self {
        Self { now, nation, friends: now.friends(nation), supply: Supply::of(now, nation) }
    }

    /// The hexes that pass one of the checks below.
    pub fn sites(&self, check: impl Fn(Hex) -> Result<(), Refusal>) -> Vec<Hex> {
        let now = self.now;
        let is_near = |&hex: &Hex| now.is_held_by(self.friends, hex) || now.map.off_map(hex).is_some();
        now.map.grid.hexes().filter(is_near).filter(|&hex| check(hex).is_ok()).collect()
    }

    pub fn check_unit(&self, unit: UnitId, hex: Hex) -> Result<(), Refusal> {
        self.admit_unit(unit, hex).map(drop)
    }

    /// Checks a ground unit's hex, and says what placing it there uses up.
    pub fn admit_unit(&self, unit: UnitId, hex: Hex) -> Result<Option<Allowance>, Refusal> {
        let allowance = self.recruit(self.now.unit(unit), hex)?;
        if !self.now.map.is_depot(hex) {
            self.check_supply(hex, "15.22")?;
            stacking::check_room(self.now, &[unit], hex)?;
            caretaker::check_recruit(self.now, self.nation, hex)?;
        }
        Ok(allowance)
    }

    fn recruit(&self, unit: &Unit, hex: Hex) -> Result<Option<Allowance>, Refusal> {
        let (now, site) = (self.now, self.now.map.site(hex));
        let is_city_in = |land: Nation| site.city.is_some() && now.map.is_home(land, hex);
        match (unit.origin, self.nation) {
            (Some(Origin::Salo), _) => {
                let is_right = is_city_in(Italy) && now.controller(hex) == Some(Germany);
                ensure!(is_right, "20.3", "Fascist units are raised in Italian cities that Germany controls");
            }
            (Some(Origin::Ina), _) => {
                ensure!(
                    crate::variants::ina::is_depot(now, hex),
                    "28.5",
                    "The INA is raised in Singapore or an Indian city"
                );
                self.check_own(hex, "28.5")?;
            }
            (Some(Origin::CoBelligerent), _) => {
                let is_right = is_city_in(Italy) && now.is_held_by(Nations::from(Britain) | UnitedStates, hex);
                ensure!(is_right, "20.4", "This unit is raised in an Italian city under British or American control");
            }
            (Some(origin @ (Origin::Anzac | Origin::India | Origin::Philippines)), _)
                if now.map.has(Theatre::Pacific) =>
            {
                let lands: &[&str] = match origin {
                    Origin::Anzac => &["Australia"],
                    Origin::India => &["India"],
                    _ => &["Philippines", "Mindanao"],
                };
                let is_right = site.city.is_some() && lands.iter().any(|land| site.lies_in(land));
                ensure!(is_right, "15.28", "That unit is raised in a city of {}", lands.join(" or "));
                self.check_own(hex, "15.28")?;
            }
            (Some(Origin::SouthAfrica | Origin::Anzac | Origin::India), _) => self.check_suez(unit, hex)?,
            (Some(Origin::Canada), _) if now.map.has(Theatre::Pacific) => {
                ensure!(
                    now.map.off_map(hex) == Some(OffMap::EastCoast),
                    "7.43",
                    "New Canadian units go in the US East Coast box"
                );
            }
            (_, Britain) if !now.map.has(Theatre::Europe) => {
                ensure!(
                    now.map.off_map(hex) == Some(OffMap::Britain),
                    "15.27",
                    "New British units go in the Britain box"
                );
            }
            (_, faction) if faction.is_chinese() => {
                let is_right = site.capital && self.is_home(hex) && now.controller(hex) == Some(faction);
                ensure!(is_right, "15.28", "New Chinese units go in provincial capitals that their faction controls");
            }
            (Some(Origin::Canada), _) | (_, UnitedStates) if now.scenario.whole_war => {
                ensure!(now.map.is_us_box(hex), "15.26", "New American and Canadian units go in a US box");
            }
            (_, FreeFrance) => {
                let is_right = is_city_in(FreeFrance) && now.is_held_by(self.friends, hex);
                ensure!(
                    is_right,
                    "15.72",
                    "Free French units are raised in friendly cities of Britain or the French empire"
                );
            }
            _ if site.city.is_some() && self.is_overseas(hex) && self.is_in_exile() => {
                let (allowance, rule) =
                    (Allowance::Colony(self.nation), if self.has_fallen() { "18.43" } else { "15.21" });
                let is_own = now.map.country(hex).is_some_and(|colony| now.is_colony_of(self.nation, colony));
                ensure!(
                    is_own && self.is_own(hex),
                    rule,
                    "That is not a city that {} holds in a colony of its own",
                    self.nation
                );
                ensure!(!now.industry.used.contains(&allowance), rule, "The colonies raise one ground unit a turn");
                return Ok(Some(allowance));
            }
            _ => {
                ensure!(!self.has_fallen(), "18.43", "A surrendered Britain raises its ground units in the colonies");
                ensure!(
                    site.city.is_some() && self.is_home(hex),
                    "15.21",
                    "New ground units go in the cities of their own country"
                );
                self.check_own(hex, "15.22")?;
            }
        }
        Ok(None)
    }

    /// 15.24: with Suez lost, the unit is a turn late and lands in the British Isles.
    fn check_suez(&self, unit: &Unit, hex: Hex) -> Result<(), Refusal> {
        let (now, suez) = (self.now, self.now.map.city("Suez"));
        if suez.is_some_and(|suez| now.is_held_by(self.friends, suez)) {
            ensure!(suez == Some(hex), "15.24", "South African, ANZAC and Indian units arrive at Suez");
            return Ok(());
        }
        let site = now.map.site(hex);
        let is_right = site.port.is_some() && (site.lies_in("Britain") || site.lies_in("Ireland")) && self.is_own(hex);
        let is_due = matches!(unit.place, Place::Arrives(_));
        ensure!(
            is_right && is_due,
            "15.24",
            "With Suez lost, the unit arrives a turn late at a port in the British Isles"
        );
        Ok(())
    }

    pub fn check_air(&self, squadron: Squadron, hex: Hex) -> Result<(), Refusal> {
        self.admit_air(squadron, hex).map(drop)
    }

    /// 15.23, 15.26, 18.43
    pub fn admit_air(&self, squadron: Squadron, hex: Hex) -> Result<Option<Allowance>, Refusal> {
        let now = self.now;
        if self.nation == Britain && now.map.site(hex).lies_in("Australia") {
            let is_one = (squadron.aircraft(), squadron.factors) == (Aircraft::Tac, 1);
            let is_right =
                is_one && now.map.site(hex).city.is_some() && !now.industry.used.contains(&Allowance::Australia);
            ensure!(is_right, "15.28", "The cities of Australia build one TAC factor a turn");
            self.check_held(hex, "15.28")?;
            return bases::check_landing(now, &[(squadron.wing, 1)], None, hex).map(|()| Some(Allowance::Australia));
        }
        if self.has_fallen() {
            let is_halifax = matches!(now.map.off_map(hex), Some(OffMap::UnitedStates | OffMap::Halifax));
            let is_right = is_halifax && squadron.factors == 1 && !now.industry.used.contains(&Allowance::Halifax);
            ensure!(is_right, "18.43", "A surrendered Britain builds one air factor a turn, at Halifax");
            return Ok(Some(Allowance::Halifax));
        }
        ensure!(self.is_home(hex), "15.23", "New aircraft go to bases in their own country");
        self.check_held(hex, "15.23")?;
        bases::check_landing(now, &[(squadron.wing, squadron.factors)], None, hex).map(|()| None)
    }

    /// 11.11, 15.29
    pub fn check_airbase(&self, hex: Hex) -> Result<(), Refusal> {
        if !australia::is_foothold(self.now, self.friends, hex) {
            self.check_held(hex, "15.29")?;
        }
        ensure!(!self.now.map.is_depot(hex), "7.4", "That box takes no marker");
        ensure!(!self.now.airbases.contains_key(&hex), "11.11", "A hex takes only one airbase marker");
        Ok(())
    }

    /// 10.28, 15.29
    pub fn check_beachhead(&self, hex: Hex) -> Result<(), Refusal> {
        let is_bare_beach = self.now.map.site(hex).beach && ports::kind(self.now, hex).is_none();
        ensure!(is_bare_beach, "15.29", "A beachhead is built on a beach that has no port or beachhead");
        self.check_held(hex, "15.29")
    }

    /// 13.62
    pub fn check_fortress(&self, hex: Hex) -> Result<(), Refusal> {
        let (now, nation) = (self.now, self.nation);
        ensure!(self.is_own(hex) && !now.map.is_depot(hex), "13.62", "A fortress goes in a hex that {nation} controls");
        let forces =
            |near| now.navy.in_port(near).fold(now.troops(near) | now.aircraft(near), |all, it| all | it.nation);
        let enemy_near = hex.neighbours().into_iter().any(|next| forces(next).meets(now.enemies(nation)));
        ensure!(!enemy_near, "13.62", "A fortress cannot be built next to the enemy");
        ensure!(!now.is_fortress(hex), "13.62", "There is a fortress there already");
        Ok(())
    }

    fn has_fallen(&self) -> bool {
        self.nation == Britain && self.now.britain_fell().is_some()
    }

    /// 15.21: the enemy holds every city at home.
    fn is_in_exile(&self) -> bool {
        let (now, enemies) = (self.now, self.now.enemies(self.nation));
        let mut cities = now.map.sites().iter().filter(|site| site.city.is_some() && self.is_home(site.id)).peekable();
        self.has_fallen() || cities.peek().is_some() && cities.all(|city| now.is_held_by(enemies, city.id))
    }

    fn is_home(&self, hex: Hex) -> bool {
        self.now.counts_as_home(self.nation, hex) || annexations::is_home_soil(self.now, self.nation, hex)
    }

    fn is_overseas(&self, hex: Hex) -> bool {
        self.now.map.country(hex).is_some_and(|land| land.colony) && !self.is_home(hex)
    }

    fn is_own(&self, hex: Hex) -> bool {
        let now = self.now;
        let holds = |holder| holder == self.nation || self.is_home(hex) && now.leader(self.nation) == Some(holder);
        now.controller(hex).is_some_and(holds) && now.in_play(hex) && now.map.site(hex).terrain.is_passable()
    }

    fn check_own(&self, hex: Hex, rule: &'static str) -> Result<(), Refusal> {
        ensure!(self.is_own(hex), rule, "{} does not control {}", self.nation, self.now.map.name(hex));
        Ok(())
    }

    fn check_supply(&self, hex: Hex, rule: &'static str) -> Result<(), Refusal> {
        atomic_bomb::check_open(self.now, hex)?;
        ensure!(self.supply.feeds(self.now, hex), rule, "{} cannot trace supply", self.now.map.name(hex));
        Ok(())
    }

    fn check_held(&self, hex: Hex, rule: &'static str) -> Result<(), Refusal> {
        self.check_own(hex, rule).and_then(|()| self.check_supply(hex, rule))
    }
}
