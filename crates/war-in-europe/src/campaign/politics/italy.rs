//! Italy's moves while it is neutral (42.27, 47.0).

use engine::Refusal;
use itertools::Itertools;

use super::{is_neutral, metropole};
use crate::{
    Country, Event, Gait, Hex, Mark, Nation, Phase, Plan, Region, Ruling, Side, Situation, Tally, Unit, UnitId, Ways,
    land,
    map::Feature,
    nations::limits,
    rail,
    sea::{Lift, ports},
};

pub struct Trip {
    pub to: Hex,
    pub gait: Gait,
    path: Vec<Hex>,
}

/// The neutral Italians that can still move in this phase.
pub fn idle<'a>(now: &'a Situation) -> impl Iterator<Item = (&'a Unit, Hex)> {
    let is_time = now.player == Side::Axis && now.phase == Phase::Movement && is_neutral(now, Nation::Italian);
    let italians = now.units.iter().filter(move |unit| is_time && unit.nation() == Nation::Italian);
    italians.filter(|unit| !unit.is(Mark::Halted)).filter_map(|unit| Some((unit, unit.hex()?)))
}

/// 42.24, 42.65: how many more units can travel in this way.
pub fn seats(now: &Situation, gait: Gait) -> usize {
    match gait {
        Gait::Rail => rail::spare_capacity(now).into(),
        Gait::Sea => Lift::Italian.spare(now).into(),
        _ => usize::MAX,
    }
}

/// Each hex that a unit can get to: on foot if it can, or else by train, or else by ship.
pub fn trips(now: &Situation, unit: &Unit, start: Hex) -> Vec<Trip> {
    let is_open = |hex| {
        let is_neutral = now.map.site(hex).country.map(metropole) == Some(Country::Italy) && now.holder(hex).is_none();
        is_neutral && limits::may_enter(now, unit, Side::Axis, hex).is_ok()
    };
    let allowance = land::allowance(now, unit, start);
    let roads = Ways::within(allowance, start, |from, to| {
        let cost = now.going().cost(now.map.between(from, to)?, now.map.site(to), unit.is_motorized())?;
        // 5.14: one hex is always within reach.
        is_open(to).then_some(if from == start { cost.min(allowance) } else { cost })
    });
    let points = now.effects(start, unit.nation()).rail.saturating_sub(2 * rail::BOARDING);
    let rails = Ways::within(points, start, |from, to| {
        (now.map.has_between(from, to, Feature::Rail) && is_open(to)).then_some(1)
    });
    let waters = Lift::Italian.waters(now);
    let is_port = |hex| {
        let is_served = ports::class(now, hex).is_some() && waters.include(now.map.site(hex).sea);
        is_served && !now.map.region(Region::Africa).contains(hex) && is_open(hex)
    };
    let marches = roads.hexes().filter_map(|to| Some(Trip { to, gait: Gait::March, path: roads.path(to)? }));
    let trains = rails.hexes().map(|to| Trip { to, gait: Gait::Rail, path: vec![to] });
    let ports = now.map.hexes_of(|place| is_port(start) && is_port(place.hex));
    let ships = ports.map(|to| Trip { to, gait: Gait::Sea, path: vec![start, to] });
    let (has_train, has_ship) = (seats(now, Gait::Rail) > 0, seats(now, Gait::Sea) > 0);
    let all = marches.chain(trains.filter(|_| has_train)).chain(ships.filter(|_| has_ship));
    let has_room = |to| to != start && now.stack(to).count() < Situation::stacking_limit(Side::Axis);
    all.filter(|trip| has_room(trip.to))
        .sorted_by_key(|trip| trip.to)
        .dedup_by(|one, other| one.to == other.to)
        .collect()
}

pub(super) fn redeploy(plan: &mut Plan, id: UnitId, to: Hex) -> Ruling {
    let italian = idle(plan).find(|(unit, _)| unit.id == id);
    let (unit, start) =
        italian.ok_or_else(|| Refusal::new("42.27", "Only a neutral Italian moves so, once in initial movement"))?;
    let trip = trips(plan, unit, start).into_iter().find(|trip| trip.to == to);
    let Trip { gait, path, .. } = trip.ok_or_else(|| {
        Refusal::new(
            "42.27",
            "It moves only within Italy's lands, to a hex with room, and never sails to or from Africa",
        )
    })?;
    plan.emit(Event::Moved { unit: id, path, gait, spent: 0 });
    if gait == Gait::Sea {
        plan.count(Tally::Lifted(Lift::Italian), 1);
        plan.mark([id], Mark::Halted, true);
    }
    Ok(())
}
