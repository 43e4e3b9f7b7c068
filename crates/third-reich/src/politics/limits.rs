//! Where a nation's units may go (5.1, 8.2, 11.23, 26.1).

use engine::{Refusal, ensure};
use geography::Hex;

use super::{Fact, Ties, nations::vichy};
use crate::{
    Nation::{self, Britain, France, FreeFrance, Germany, Poland, Ussr, Vichy},
    Nations, Origin, Place, Situation, Terrain, UnitId,
    air::{FACTORS_PER_COUNTER, factors},
    charts::Abroad,
    land::capture,
};

/// 18.33: where the South African unit may go, until the Spring of that year.
const NEAR_AFRICA: [&str; 9] =
    ["Egypt", "Libya", "Morocco", "Tunisia", "Algeria", "Palestine", "Trans-Jordan", "Syria", "Spanish Morocco"];
const SOUTH_AFRICANS_GO_ANYWHERE: u16 = 1943;

/// Why a hex is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    Impassable,
    OutOfPlay,
    UsBox,
    Neutral,
    Friendly,
    Strangers,
    SovietSoil,
    Distrust,
    MinorLimit,
    Fallout,
    EnemyTroops,
    Origin(Origin),
}

/// One nation's right of way, worked out once for a whole search.
pub struct Passport<'a> {
    now: &'a Situation<'a>,
    pub nation: Nation,
    pub friends: Nations,
    /// Its friends and its clients.
    pub hosts: Nations,
    pub enemies: Nations,
    ties: Ties,
    abroad: Option<&'a Abroad>,
    /// 5.21: the ally whose land is closed until the two have an enemy in common.
    distrusted: Nations,
    origin: Option<Origin>,
}

impl<'a> Passport<'a> {
    pub fn new(now: &'a Situation<'a>, nation: Nation) -> Self {
        let abroad = now.charts.of(nation).abroad.as_ref();
        let (ties, enemies) = (now.ties(nation), now.enemies(nation));
        let (friends, hosts) = (ties.friends, ties.friends | ties.clients);
        let partner = match nation {
            Britain => Some(France),
            France => Some(Britain),
            _ => None,
        };
        let distrusted = partner.filter(|&ally| friends.contains(ally) && !now.enemies(ally).meets(enemies));
        Self {
            now,
            nation,
            friends,
            hosts,
            enemies,
            ties,
            abroad,
            distrusted: distrusted.into_iter().collect(),
            origin: None,
        }
    }

    /// The same for one ground unit, which may have limits of its own.
    pub fn of_unit(now: &'a Situation<'a>, unit: UnitId) -> Self {
        Self { origin: now.unit(unit).origin, ..Self::new(now, now.unit(unit).nation) }
    }

    /// 18.33, 20.3, 20.4
    pub fn bar_by_origin(&self, hex: Hex) -> Option<Bar> {
        let lands: &[&str] = match self.origin? {
            Origin::SouthAfrica if self.now.turn.year < SOUTH_AFRICANS_GO_ANYWHERE => &NEAR_AFRICA,
            Origin::Salo => &["Italy"],
            Origin::CoBelligerent => &["Italy", "Germany"],
            _ => return None,
        };
        self.origin.filter(|_| !lands.iter().any(|land| self.now.map.site(hex).lies_in(land))).map(Bar::Origin)
    }

    /// What keeps aircraft out of a hex.
    pub fn bar_in_the_air(&self, hex: Hex) -> Option<Bar> {
        let now = self.now;
        if !now.in_play(hex) {
            Some(Bar::OutOfPlay)
        } else if now.map.is_us_box(hex) {
            Some(Bar::UsBox)
        } else if now.map.site(hex).terrain.is_water() {
            None
        } else if !self.is_belligerent(hex) {
            Some(Bar::Neutral)
        } else if self.nation != Ussr && self.friends.contains(Ussr) && now.map.is_home(Ussr, hex) {
            Some(Bar::SovietSoil)
        } else if !self.distrusted.is_empty() && now.is_held_by(self.distrusted, hex) {
            Some(Bar::Distrust)
        } else {
            (!self.nation.is_major() && !self.minor_may_enter(hex)).then_some(Bar::MinorLimit)
        }
    }

    /// What keeps ground units out of a hex, enemy units aside.
    pub fn bar_on_land(&self, hex: Hex) -> Option<Bar> {
        if !self.now.map.site(hex).terrain.is_passable() {
            return Some(Bar::Impassable);
        }
        if self.now.markers.fallout.contains(&hex) {
            return Some(Bar::Fallout);
        }
        let grudging = self.ties.friendly.without(self.hosts | self.ties.leaving);
        let admits_no_army = !grudging.is_empty() && self.now.is_held_by(grudging, hex) && !self.uses_corridor(hex);
        self.bar_in_the_air(hex).or(admits_no_army.then_some(Bar::Friendly)).or_else(|| self.bar_by_origin(hex))
    }

    /// What keeps a ground unit from stepping between two hexes.
    pub fn bar_to_step(&self, from: Hex, to: Hex) -> Option<Bar> {
        if self.now.map.joined_by_land(from, to) { self.bar_to_entry(to) } else { Some(Bar::Impassable) }
    }

    pub fn bar_to_entry(&self, hex: Hex) -> Option<Bar> {
        self.bar_on_land(hex).or_else(|| match self.now.troops(hex).without(self.friends) {
            others if others.is_empty() => None,
            others if others.meets(self.enemies) => Some(Bar::EnemyTroops),
            _ => capture::is_prize(self.now, self.enemies, hex).then_some(Bar::Strangers),
        })
    }

    /// Whether flights and supply may cross the hex: its holder is an enemy or lets them pass, or it is open to all.
    pub fn is_belligerent(&self, hex: Hex) -> bool {
        let now = self.now;
        match now.controller(hex) {
            // 19.64
            Some(Vichy) if self.enemies.contains(Vichy) && now.politics.vichy_attitude.is_some() => {
                vichy::is_colony(now, hex)
            }
            Some(holder) if (self.hosts | self.enemies | self.ties.friendly).contains(holder) => true,
            Some(holder) if self.ties.leaving.contains(holder) => !holder.is_major() || !now.map.is_home(holder, hex),
            Some(holder) => now.is_fallen(holder) || self.uses_corridor(hex),
            None => now.map.country(hex).is_some_and(|country| country.free),
        }
    }

    /// Why Die for Danzig?
    pub fn uses_corridor(&self, hex: Hex) -> bool {
        let map = self.now.map;
        let touches = |prussia: bool| {
            let is_that_part = |next| map.is_home(Germany, next) && map.site(next).lies_in("East Prussia") == prussia;
            hex.neighbours().into_iter().any(is_that_part)
        };
        self.nation == Germany
            && map.is_home(Poland, hex)
            && !self.enemies.contains(Poland)
            && self.now.since(Fact::Corridor).is_some()
            && touches(true)
            && touches(false)
    }

    /// 16.34: no attack starts in a client.
    pub fn check_springboard(&self, from: Hex) -> Result<(), Refusal> {
        let (now, nation) = (self.now, self.nation);
        let is_guest = now.is_held_by(self.ties.clients | self.ties.leaving, from) && !self.may_fight_in_a_colony(from);
        ensure!(!is_guest, "16.34", "{nation} is only a guest in {}, and cannot attack from there", now.map.name(from));
        Ok(())
    }

    /// 5.46, 16.34: nor is anybody attacked in a country with which the attacker is at peace.
    pub fn check_battlefield(&self, hex: Hex) -> Result<(), Refusal> {
        let now = self.now;
        let is_fair = (now.is_held_by(self.friends, hex) || capture::is_prize(now, self.enemies, hex))
            && self.is_belligerent(hex)
            || now.map.site(hex).terrain.is_water()
            || self.may_fight_in_a_colony(hex);
        ensure!(is_fair, "5.46", "{} is at peace with the country in which {} lies", self.nation, now.map.name(hex));
        Ok(())
    }

    /// 19.64
    fn may_fight_in_a_colony(&self, hex: Hex) -> bool {
        self.nation.is_axis() && vichy::axis_leaning(self.now).is_some() && vichy::is_colony(self.now, hex)
    }

    pub fn refuse(&self, bar: Option<Bar>, hex: Hex) -> Result<(), Refusal> {
        let Some(bar) = bar else { return Ok(()) };
        let (nation, place) = (self.nation, self.now.map.name(hex));
        let (rule, reason) = match bar {
            Bar::Impassable if self.now.map.site(hex).terrain == Terrain::Qattara => {
                ("8.1", "No ground unit enters the Qattara Depression".to_owned())
            }
            Bar::Impassable => ("8.1", format!("There is no way by land into {place} from there")),
            Bar::OutOfPlay => ("3.0", format!("{place} lies outside this scenario")),
            Bar::UsBox => ("7.4", "The US box is reached only by redeploying by sea".to_owned()),
            Bar::Neutral => {
                ("5.1", format!("{place} is held by a nation that is neither an ally nor an enemy of {nation}"))
            }
            Bar::Friendly => ("16.33", format!("The holder of {place} lets flights and supply pass, but no army")),
            Bar::Strangers => ("5.46", format!("{place} holds units of a nation with which {nation} is at peace")),
            Bar::SovietSoil => ("5.25", "The USSR admits no ally's units inside its borders".to_owned()),
            Bar::Distrust => ("5.21", "Britain and France admit each other only once they share an enemy".to_owned()),
            Bar::MinorLimit => ("26.1", format!("The units of {nation} may not go as far as {place}")),
            Bar::Origin(Origin::Salo) => ("20.3", "Fascist units never leave Italy".to_owned()),
            Bar::Origin(Origin::CoBelligerent) => ("20.4", "That unit serves only in Italy and Germany".to_owned()),
            Bar::Origin(_) => {
                ("18.33", "Until 1943, South Africans serve only in North Africa and the Levant".to_owned())
            }
            Bar::Fallout => ("3.14", format!("An atomic bomb has closed {place}")),
            Bar::EnemyTroops => ("8.2", format!("Enemy ground units hold {place}")),
        };
        Err(Refusal::new(rule, reason))
    }

    /// 26.1: checks the quota abroad for ground units about to go from these hexes to another.
    pub fn check_quota(&self, starts: impl Iterator<Item = Hex>, to: Hex) -> Result<(), Refusal> {
        let abroad = |hex| u32::from(self.counts_as_abroad(hex));
        let (before, after) = starts.fold((0, 0), |(before, after), from| (before + abroad(from), after + abroad(to)));
        self.check_abroad(before, after)
    }

    /// 26.1: the same for air factors. Those already in flight have no `from`.
    pub fn check_air_quota(&self, moving: u32, from: Option<Hex>, to: Hex) -> Result<(), Refusal> {
        if self.abroad.is_none() {
            return Ok(());
        }
        let counters = |hex: Hex, change: i64| {
            let based = i64::from(self.factors_in(hex)) + change;
            u32::from(self.counts_as_abroad(hex)) * u32::try_from(based).unwrap_or(0).div_ceil(FACTORS_PER_COUNTER)
        };
        let moving = i64::from(moving);
        let freed = from.map_or(0, |from| counters(from, 0) - counters(from, -moving));
        self.check_abroad(freed, counters(to, moving) - counters(to, 0))
    }

    fn check_abroad(&self, returning: u32, leaving: u32) -> Result<(), Refusal> {
        let Some(quota) = self.quota().filter(|_| leaving > returning) else { return Ok(()) };
        let nation = self.nation;
        ensure!(
            self.units_abroad() + leaving <= quota + returning,
            "26.1",
            "{nation} may have only {quota} of its units outside its borders"
        );
        Ok(())
    }

    pub fn quota(&self) -> Option<u32> {
        let abroad = self.abroad?;
        let years = abroad.quota_falls_after.map_or(0, |year| self.now.turn.year.saturating_sub(year));
        let lost = self.now.units.iter().filter(|unit| unit.nation == self.nation && unit.place == Place::Lost);
        Some(u32::from(abroad.quota?).saturating_sub(u32::from(years) + lost.map(|_| 1).sum::<u32>()))
    }

    pub fn units_abroad(&self) -> u32 {
        let ground =
            self.now.fielded().filter(|&(_, unit, hex)| unit.nation == self.nation && self.counts_as_abroad(hex));
        let own_air = self.now.air.iter().filter(|squadron| squadron.nation() == self.nation);
        let mut bases: Vec<Hex> = own_air.filter_map(|squadron| squadron.post.base()).collect();
        bases.sort();
        bases.dedup();
        bases.retain(|&base| self.counts_as_abroad(base));
        let air = bases.into_iter().map(|base| self.factors_in(base).div_ceil(FACTORS_PER_COUNTER));
        ground.map(|_| 1).chain(air).sum()
    }

    fn factors_in(&self, hex: Hex) -> u32 {
        factors(self.now.air.based(hex).filter(|squadron| squadron.nation() == self.nation))
    }

    fn counts_as_abroad(&self, hex: Hex) -> bool {
        let is_exempt =
            |land| self.is_warring_rival(land) && self.abroad.is_some_and(|abroad| !abroad.quota_covers_rival);
        self.land(hex).is_some_and(|land| land != self.nation.name() && !is_exempt(land))
    }

    fn is_warring_rival(&self, land: &str) -> bool {
        self.abroad
            .and_then(|abroad| abroad.rival)
            .is_some_and(|rival| rival.name() == land && self.enemies.contains(rival))
    }

    /// 17.13: a ceded province counts as part of the country that holds it.
    fn land(&self, hex: Hex) -> Option<&str> {
        let now = self.now;
        if now.counts_as_home(self.nation, hex)
            && now.province(hex).is_none_or(|it| it.latent || now.holder(it) == Some(self.nation))
        {
            return Some(self.nation.name());
        }
        let ceded = now.province(hex).filter(|it| !it.latent).and_then(|province| now.conquests.get(&province.name));
        ceded.map(|holder| holder.name()).or_else(|| Some(&now.map.country(hex)?.name))
    }

    fn minor_may_enter(&self, hex: Hex) -> bool {
        let (now, land) = (self.now, self.land(hex).unwrap_or_default());
        if land == self.nation.name() || self.nation == FreeFrance {
            return true;
        }
        // 5.53: an enemy that has to play a minor keeps it at home.
        if now.power(self.nation).controller.is_some_and(|major| self.enemies.contains(major)) {
            return false;
        }
        let Some(abroad) = self.abroad else {
            // Hexes that it has captured, which pass to its major ally, stay open to it.
            let captured =
                now.control.get(&hex).is_some_and(|&by| by == now.leader(self.nation).unwrap_or(self.nation));
            return captured || now.controller(hex).is_some_and(|by| by.is_major() && self.enemies.contains(by));
        };
        let on_leash = |leash| now.map.grid.within(hex, leash).any(|near| now.map.is_home(self.nation, near));
        (abroad.countries.iter().any(|country| country == land) || self.is_warring_rival(land))
            && abroad.leash.is_none_or(on_leash)
    }
}
