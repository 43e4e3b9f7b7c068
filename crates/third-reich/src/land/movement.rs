//! Land movement (8) and exploitation movement (9.61).

use engine::{Refusal, ensure};
use geography::{Hex, Routes};
use itertools::Itertools;

use super::{capture, stacking};
use crate::{
    Activation, Arm, Cause, Event, Impulse, Outcome, Situation, UnitId, are_distinct,
    markers::danzig,
    politics::{caretaker, limits::Passport},
    supply::{self, Supply},
    variants::east_west,
};

/// One active unit's means of moving.
struct Marcher<'a> {
    now: &'a Situation<'a>,
    passport: Passport<'a>,
    activation: Activation,
    arm: Arm,
    exploiting: bool,
}

impl<'a> Marcher<'a> {
    fn new(now: &'a Situation<'a>, impulse: &Impulse, id: UnitId) -> Result<Self, Refusal> {
        let activation = impulse.activation(now, id)?;
        let (unit, exploiting) = (now.unit(id), impulse.exploiting);
        ensure!(unit.arm() != Arm::Garrison, "13.61", "A garrison moves only by redeployment");
        ensure!(!exploiting || matches!(unit.arm(), Arm::Armour | Arm::Cavalry), "9.61", "Only ARM and CAV exploit");
        ensure!(activation.points > 0 || !activation.moved, "8.0", "That unit has used its movement points");
        Ok(Self { now, passport: Passport::of_unit(now, id), activation, arm: unit.arm(), exploiting })
    }

    /// 8.1, 8.5
    fn cost(&self, from: Hex, to: Hex) -> u8 {
        terrain_cost(self.now, self.arm, to) + u8::from(self.now.is_in_zone_of(self.passport.enemies, from))
    }

    fn weather_bar(&self, hex: Hex) -> Option<&'static str> {
        self.now.bar_to_exploitation(self.activation.mired, hex).filter(|_| self.exploiting)
    }

    /// 8.3: a unit may always move one hex.
    fn can_afford(&self, cost: u8, first_step: bool) -> bool {
        cost <= self.activation.points || first_step && !self.activation.moved
    }

    /// The points that the unit has left after a path.
    fn walk(&self, path: &[Hex]) -> Result<u8, Refusal> {
        let mut cost: u8 = 0;
        for (&from, &to) in path.iter().tuple_windows() {
            self.passport.refuse(self.passport.bar_to_step(from, to), to)?;
            if let Some(rule) = self.weather_bar(to) {
                return Err(Refusal::new(rule, "The weather there allows no exploitation"));
            }
            cost = cost.saturating_add(self.cost(from, to));
        }
        let points = self.activation.points;
        ensure!(
            self.can_afford(cost, path.len() == 2),
            "8.0",
            "That takes {cost} movement points, and the unit has {points}"
        );
        Ok(points.saturating_sub(cost))
    }
}

/// 8.1
pub fn terrain_cost(now: &Situation, arm: Arm, hex: Hex) -> u8 {
    if arm == Arm::Armour && now.map.site(hex).terrain.is_rough() { 2 } else { 1 }
}

pub fn can_move(now: &Situation, impulse: &Impulse, unit: UnitId) -> bool {
    check_free(now, impulse, unit).is_ok()
}

pub fn check_free(now: &Situation, impulse: &Impulse, unit: UnitId) -> Result<(), Refusal> {
    Marcher::new(now, impulse, unit).map(drop)
}

pub fn march(now: &Situation, impulse: &Impulse, units: &[UnitId], path: &[Hex]) -> Result<Outcome, Refusal> {
    let &[from, .., to] = path else { return Err(Refusal::new("8.0", "A move needs a hex to go to")) };
    ensure!(!units.is_empty() && are_distinct(units), "8.0", "Name each moving unit once");
    let mut left = Vec::new();
    for &unit in units {
        let marcher = Marcher::new(now, impulse, unit)?;
        ensure!(now.hex_of(unit) == from, "8.0", "A move starts from the unit's own hex");
        left.push((unit, marcher.walk(path)?));
    }
    check_arrival(now, units, to)?;
    Ok(Outcome::of(Event::Marched { units: left, path: path.to_vec(), exploiting: impulse.exploiting })
        .with(capture::enter(now, units, &path[1..])))
}

/// Checks all that bars units from ending a move in a hex, except their number.
pub fn check_arrival(now: &Situation, units: &[UnitId], to: Hex) -> Result<(), Refusal> {
    caretaker::check_departure(now, units)?;
    check_admission(now, units, to)
}

/// The same for units that have no choice but to go.
pub fn check_admission(now: &Situation, units: &[UnitId], to: Hex) -> Result<(), Refusal> {
    stacking::check_company(now, units, to)?;
    danzig::check_halt(now, units, to)?;
    east_west::check_leaving(now, units, to)?;
    let minors = units.iter().map(|&unit| now.unit(unit).nation).filter(|nation| !nation.is_major());
    for nation in minors.sorted().dedup() {
        let starts = units.iter().filter(|&&unit| now.unit(unit).nation == nation).map(|&unit| now.hex_of(unit));
        Passport::new(now, nation).check_quota(starts, to)?;
    }
    Ok(())
}

/// Every hex that units in one hex can reach together, with the cheapest path there.
pub fn reach(now: &Situation, impulse: &Impulse, units: &[UnitId]) -> Vec<Vec<Hex>> {
    let Ok(marchers) = units.iter().map(|&unit| Marcher::new(now, impulse, unit)).collect::<Result<Vec<_>, _>>() else {
        return Vec::new();
    };
    let Some(&first) = units.first() else { return Vec::new() };
    let start = now.hex_of(first);
    // The search follows the unit that rough ground slows most; each path is then checked for all.
    let routes = Routes::search(now.map.grid, start, |from, used, to| {
        let is_open =
            |marcher: &Marcher| marcher.passport.bar_to_step(from, to).is_none() && marcher.weather_bar(to).is_none();
        let slowest = marchers.iter().max_by_key(|marcher| marcher.cost(from, to))?;
        let cost = slowest.cost(from, to);
        let affordable = marchers.iter().any(|marcher| marcher.can_afford(used + cost, used == 0));
        // Of equally cheap paths, the one that takes the most enemy hexes.
        let price = || u32::from(cost) * 16 + u32::from(!capture::is_prize(now, slowest.passport.enemies, to));
        (affordable && marchers.iter().all(is_open)).then(|| (used + cost, price()))
    });
    let ends = routes.hexes().filter(|&to| to != start && check_arrival(now, units, to).is_ok());
    let paths = ends.filter_map(|to| routes.path(to));
    paths.filter(|path| marchers.iter().all(|marcher| marcher.walk(path).is_ok())).collect()
}

/// A path on which each step brings a unit nearer to a goal, for as long as it can go. It starts from the unit's hex.
pub fn head_for(now: &Situation, impulse: &Impulse, unit: UnitId, goal: Hex) -> Vec<Hex> {
    let Ok(marcher) = Marcher::new(now, impulse, unit) else { return Vec::new() };
    let step = |&(from, used): &(Hex, u8)| {
        let nearer = now.map.by_land(from).filter(|to| to.distance(goal) < from.distance(goal));
        let open =
            nearer.filter(|&to| marcher.passport.bar_to_entry(to).is_none() && marcher.weather_bar(to).is_none());
        let next = open.map(|to| (to, used + marcher.cost(from, to))).min_by_key(|&(_, used)| used);
        next.filter(|&(_, cost)| marcher.can_afford(cost, used == 0))
    };
    std::iter::successors(Some((now.hex_of(unit), 0)), step).map(|(hex, _)| hex).collect()
}

/// Why units cannot move to a hex that [`reach`] leaves out.
pub fn why_not(now: &Situation, impulse: &Impulse, units: &[UnitId], to: Hex) -> Result<(), Refusal> {
    for &unit in units {
        let marcher = Marcher::new(now, impulse, unit)?;
        marcher.passport.refuse(marcher.passport.bar_to_entry(to), to)?;
        if now.hex_of(unit).touches(to) || marcher.weather_bar(to).is_some() {
            marcher.walk(&[now.hex_of(unit), to])?;
        }
    }
    check_arrival(now, units, to)?;
    let reason = "That is too far. Each hex costs 1 point, mountain or swamp 2 for ARM, and leaving an enemy zone of control 1 more";
    Err(Refusal::new("8.1", reason))
}

/// 8.4: the hexes that this impulse's moves have overstacked.
pub fn overstacked(now: &Situation, impulse: &Impulse) -> Vec<Hex> {
    let moved = impulse.active.iter().filter(|active| active.moved).map(|active| active.unit);
    let stacks = stacking::survey(now);
    let is_crowded = |unit, hex| stacks.get(hex).is_over_limit() && stacking::would_overstack(now, &[unit], hex);
    let crowded = moved.filter_map(|unit| now.unit(unit).hex().filter(|&hex| is_crowded(unit, hex)));
    crowded.sorted().dedup().collect()
}

pub fn check_stacks(now: &Situation, impulse: &Impulse) -> Result<(), Refusal> {
    match overstacked(now, impulse).first() {
        Some(&hex) => Err(Refusal::new(
            "8.4",
            format!("{} is overstacked: move a unit on, undo, or eliminate one", now.map.name(hex)),
        )),
        None => Ok(()),
    }
}

/// The units that could be given up to mend an overstack, weakest first.
pub fn excess(now: &Situation, impulse: &Impulse) -> Vec<UnitId> {
    let crowd = overstacked(now, impulse).into_iter().flat_map(|hex| now.units_in(hex));
    let major = |nation| now.power(nation).controller.unwrap_or(nation);
    let own =
        crowd.filter(|(_, unit)| impulse.nations.contains(unit.nation) || major(unit.nation) == major(impulse.nation));
    own.sorted_by_key(|(_, unit)| (unit.arm() == Arm::Hq, unit.strength())).map(|(id, _)| id).collect()
}

/// 8.4: gives up a unit in an overstacked hex.
pub fn eliminate_excess(now: &Situation, impulse: &Impulse, unit: UnitId) -> Result<Outcome, Refusal> {
    let nation = now.unit(unit).nation;
    ensure!(
        excess(now, impulse).contains(&unit),
        "8.4",
        "Only a unit of yours in an overstacked hex can be eliminated now"
    );
    let supplied = Supply::of(now, nation).feeds_unit(now, unit);
    Ok(Outcome::of(supply::eliminate(now, unit, supplied, Cause::Overstacking)))
}
