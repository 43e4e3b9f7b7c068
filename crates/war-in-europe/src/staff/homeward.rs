//! Sending German units home by train: battlegroups to be rebuilt (26.95), and those that are withdrawn (E2.2).

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Field, Staff, evacuation::along_safe_track, passes};
use crate::{
    Command, Exit, Hex, HexSet, Mark, Move, Nation, Order, Phase, Side, Situation, Train, Unit,
    campaign::{
        production::{self, cadres},
        tracks::barbarossa,
    },
    nations::east,
    places::is_west_edge,
    rail::{self, Journey},
};

/// A unit is sent only if a station is so near.
const WALK: u8 = 4;
/// Battlegroups that are away from the army at one time.
const MOST_SPENT: usize = 6;
/// A withdrawal begins so many turns early, and one more for every three units, since trains are few.
const NOTICE: usize = 3;

/// Whether a unit's standing order takes it home.
pub fn is_bound(now: &Situation, unit: &Unit) -> bool {
    let Some(Order::Rail(goal)) = unit.order.filter(|_| now.is_campaign() && unit.nation() == Nation::German) else {
        return false;
    };
    if now.script().is_eastern() {
        return is_west_edge(goal);
    }
    unit.is(Mark::Reduced) && now.map.places.get(&goal).is_some_and(|place| place.placement)
}

/// The Axis' orders for this phase. Units are chosen in initial movement, before the army has moved them.
pub fn orders(now: &Situation) -> Vec<Command> {
    let is_under_way = || now.army(Side::Axis).any(|(unit, _)| is_bound(now, unit));
    let is_time = now.phase == Phase::Movement || now.phase == Phase::Rail && is_under_way();
    match now.player {
        Side::Axis if is_time && now.script().is_eastern() => withdraw(now, is_under_way()),
        Side::Axis if is_time && production::has_economy(now, Side::Axis) => rebuild(now),
        _ => Vec::new(),
    }
}

/// For each unit that is owed, the weakest that will do.
fn withdraw(now: &Situation, is_under_way: bool) -> Vec<Command> {
    let owed = east::next_withdrawal(now).filter(|(date, owed)| {
        let weeks = usize::from(date.weeks_since(now.date).unwrap_or(0));
        weeks > 0 && (is_under_way || weeks <= NOTICE + owed.0.len() / 3)
    });
    let owed = owed.map(|(_, owed)| owed.0).unwrap_or_default();
    if owed.is_empty() && !is_under_way {
        return Vec::new();
    }
    let line = Line::new(now, now.map.rails.iter().filter(|&hex| is_west_edge(hex)).collect(), Exit::Withdraw);
    let mut units = line.passengers(now, Unit::is_combat_unit);
    units.sort_by_key(|unit| (!is_bound(now, unit), unit.face().attack));
    let take = |strength| units.extract_if(.., |unit| unit.face().attack >= strength).next();
    line.carry(now, &owed.into_iter().filter_map(take).collect_vec())
}

/// The battlegroups of the strongest divisions, of those that are not in the front line.
fn rebuild(now: &Situation) -> Vec<Command> {
    let is_wanted = |unit: &Unit| {
        let mut recipes = now.charts.production.schedule.axis.iter().filter(|recipe| recipe.is_rebuild());
        recipes.any(|recipe| recipe.unit_cadres().any(|cadre| cadres::fits(unit, cadre)))
    };
    let is_spent = |unit: &Unit| {
        let is_in_line =
            unit.hex().is_some_and(|hex| hex.within(2).any(|it| now.lines(Side::Axis).hostile.contains(it)));
        unit.is(Mark::Reduced) && is_wanted(unit) && (is_bound(now, unit) || !is_in_line)
    };
    if !now.army(Side::Axis).any(|(unit, _)| is_spent(unit)) {
        return Vec::new();
    }
    // An order to the Soviet border would be taken for part of Barbarossa.
    let depots = cadres::depots(now).iter().filter(|&hex| !barbarossa::is_on_border(now, hex)).collect();
    let line = Line::new(now, depots, Exit::Detrain);
    let mut units = line.passengers(now, is_spent);
    units.sort_by_key(|unit| (!is_bound(now, unit), Reverse(unit.counter.front.attack)));
    units.truncate(MOST_SPENT);
    line.carry(now, &units)
}

/// The railways that lead to some goals, and what a train does there.
struct Line {
    goals: HexSet,
    then: Exit,
    track: HexSet,
    left: Field,
}

impl Line {
    fn new(now: &Situation, goals: HexSet, then: Exit) -> Self {
        let track = rail::working_track(now);
        Self { left: along_safe_track(now, &track, goals.iter()), goals, then, track }
    }

    fn is_station(&self, now: &Situation, hex: Hex) -> bool {
        self.left.reaches(hex) && self.track.contains(hex) && !now.lines(Side::Axis).zone.contains(hex)
    }

    /// How far the nearest station is, and how far that is from a goal.
    fn walk(&self, now: &Situation, from: Hex) -> Option<(u32, u16)> {
        let stations = from.within(WALK).filter(|&hex| self.is_station(now, hex));
        stations.map(|hex| (hex.distance(from), self.left.at(hex))).min()
    }

    /// The German units of a kind that could go, the handiest first.
    fn passengers(&self, now: &Situation, is_fit: impl Fn(&Unit) -> bool) -> Vec<Unit> {
        let is_free = |unit: &Unit| {
            let may_be_called = now.phase == Phase::Movement && unit.order != Some(Order::Delegated);
            is_bound(now, unit) || may_be_called && !unit.is(Mark::Fortified)
        };
        let germans = now.army(Side::Axis).filter(|(unit, _)| unit.nation() == Nation::German);
        let near = germans.filter(|(unit, _)| is_fit(unit) && is_free(unit));
        let near = near.filter_map(|(unit, hex)| Some((self.walk(now, hex)?, *unit)));
        near.sorted_by_key(|it| it.0).map(|it| it.1).collect()
    }

    /// Sends these units on their way, and gives the army back any others that were.
    fn carry(&self, now: &Situation, units: &[Unit]) -> Vec<Command> {
        let mut staff = Staff::new(now);
        for (unit, _) in now.army(Side::Axis).filter(|(unit, _)| is_bound(now, unit)) {
            if units.iter().all(|other| other.id != unit.id) {
                staff.instruct(unit.id, None);
            }
        }
        for (unit, hex) in units.iter().filter_map(|unit| Some((unit, unit.hex()?))) {
            if !is_bound(now, unit) {
                staff.instruct(unit.id, self.goals.iter().min_by_key(|goal| goal.distance(hex)).map(Order::Rail));
            }
            let has_arrived = self.then == Exit::Detrain && self.goals.contains(hex) && !unit.is(Mark::Entrained);
            match now.phase {
                Phase::Rail if !has_arrived => self.ride(&mut staff, unit),
                Phase::Movement if !self.is_station(now, hex) => self.march(&mut staff, now, unit, hex),
                _ => {}
            }
        }
        staff.commands
    }

    fn march(&self, staff: &mut Staff, now: &Situation, unit: &Unit, from: Hex) {
        let stops = passes(&staff.plan, unit, false).into_iter();
        let stops = stops.filter(|stop| stop.path.iter().all(|&hex| now.holds(Side::Axis, hex)));
        let stops = stops.filter_map(|stop| Some((self.walk(now, stop.hex)?, stop.path)));
        let nearer = stops.filter(|it| Some(it.0) < self.walk(now, from)).sorted_by_key(|it| it.0);
        staff.give_any(nearer.map(|(_, path)| Command::Move(Move::along(unit.id, path))));
    }

    fn ride(&self, staff: &mut Staff, unit: &Unit) {
        let Ok(journey) = Journey::new(&staff.plan, unit, None, &self.track) else { return };
        let left = |hex| self.left.at(hex);
        let arrivals = self.goals.iter().map(|hex| (hex, self.then)).filter(|it| journey.affords(it.0, it.1));
        let arrivals = arrivals.sorted_by_key(|it| journey.ways.cost(it.0));
        let onward =
            journey.ways.hexes().filter(|&hex| left(hex) < left(journey.start)).sorted_by_key(|&hex| left(hex));
        let ends = arrivals.chain(onward.take(6).map(|hex| (hex, Exit::Stay)));
        staff.give_any(ends.map(|(to, then)| Command::Rail(Train { unit: unit.id, from: None, to, then })));
    }
}
