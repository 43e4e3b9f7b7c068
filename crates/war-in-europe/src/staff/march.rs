//! Marching by road.

use itertools::Itertools;

use crate::{
    Arm, Command, Hex, Mark, Move, Order, Phase, Situation, Unit, UnitId,
    land::{self, Mover, repair, stacking},
    nations::neutrals,
    rail,
    staff::{Compass, Field, Staff},
};

/// Somewhere that a unit can end its move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub hex: Hex,
    pub path: Vec<Hex>,
    pub cost: u32,
    pub is_forced: bool,
}

pub fn reach(now: &Situation, unit: &Unit) -> Vec<Stop> {
    let mut stops = passes(now, unit, true);
    stops.retain(|stop| land::may_stop(now, unit, stop.hex).is_ok());
    stops
}

/// Where a unit can get to, whether or not it may stop there.
pub(crate) fn passes(now: &Situation, unit: &Unit, haste: bool) -> Vec<Stop> {
    let Some(start) = unit.hex().filter(|_| land::may_move(now, unit).is_ok()) else { return Vec::new() };
    if unit.arm() == Arm::Repair {
        let stop = |path: Vec<Hex>| Some(Stop { hex: *path.last()?, cost: path.len() as u32, path, is_forced: false });
        return repair::paths(now, unit, start).into_iter().filter_map(stop).collect();
    }
    let mover = Mover::new(now, *unit, start);
    let (ways, forced) = (mover.ways(), haste.then(|| mover.forced_ways()).flatten());
    let stop = |ways: &crate::Ways, hex, is_forced| {
        Some(Stop { hex, path: ways.path(hex)?, cost: ways.cost(hex)?, is_forced })
    };
    let further = forced.iter().flat_map(|forced| {
        forced.hexes().filter(|&hex| ways.cost(hex).is_none()).filter_map(|hex| stop(forced, hex, true))
    });
    ways.hexes().filter(|&hex| hex != start).filter_map(|hex| stop(&ways, hex, false)).chain(further).collect()
}

/// Whether the enemy or a crowd stands in every direction that leads to a goal. It looks only one hex ahead, so that it
/// can be asked of a whole army at each tap.
pub fn is_held_up(now: &Situation, unit: &Unit, goal: Hex) -> bool {
    let Some(at) = unit.hex() else { return true };
    let (mover, lines) = (Mover::new(now, *unit, at), now.lines(now.player));
    let is_full = |hex| now.room(now.player, hex) == 0;
    let is_open =
        |hex| !is_full(hex) && mover.step(at, hex).is_ok_and(|cost| cost <= mover.allowance || mover.may_crawl(hex));
    let ahead = at.neighbours().into_iter().filter(|hex| hex.is_on_map() && hex.distance(goal) < at.distance(goal));
    // Water alone holds nobody up, since the way may lead round it.
    let is_crowded = ahead.clone().any(|hex| lines.barred.contains(hex) || is_full(hex));
    (is_crowded || mover.is_in_zone(at) || unit.spent > 0) && !ahead.into_iter().any(is_open)
}

/// Moves those of these units that can get to a hex, by a forced march if need be.
pub fn together(now: &Situation, ids: &[UnitId], hex: Hex) -> Vec<Command> {
    let mut staff = Staff::new(now);
    for unit in staff.muster(ids) {
        let stop = passes(&staff.plan, &unit, true).into_iter().find(|stop| stop.hex == hex);
        if stop.is_some_and(|stop| staff.give(Command::Move(Move::along(unit.id, stop.path)))) {
            staff.recall(unit.id);
        }
    }
    staff.commands
}

/// Sends units toward a hex. Those that do not get there keep it as their destination.
pub fn send(now: &Situation, ids: &[UnitId], hex: Hex, haste: bool) -> Vec<Command> {
    let mut staff = Staff::new(now);
    let marches = staff.muster(ids).into_iter().map(|unit| (unit, hex)).collect();
    staff.take_charge(ids);
    march_all(&mut staff, marches, haste);
    staff.commands
}

/// Moves the units that overstack a hex as short a way as they can, and newcomers rather than its garrison.
pub fn unstack(now: &Situation) -> Vec<Command> {
    let mut staff = Staff::new(now);
    for hex in stacking::overstacked(now) {
        let units = staff.muster(&stacking::candidates(now, hex));
        for unit in units.into_iter().sorted_by_key(|unit| !unit.is(Mark::Arrived)) {
            let now = &staff.plan;
            if stacking::excess(now, hex) == 0 {
                break;
            }
            let stops = passes(now, &unit, false).into_iter();
            let stops = stops.filter(|stop| !stop.path.iter().any(|&hex| neutrals::is_violation(now, now.player, hex)));
            let stops = stops.sorted_by_key(|stop| (now.enemy_zone(now.player).contains(stop.hex), stop.cost));
            staff.give_any(stops.map(|stop| Command::Move(Move::along(unit.id, stop.path))));
        }
    }
    staff.commands
}

pub(super) fn resume(staff: &mut Staff, now: &Situation) {
    let track = std::cell::LazyCell::new(|| rail::working_track(now));
    let mut marches = Vec::new();
    for (unit, at) in now.army(now.player).filter(|(unit, _)| land::may_move(now, unit).is_ok()) {
        match unit.order {
            Some(Order::March(goal)) => marches.push((*unit, goal)),
            Some(Order::Rail(_)) if now.phase == Phase::Movement && !track.contains(at) => {
                let station = track
                    .iter()
                    .filter(|&hex| !now.enemy_zone(now.player).contains(hex))
                    .min_by_key(|hex| hex.distance(at));
                station.into_iter().for_each(|hex| _ = staff.head_for(&mut Compass::default(), unit, hex, false));
            }
            _ => {}
        }
    }
    march_all(staff, marches, false);
}

/// The nearest go first, so that they make room for the rest.
pub(super) fn march_all(staff: &mut Staff, marches: Vec<(Unit, Hex)>, haste: bool) {
    let mut compass = Compass::default();
    for (unit, goal) in marches.into_iter().sorted_by_key(|(unit, goal)| unit.hex().map(|hex| hex.distance(*goal))) {
        let at = staff.head_for(&mut compass, &unit, goal, haste);
        let is_crowded_out = |at: Hex| {
            at.distance(goal) <= 2
                && goal.within(at.distance(goal) as u8 - 1).all(|hex| staff.plan.room(staff.plan.player, hex) == 0)
        };
        let has_arrived = at.is_some_and(|at| at == goal || is_crowded_out(at));
        staff.instruct(unit.id, (!has_arrived).then_some(Order::March(goal)));
    }
}

impl Staff<'_> {
    /// Drops whatever standing order a unit has.
    pub(super) fn recall(&mut self, id: UnitId) {
        if self.plan.unit(id).order.is_some() {
            self.give(Command::Standing { units: vec![id], order: None });
        }
    }

    /// Takes units back from the computer.
    pub(super) fn take_charge(&mut self, ids: &[UnitId]) {
        let delegated = self.muster(ids).into_iter().filter(|unit| unit.order == Some(Order::Delegated));
        delegated.for_each(|unit| self.recall(unit.id));
    }

    /// Moves a unit as near to a goal as it can get, and returns where it then is. It keeps out of neutral countries,
    /// unless it is sent into one.
    pub fn head_for(&mut self, compass: &mut Compass, unit: &Unit, goal: Hex, haste: bool) -> Option<Hex> {
        let (now, start) = (&self.plan, unit.hex()?);
        if start == goal || unit.is(Mark::Halted) || land::may_move(now, unit).is_err() {
            return Some(start);
        }
        let remoteness: Box<dyn Fn(Hex) -> u32> = if unit.arm() == Arm::Repair {
            let station = now
                .map
                .rails
                .iter()
                .filter(|&hex| now.scenario.area.contains(hex))
                .min_by_key(|hex| hex.distance(goal));
            let field = Field::along_track(now, station, |_| Some(1));
            Box::new(move |hex| field.at(hex).into())
        } else {
            Box::new(compass.toward(now, goal))
        };
        let is_trespass = |&hex: &Hex| {
            neutrals::is_violation(now, now.player, hex) && now.map.site(hex).country != now.map.site(goal).country
        };
        let stops = passes(now, unit, haste)
            .into_iter()
            .filter(|stop| remoteness(stop.hex) < remoteness(start) && !stop.path.iter().any(is_trespass));
        let stops = stops.sorted_by_key(|stop| (remoteness(stop.hex), stop.cost)).collect_vec();
        self.give_any(stops.into_iter().map(|stop| Command::Move(Move::along(unit.id, stop.path))));
        self.plan.unit(unit.id).hex()
    }
}
