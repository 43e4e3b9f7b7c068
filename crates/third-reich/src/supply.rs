//! Supply, over land and sea (12).

use std::cell::OnceCell;

use geography::{Hex, PerHex};
use itertools::Itertools;

use crate::{
    Arm, Cause, Event, Landmass,
    Nation::{self, Britain, Finland, Germany, Italy, Turkey, UnitedStates, Ussr},
    Nations, Outcome, Place, Port, Post, Routine, Ship, Site, Situation, Squadron, Step, Theatre, UnitId,
    air::{factors, losses::AirLosses},
    economy::building::is_irreplaceable,
    pacific::{bushido, china},
    politics::limits::Passport,
    sea::atlantic_boxes,
    sea::{Navigator, Waters, Zones},
    variants::{
        cannibalism,
        supply_paths::{self, Tolls},
    },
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
pub struct Supply<'a> {
    now: &'a Situation<'a>,
    passport: Passport<'a>,
    sources: Vec<Hex>,
    network: OnceCell<Network>,
    /// 12.5
    in_china: OnceCell<PerHex<bool>>,
}

impl<'a> Supply<'a> {
    pub fn of(now: &'a Situation<'a>, nation: Nation) -> Self {
        Self::graded(now, nation, Grade::Subsistence)
    }

    /// From the sources of at least this grade.
    pub fn graded(now: &'a Situation<'a>, nation: Nation, grade: Grade) -> Self {
        let passport = Passport::new(now, nation);
        let held = now
            .map
            .centres()
            .filter(|site| now.is_held_by(passport.friends | sponsor(nation), site.id) || now.map.is_depot(site.id));
        let sources = held.filter(|site| source(now, &passport, site) >= Some(grade)).map(|site| site.id).collect();
        Self { now, passport, sources, network: OnceCell::new(), in_china: OnceCell::new() }
    }

    /// 12.1. Most hexes have a straight road to a source, so the whole network is worked out only if one has not.
    pub fn traces_from(&self, hex: Hex) -> bool {
        let (now, nation) = (self.now, self.passport.nation);
        if hex.is_annexed() && (nation == Nation::Japan || nation.is_chinese()) && china::contains(now, hex) {
            // 12.24
            let survey = || bushido::supply_in_china(now, self, self.network().1);
            return nation.is_chinese() || self.in_china.get_or_init(survey).get(hex);
        }
        now.map.is_depot(hex) && self.sources.contains(&hex) || self.traces_by_any_road(hex)
    }

    /// The same without the rules for China.
    pub fn traces_by_any_road(&self, hex: Hex) -> bool {
        self.network.get().is_none() && !supply_paths::apply(self.now) && self.has_a_straight_road(hex)
            || self.network().0.get(hex)
    }

    fn network(&self) -> &Network {
        self.network.get_or_init(|| Network::new(self.now, &self.passport, self.sources.clone()))
    }

    pub fn sources(&self) -> &[Hex] {
        &self.sources
    }

    /// 12.1: whether a supply path may go on from a hex.
    pub fn passes_through(&self, hex: Hex) -> bool {
        is_open(self.now, &self.passport, hex)
    }

    fn has_a_straight_road(&self, hex: Hex) -> bool {
        let Some(&source) = self.sources.iter().min_by_key(|source| source.distance(hex)) else { return false };
        let step = |&from: &Hex| {
            let mut nearer = self.now.map.by_land(from).filter(|next| next.distance(source) < from.distance(source));
            nearer.find(|&next| is_open(self.now, &self.passport, next))
        };
        std::iter::successors(Some(hex), step).any(|reached| reached == source)
    }

    /// 12.6: a fortress feeds its own hex.
    pub fn feeds(&self, now: &Situation, hex: Hex) -> bool {
        self.traces_from(hex) || now.is_fortress(hex)
    }

    /// 12.26, 12.29: a unit carries its own supply on the turn of a drop or of a voyage.
    pub fn feeds_unit(&self, now: &Situation, unit: UnitId) -> bool {
        now.unit(unit).dropped
            || now.sailing.shipped.contains(&unit)
            || now.variants.airlifted.contains(&unit)
            || self.feeds(now, now.hex_of(unit))
    }
}

/// Every hex that supply reaches, and every sea zone.
struct Network(PerHex<bool>, Zones, Option<Tolls>);

impl Network {
    fn new(now: &Situation, passport: &Passport, sources: Vec<Hex>) -> Self {
        let mut network = Self(PerHex::new(now.map.grid), Zones::NONE, Tolls::new(now));
        network.spread(now, passport, sources);
        if now.scenario.whole_war {
            network.cross_the_seas(now, passport);
        }
        network
    }

    /// A hex at the end of a line need not be open itself: aircraft in an enemy zone can still be reached.
    fn spread(&mut self, now: &Situation, passport: &Passport, mut frontier: Vec<Hex>) {
        if let Some(tolls) = &mut self.2 {
            let reached = tolls.spread(now, passport, frontier, |hex| is_open(now, passport, hex));
            return reached.into_iter().for_each(|hex| self.0.set(hex, true));
        }
        frontier.iter().for_each(|&hex| self.0.set(hex, true));
        while let Some(hex) = frontier.pop() {
            if is_open(now, passport, hex) {
                for next in now.map.by_land(hex) {
                    if !self.0.get(next) {
                        self.0.set(next, true);
                        frontier.push(next);
                    }
                }
            }
        }
    }

    /// 12.35, 12.8: a path that has come far over land starts afresh where supply is landed.
    fn has_use_for_ships(&self, port: Hex) -> bool {
        !self.2.as_ref().map_or(self.0.get(port), |tolls| tolls.is_free(port))
    }

    /// 12.4: from each port in supply to every other that open water joins it to, and on by land, any number of times.
    fn cross_the_seas(&mut self, now: &Situation, passport: &Passport) {
        let navigator = Navigator::new(now, passport.nation);
        let ports = navigator.ports().filter(|&port| !now.map.is_depot(port));
        let ports = ports.map(|port| (port, navigator.outlets(port))).collect_vec();
        let usable = navigator.zones(|waters| waters != Waters::Hostile);
        // 12.22: the west edge is a source, where the zone is under friendly control.
        let is_western = matches!(sponsor(passport.nation), Britain | UnitedStates);
        let edge = now.map.seas.west_edge().iter().filter(|_| is_western && now.map.us_box.is_some());
        let mut zones: Zones = edge.filter(|&zone| navigator.waters(zone).has_friend()).collect();
        // With the Pacific, the off-map boxes are sources in its place.
        for depot in now.map.depots().filter(|&depot| now.map.has(Theatre::Pacific) && self.0.get(depot)) {
            zones = zones | served_by(now, depot);
        }
        while passport.nation == Nation::Japan || ports.iter().any(|&(port, _)| self.has_use_for_ships(port)) {
            let loading = ports.iter().filter(|&&(port, _)| self.0.get(port) && is_open(now, passport, port));
            zones = navigator.reach(loading.fold(zones, |zones, &(_, more)| zones | more), Ship::Surf, u8::MAX, usable);
            self.1 = zones;
            let served = ports.iter().filter(|&&(port, outlets)| outlets.meets(zones) && self.has_use_for_ships(port));
            match served.map(|&(port, _)| port).collect_vec() {
                served if served.is_empty() => break,
                served => self.spread(now, passport, served),
            }
        }
    }
}

/// 12.22: the zones in which an off-map box is a source.
pub fn served_by(now: &Situation, depot: Hex) -> Zones {
    let faced = now.map.seas.zones(depot);
    if faced.meets(atlantic_boxes()) { faced & atlantic_boxes() } else { faced }
}

/// 12.1: whether a supply path may go on from a hex.
fn is_open(now: &Situation, passport: &Passport, hex: Hex) -> bool {
    let troops = now.troops(hex);
    !troops.meets(passport.enemies)
        && (troops.meets(passport.friends) || !now.is_in_zone_of(passport.enemies, hex))
        && now.in_play(hex)
        && passport.is_belligerent(hex)
}

/// 12.24: outside China, each faction draws on its patron. 28.12: so does West Germany.
fn sponsor(nation: Nation) -> Nation {
    china::patron(nation).unwrap_or(if nation == Nation::WestGermany { UnitedStates } else { nation })
}

/// 12.2: what a hex offers a nation as a source.
fn source(now: &Situation, passport: &Passport, site: &Site) -> Option<Grade> {
    let (nation, hex) = (sponsor(passport.nation), site.id);
    if now.map.is_depot(hex) {
        return matches!(nation, Britain | UnitedStates).then_some(Grade::Repair);
    }
    let country = now.map.country(hex)?;
    let is = |city: &str| site.city.as_deref() == Some(city);
    let home_source = match nation {
        Ussr => now.map.grid.is_edge(hex) || hex.is_annexed() && site.city.is_some(),

        Finland => hex.row == 1,
        Turkey => site.city.is_some(),
        _ => false,
    };
    let is_home = now.map.is_home(nation, hex);
    // 12.22
    let is_imperial =
        site.objective && country.name == "India" || site.port > Some(Port::Minor) && country.name == "Australia";
    if is_imperial && matches!(nation, Britain | UnitedStates) {
        Some(Grade::Repair)
    } else if is_home && nation == Britain && now.britain_fell().is_some() {
        // 18.41
        None
    } else if is_home && !country.colony && (site.objective || home_source || now.map.is_capital_of(nation.into(), hex))
    {
        Some(Grade::Repair)
    } else if is("Suez") && matches!(nation, Britain | UnitedStates) {
        Some(Grade::DearRepair)
    } else if site.capital && now.is_colony_of(nation, country) {
        let cannot_repair = site.landmass == Some(Landmass::Africa) || country.name == "Malta";
        Some(if cannot_repair { Grade::Subsistence } else { Grade::Repair })
    } else {
        let allied_capital = now.map.is_capital_of(passport.friends, hex);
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

/// 12.33, 15.42: only a supplied unit goes back to the force pool.
pub fn eliminate(now: &Situation, unit: UnitId, supplied: bool, cause: Cause) -> Event {
    let place = match now.unit(unit).arm() {
        _ if is_irreplaceable(now, now.unit(unit)) => Place::Lost,
        _ if supplied => Place::Pool,
        Arm::Hq => Place::PoolFrom(now.turn.plus(HQ_ABSENCE)),
        _ => Place::Lost,
    };
    Event::Placed { unit, place, cause }
}

/// 3.81, 12.32: everything is judged before anything is removed.
pub fn check(now: &Situation) -> Outcome {
    let bases = now.air.iter().filter_map(|squadron| Some((squadron.nation(), squadron.post.base()?)));
    let bases = bases.sorted().dedup().collect_vec();
    let fielded = now.fielded().map(|(_, unit, _)| unit.nation);
    let mut outcome = Outcome::default();
    for nation in fielded.chain(bases.iter().map(|&(nation, _)| nation)).collect::<Nations>().iter() {
        let supply = Supply::of(now, nation);
        let starving = now.fielded().filter(|&(id, unit, _)| unit.nation == nation && !supply.feeds_unit(now, id));
        let grounded = bases.iter().filter(|&&(owner, base)| owner == nation && !supply.feeds(now, base));
        let mut starving = starving.map(|(unit, ..)| unit).collect();
        let pairs = cannibalism::set_aside(now, nation, &mut starving);
        let losses = starve(now, nation, starving).then_all(pairs);
        outcome = outcome.with(losses).then_all(grounded.map(|&(_, base)| waste(now, nation, base)));
    }
    outcome
}

/// 12.32, 12.34
pub fn starve(now: &Situation, nation: Nation, units: Vec<UnitId>) -> Outcome {
    match nation {
        Nation::Japan => bushido::test(units),
        _ => Outcome::all(units.into_iter().map(|unit| reduce(now, unit, false, Cause::Isolation))),
    }
}

/// 12.32: half of a nation's aircraft at an unsupplied base, those that came by sea this turn aside.
fn waste(now: &Situation, nation: Nation, base: Hex) -> Step {
    let is_here = |squadron: &Squadron| squadron.nation() == nation && squadron.post.base() == Some(base);
    let shipped = factors(now.sailing.shipped_air.iter().copied().filter(is_here));
    let hits = factors(now.air.based(base).filter(is_here)).saturating_sub(shipped).div_ceil(2);
    let posts = vec![Post::Spent(base), Post::Ready(base)];
    Routine::AirLosses(AirLosses { nations: nation.into(), posts, hits, ..AirLosses::over(base, Cause::Isolation) })
        .into()
}
