//! Supply over land (12).

use geography::{Hex, PerHex};
use itertools::Itertools;

use crate::{
    Arm, Cause, Event, Landmass,
    Nation::{self, Britain, Finland, Germany, Italy, Turkey, UnitedStates, Ussr},
    Outcome, Place, Post, Routine, Site, Situation, Step, UnitId,
    air::{factors, losses::AirLosses},
    politics::limits::Passport,
};

/// 12.33: an HQ lost out of supply is away for this many turns.
const HQ_ABSENCE: u16 = 4;

/// What a supply source is good for. Later ones are better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// 15.32: it keeps units alive, but repairs none.
    Subsistence,
    /// 12.28: Suez repairs at twice the price.
    DearRepair,
    Repair,
}

/// The hexes from which one nation's units can trace supply.
pub struct Supply(PerHex<bool>);

impl Supply {
    pub fn of(now: &Situation, nation: Nation) -> Self {
        Self::graded(now, nation, Grade::Subsistence)
    }

    /// 12.1: floods outward from the sources of at least this grade.
    pub fn graded(now: &Situation, nation: Nation, grade: Grade) -> Self {
        let passport = Passport::new(now, nation);
        let is_open = |hex| {
            let troops = now.troops(hex);
            !troops.meets(passport.enemies)
                && (troops.meets(passport.friends) || !now.zones(hex).meets(passport.enemies))
                && now.in_play(hex)
                && passport.is_belligerent(hex)
        };
        let sites = now.map.sites().iter().filter(|site| site.country.is_some());
        let sources = sites.filter(|site| source(now, &passport, site) >= Some(grade)).map(|site| site.id);
        let working = sources.filter(|&hex| now.is_held_by(passport.friends, hex) || now.map.is_us_box(hex));
        // A hex at the end of a line need not be open itself: aircraft in an enemy zone can still be reached.
        let (open, shut): (Vec<Hex>, Vec<Hex>) = working.partition(|&hex| is_open(hex));
        let mut reached = now.map.grid.flood(open, |from, to| now.map.joined_by_land(from, to) && is_open(from));
        shut.into_iter().for_each(|source| reached.set(source, true));
        Self(reached)
    }

    pub fn traces_from(&self, hex: Hex) -> bool {
        self.0.get(hex)
    }

    /// 12.6: a fortress feeds its own hex.
    pub fn feeds(&self, now: &Situation, hex: Hex) -> bool {
        self.traces_from(hex) || now.is_fortress(hex)
    }

    /// 12.26: a PARA carries its own supply on the turn of a drop.
    pub fn feeds_unit(&self, now: &Situation, unit: UnitId) -> bool {
        now.unit(unit).dropped || self.feeds(now, now.hex_of(unit))
    }
}

/// 12.2: what a hex offers a nation as a source.
fn source(now: &Situation, passport: &Passport, site: &Site) -> Option<Grade> {
    let (nation, hex) = (passport.nation, site.id);
    if now.map.is_us_box(hex) {
        return matches!(nation, Britain | UnitedStates).then_some(Grade::Repair);
    }
    if site.city.is_none() && !now.map.grid.is_edge(hex) {
        return None;
    }
    let country = now.map.country(hex)?;
    let is = |city: &str| site.city.as_deref() == Some(city);
    let home_source = match nation {
        Ussr => now.map.grid.is_edge(hex),
        Finland => hex.row == 1,
        Turkey => site.city.is_some(),
        _ => false,
    };
    if now.map.is_home(nation, hex) && (site.capital || site.objective || home_source) {
        Some(Grade::Repair)
    } else if is("Suez") && matches!(nation, Britain | UnitedStates) {
        Some(Grade::DearRepair)
    } else if site.capital && country.colony && country.owner == Some(nation) {
        let cannot_repair = site.landmass == Some(Landmass::Africa) || country.name == "Malta";
        Some(if cannot_repair { Grade::Subsistence } else { Grade::Repair })
    } else {
        let allied_capital = site.capital && passport.friends.iter().any(|ally| now.map.is_home(ally, hex));
        let tripoli = is("Tripoli") && country.name == "Libya" && matches!(nation, Germany | Italy);
        (allied_capital || tripoli).then_some(Grade::Subsistence)
    }
}

/// Those of these units that cannot trace supply.
pub fn cut_off(now: &Situation, units: impl IntoIterator<Item = UnitId>) -> Vec<UnitId> {
    let by_nation =
        units.into_iter().sorted_by_key(|&unit| now.unit(unit).nation).chunk_by(|&unit| now.unit(unit).nation);
    let unfed = by_nation.into_iter().flat_map(|(nation, units)| {
        let supply = Supply::of(now, nation);
        units.filter(move |&unit| !supply.feeds_unit(now, unit))
    });
    unfed.collect()
}

/// 9.31, 12.33: flips a unit, or eliminates it if it has no weaker side.
pub fn reduce(now: &Situation, unit: UnitId, supplied: bool, cause: Cause) -> Event {
    if now.unit(unit).can_be_reduced() {
        Event::Flipped { unit, reduced: true, cause }
    } else {
        eliminate(now, unit, supplied, cause)
    }
}

/// 12.33: only a supplied unit goes back to the force pool.
pub fn eliminate(now: &Situation, unit: UnitId, supplied: bool, cause: Cause) -> Event {
    let place = match now.unit(unit).arm() {
        _ if supplied => Place::Pool,
        Arm::Hq => Place::PoolFrom(now.turn.plus(HQ_ABSENCE)),
        _ => Place::Lost,
    };
    Event::Placed { unit, place, cause }
}

/// 3.81, 12.32: everything is judged before anything is removed.
pub fn check(now: &Situation) -> Outcome {
    let starving = cut_off(now, now.fielded().map(|(unit, ..)| unit));
    let mut outcome = Outcome::all(starving.into_iter().map(|unit| reduce(now, unit, false, Cause::Isolation)));
    let bases = now.air.iter().filter_map(|squadron| Some((squadron.nation(), squadron.post.base()?)));
    for (nation, bases) in &bases.sorted().dedup().chunk_by(|&(nation, _)| nation) {
        let supply = Supply::of(now, nation);
        for (_, base) in bases.filter(|&(_, base)| !supply.feeds(now, base)) {
            let hits = factors(now.air.based(base).filter(|squadron| squadron.nation() == nation)).div_ceil(2);
            let posts = vec![Post::Spent(base), Post::Ready(base)];
            let losses = AirLosses { nations: nation.into(), posts, hits, ..AirLosses::over(base, Cause::Isolation) };
            outcome = outcome.then(Step::Run(Routine::AirLosses(losses)));
        }
    }
    outcome
}
