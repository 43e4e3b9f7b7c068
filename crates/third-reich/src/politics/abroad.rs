//! How far a minor's units may go abroad, and how many (26.1).

use engine::{Refusal, ensure};
use geography::Hex;

use super::{limits::Passport, nations::vichy};
use crate::{
    Nation::{self, FreeFrance, Ussr, Vichy},
    Place,
    air::{FACTORS_PER_COUNTER, factors},
    pacific::china,
};

impl Passport<'_> {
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

    pub(super) fn is_at_home(&self, hex: Hex) -> bool {
        self.land(hex) == Some(self.nation.name())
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

    /// The country that a hex counts as. 17.13: land that a minor has been given is part of that minor. So are the
    /// pact's provinces part of the USSR, but any other conquest keeps its name.
    fn land(&self, hex: Hex) -> Option<&str> {
        let (now, country, province) = (self.now, self.now.map.country(hex)?, self.now.province(hex));
        let annexes = |holder: Nation| match holder {
            Ussr => province.is_some_and(|it| !it.latent),
            _ => !now.map.is_home(holder, hex) && now.counts_as_home(holder, hex),
        };
        let title = province.unwrap_or(country);
        let annexer = now.conquests.get(&title.name).copied().filter(|&holder| annexes(holder));
        let owner = annexer.or(now.map.is_home(self.nation, hex).then_some(self.nation));
        Some(owner.map_or(&country.name, |owner| owner.name()))
    }

    pub(crate) fn minor_may_enter(&self, hex: Hex) -> bool {
        let (now, land) = (self.now, self.land(hex).unwrap_or_default());
        if self.nation.is_chinese() {
            return china::may_enter(now, self.nation, now.map.country(hex).map_or(land, |it| &it.name));
        }
        // 26.1 confines the Dutch of the Indies only while they are at peace.
        let is_free =
            self.nation == Nation::DutchIndies && (now.map.is_home(self.nation, hex) || !self.enemies.is_empty());
        if land == self.nation.name() || matches!(self.nation, FreeFrance | Nation::WestGermany) || is_free {
            return true;
        }
        let Some(abroad) = self.abroad else { return self.is_at_the_front(hex) };
        let on_leash = |leash| now.map.grid.within(hex, leash).any(|near| now.map.is_home(self.nation, near));
        let is_listed = abroad.countries.iter().any(|country| country == land) || self.is_warring_rival(land);
        // The rule has no list for Vichy. The one in the charts only names France and its empire.
        let is_vichy_at_war = self.nation == Vichy && !vichy::is_idle(now, Vichy);
        is_listed && abroad.leash.is_none_or(on_leash) || is_vichy_at_war && self.is_at_the_front(hex)
    }

    /// What is open to a minor without a list: an enemy major's hexes, and so those that it has captured, which pass
    /// to its major ally.
    fn is_at_the_front(&self, hex: Hex) -> bool {
        let now = self.now;
        let captured = now.control.get(&hex).is_some_and(|&by| by == now.leader(self.nation).unwrap_or(self.nation));
        captured || now.controller(hex).is_some_and(|by| by.is_major() && self.enemies.contains(by))
    }
}
