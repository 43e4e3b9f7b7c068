//! Getting the Barbarossa force of War in the West into Russia in time (W1.2).

use itertools::Itertools;

use crate::{
    Arm, Command, Front, Hex, HexSet, Mark, Move, Order, Phase, Situation, Unit, UnitId,
    campaign::tracks::{self, barbarossa},
    land,
    nations::neutrals,
    rail,
    staff::{Field, Staff, passes},
};

/// A unit sets out so many turns before it must, since roads are crowded.
const MARGIN: u16 = 4;
/// No march to the border takes so many turns.
const LONGEST_MARCH: u16 = 52;

/// The way to the Soviet border.
struct Road {
    border: HexSet,
    on_foot: Field,
    by_track: Field,
}

impl Road {
    fn new(now: &Situation) -> Self {
        let is_open = |hex| now.holder(hex).is_some() && !now.lines(now.player).barred.contains(hex);
        let border: HexSet = barbarossa::border(now).iter().filter(|&hex| is_open(hex)).collect();
        let stations = border.iter().filter(|&hex| now.map.rails.contains(hex));
        Self {
            on_foot: Field::overland(now, border.iter(), |hex| is_open(hex).then_some(0)),
            by_track: Field::along_track(now, stations, |hex| is_open(hex).then_some(1)),
            border,
        }
    }

    fn left(&self, unit: &Unit, hex: Hex) -> u16 {
        if unit.arm() == Arm::Repair { self.by_track.at(hex) } else { self.on_foot.at(hex) }
    }

    fn goal(&self, now: &Situation, from: Hex) -> Option<Hex> {
        self.border.iter().min_by_key(|&hex| (!now.rails[now.player].contains(hex), hex.distance(from)))
    }

    /// For each unit that is owed, the nearest that will do. Those already on their way keep their places.
    fn force(&self, now: &Situation) -> Vec<(Unit, Hex)> {
        let army = now.army(now.player).filter(|&(unit, hex)| self.left(unit, hex) < Field::FAR);
        let army = army.sorted_by_key(|&(unit, hex)| (!is_bound_east(now, unit), self.left(unit, hex)));
        let mut force = Vec::new();
        barbarossa::fill(&barbarossa::owed(now), army.map(|(unit, _)| unit), |&unit| {
            force.extend(unit.hex().map(|hex| (unit, hex)));
        });
        force.sort_by_key(|(unit, hex)| self.left(unit, *hex));
        force
    }
}

/// Whether a unit's standing order leads to the Soviet border, while the invasion is still to be made.
pub fn is_bound_east(now: &Situation, unit: &Unit) -> bool {
    let is_east = |goal| barbarossa::is_ahead(now) && barbarossa::is_on_border(now, goal);
    matches!(unit.order, Some(Order::March(goal) | Order::Rail(goal)) if is_east(goal))
}

/// The cheapest move of a unit's that ends in Russia.
pub fn crossing(now: &Situation, unit: &Unit) -> Option<Command> {
    let start = unit.hex().filter(|_| barbarossa::is_ahead(now) && land::may_move(now, unit).is_ok())?;
    start.within(unit.face().movement).find(|&hex| barbarossa::is_on_border(now, hex))?;
    let stops = passes(now, unit, false).into_iter().sorted_by_key(|stop| stop.cost).map(|stop| (stop.hex, stop.path));
    let ways = [(start, Vec::new())].into_iter().chain(stops);
    let ways = ways.filter(|(hex, path)| barbarossa::is_on_border(now, *hex) && keeps_the_peace(now, path));
    let mut moves = ways.take(3).map(|(_, path)| Move { unit: unit.id, path, exits: true });
    moves.find(|order| land::check(now, order) == Ok(crate::Gait::March)).map(Command::Move)
}

fn keeps_the_peace(now: &Situation, path: &[Hex]) -> bool {
    !path.iter().any(|&hex| neutrals::is_violation(now, now.player, hex))
}

/// Sends into Russia those of these units that are owed, and can get there in this phase.
pub fn cross(now: &Situation, ids: &[UnitId]) -> Vec<Command> {
    let mut staff = Staff::new(now);
    for unit in staff.muster(ids) {
        staff.give_any(crossing(&staff.plan, &unit));
    }
    staff.commands
}

/// The units that are proposed for the invasion.
pub fn force(now: &Situation) -> Vec<UnitId> {
    Road::new(now).force(now).into_iter().map(|(unit, _)| unit.id).collect()
}

/// Gives the proposed units that have no destination one on the border.
pub fn summon(now: &Situation) -> Vec<Command> {
    let (road, mut staff) = (Road::new(now), Staff::new(now));
    for (unit, hex) in
        road.force(now).into_iter().filter(|(unit, hex)| !is_bound_east(now, unit) && road.left(unit, *hex) > 0)
    {
        let order = if slack(now, &road, &unit, hex).is_some() { Order::March } else { Order::Rail };
        staff.give(Command::Standing { units: vec![unit.id], order: road.goal(now, hex).map(order) });
    }
    staff.commands
}

/// How many turns a unit could wait and still march there, by a cautious reckoning of each week's weather.
fn slack(now: &Situation, road: &Road, unit: &Unit, hex: Hex) -> Option<u16> {
    let (weeks, mut left) = (barbarossa::DEADLINE.weeks_since(now.date)?, road.left(unit, hex) + 1);
    (0..=weeks).rev().find(|&week| {
        let effects = now.charts.effects(now.map.site(hex).climate, now.charts.weather_on(now.date.after(week)));
        let pace = if unit.arm() == Arm::Repair { effects.repair } else { unit.face().movement };
        left = left.saturating_sub(u16::from(pace) * u16::from(effects.foot) * 3 / 400);
        left == 0
    })
}

/// All that must be done in this phase to meet the deadline. No unit is taken from its post sooner than need be.
pub fn in_time(now: &Situation) -> Vec<Command> {
    // Units are called only in initial movement. Surveying the road is the dear part.
    let may_call = now.phase == Phase::Movement && now.date.after(LONGEST_MARCH) >= barbarossa::DEADLINE;
    let may_go = |unit: &Unit| match now.phase {
        Phase::Rail => rail::may_travel(now, unit).is_ok(),
        _ => land::may_move(now, unit).is_ok(),
    };
    if !may_call && !now.army(now.player).any(|(unit, _)| is_bound_east(now, unit) && may_go(unit)) {
        return Vec::new();
    }
    let (road, mut staff) = (Road::new(now), Staff::new(now));
    let (force, track) = (road.force(now), std::cell::LazyCell::new(|| rail::working_track(now)));
    let is_chosen = |unit: &Unit| force.iter().any(|(other, _)| other.id == unit.id);
    for (unit, _) in now.army(now.player).filter(|(unit, _)| is_bound_east(now, unit) && !is_chosen(unit)) {
        staff.instruct(unit.id, None);
    }
    let mut seats = rail::spare_capacity(now);
    for (unit, hex) in force.into_iter().filter(|(unit, _)| may_go(unit) || unit.is(Mark::Entrained)) {
        let slack = slack(now, &road, &unit, hex);
        let is_called = is_bound_east(now, &unit) || slack.is_none_or(|turns| turns <= MARGIN);
        let Some(goal) = is_called.then(|| road.goal(now, hex)).flatten() else { continue };
        let has_a_train = || seats > 0 && track.contains(hex) && road.left(&unit, hex) > unit.face().movement.into();
        let rides = unit.is(Mark::Entrained) || slack.is_none() && !unit.is(Mark::Marched) && has_a_train();
        seats = seats.saturating_sub((rides && !unit.is(Mark::Entrained)).into());
        if !is_bound_east(now, &unit) {
            staff.instruct(unit.id, Some(Order::March(goal)));
        }
        match (now.phase, rides) {
            (Phase::Rail, true) => _ = staff.travel(now, &track, &unit, goal),
            (Phase::Movement | Phase::Mechanized, false) => march(&mut staff, &road, &unit, hex),
            _ => {}
        }
    }
    staff.commands
}

fn march(staff: &mut Staff, road: &Road, unit: &Unit, from: Hex) {
    if !staff.give_any(crossing(&staff.plan, unit)) {
        let stops = passes(&staff.plan, unit, false).into_iter();
        let onward = stops.filter(|stop| {
            road.left(unit, stop.hex) < road.left(unit, from) && keeps_the_peace(&staff.plan, &stop.path)
        });
        let onward = onward.sorted_by_key(|stop| (road.left(unit, stop.hex), stop.cost));
        staff.give_any(onward.map(|stop| Command::Move(Move::along(unit.id, stop.path))));
    }
}

/// As many air points as can go in this turn, from the eastern front first.
pub fn flights(now: &Situation) -> Vec<Command> {
    let mut staff = Staff::new(now);
    for from in [Front::East, Front::West, Front::South] {
        staff.give(tracks::Command::FlyEast { from, points: barbarossa::air_to_spare(&staff.plan, from) }.into());
    }
    staff.commands
}
