//! Where the stack in hand can go by train.

use engine::{
    ensure,
    screen::{Mark as Marking, Next},
};
use itertools::Itertools;

use super::{MOST_MARKS, march};
use crate::{
    Command, Exit, Hex, Mark, Ruling, Situation, Train, Unit, UnitId,
    campaign::{bombing::flak, politics::wards},
    nations::limits,
    rail::{self, Journey},
    screen::desk::{Desk, Draft, Goal, Topic, give},
};

pub fn can_board(now: &Situation, unit: &Unit) -> Ruling {
    if let Some(hex) = unit.hex().filter(|_| !unit.is(Mark::Entrained)) {
        ensure!(now.rails[now.player].contains(hex), "6.52", "No working railway of yours runs through {hex}");
        ensure!(!now.enemy_zone(now.player).contains(hex), "6.42", "A unit cannot entrain in an enemy zone");
    }
    rail::may_travel(now, unit)
}

/// Adds the capacity, and the trains that can come back from beyond the edge.
pub fn survey(desk: &mut Desk) {
    let now = desk.now;
    desk.offer.figure("Rail capacity", format!("{} of {}", rail::spare_capacity(now), rail::capacity(now, now.player)));
    let track = std::cell::LazyCell::new(|| rail::working_track(now));
    let away = now.units_of(now.player).filter(|unit| unit.hex().is_none() && unit.is(Mark::Entrained));
    for unit in away.filter(|unit| !rail::returns(now, unit, &track).is_empty()) {
        desk.unit(unit.id, "In transit", false, Ok(desk.draft.to(Topic::Unit(unit.id))));
    }
}

/// 6.8
pub fn gates(desk: &mut Desk, id: UnitId) {
    let now = desk.now;
    desk.say("6.8", "Tap the hex in which its train comes back onto the map.");
    for gate in rail::returns(now, now.unit(id), &rail::working_track(now)) {
        desk.mark(gate, Marking::Destination, "", Next::Draft(Draft::stack(gate, [id])));
    }
}

fn journeys(now: &Situation, from: Hex, party: &[Unit]) -> Ruling<Vec<Journey>> {
    for unit in party {
        let shares_a_train = |it: &&Unit| wards::has_own_trains(now, it) == wards::has_own_trains(now, unit);
        let needed: u16 =
            party.iter().filter(shares_a_train).filter(|it| !it.is(Mark::Entrained)).map(Unit::bulk).sum();
        let spare = rail::spare_for(now, unit);
        ensure!(needed <= spare, "6.11", "They need {needed} points of rail capacity, and {spare} are left");
    }
    let track = rail::working_track(now);
    party.iter().map(|unit| Journey::new(now, unit, unit.hex().is_none().then_some(from), &track)).collect()
}

fn train(unit: &Unit, from: Hex, to: Hex, then: Exit) -> Command {
    Command::Rail(Train { unit: unit.id, from: unit.hex().is_none().then_some(from), to, then })
}

pub fn destinations(desk: &mut Desk, from: Hex, party: &[Unit]) {
    let (now, stays_aboard) = (desk.now, desk.draft.manner.by_rail);
    desk.say("6.0", "Tap where they go. At a T they stay on the train. Send far takes any hex.");
    desk.offer.figure("Rail capacity", party.iter().map(|unit| rail::spare_for(now, unit)).min().unwrap_or(0));
    let journeys = match journeys(now, from, party) {
        Ok(journeys) => journeys,
        Err(refusal) => return desk.offer.prompt.warning = Some(refusal),
    };
    let allows = |to, then| {
        let mut trips = party.iter().zip(&journeys);
        trips.all(|(unit, journey)| journey.affords(to, then) && rail::may_end(now, unit, to, then).is_ok())
    };
    let trains = |to, then| {
        let trains = party.iter().map(|unit| train(unit, from, to, then));
        give(march::countermand(party).into_iter().chain(trains).collect())
    };
    let size = party.iter().filter(|unit| unit.arm().is_stacked()).count();
    let line = journeys.iter().take(1).flat_map(|journey| journey.ways.hexes());
    let stops =
        line.filter(|&hex| hex != from && now.room(now.player, hex) >= size && flak::may_join(now, party, hex).is_ok());
    // A long journey has too many stops to mark. Towns and railheads are the ones most wanted.
    let is_railhead = |hex: Hex| now.map.by_rail(hex).any(|next| !now.rails[now.player].contains(next));
    let rank = |&hex: &Hex| (!now.map.places.contains_key(&hex) && !is_railhead(hex), hex.distance(from));
    for hex in stops.sorted_by_cached_key(rank).take(MOST_MARKS) {
        if party.len() > 1 && party.iter().any(|unit| limits::is_rationed(now, unit, hex)) {
            desk.mark(hex, Marking::Destination, "", desk.draft.to(Topic::Preview(Goal::Far(hex))));
        } else if !stays_aboard && allows(hex, Exit::Detrain) {
            desk.mark(hex, Marking::Destination, "", trains(hex, Exit::Detrain));
        } else if allows(hex, Exit::Stay) {
            desk.mark(hex, Marking::Destination, "T", trains(hex, Exit::Stay));
        }
    }
    let on_the_spot = [("Detrain", Exit::Detrain), ("Entrain", Exit::Stay)].into_iter().find(|it| allows(from, it.1));
    on_the_spot.into_iter().for_each(|(label, then)| desk.button(label, trains(from, then)));
    desk.switch("Stay aboard", |manner| &mut manner.by_rail);
}

/// The shortest journey that ends by leaving the map in this way.
pub fn exit(now: &Situation, unit: &Unit, then: Exit) -> Option<Command> {
    let from = unit.hex()?;
    let journey = Journey::new(now, unit, None, &rail::working_track(now)).ok()?;
    let gates =
        journey.ways.hexes().filter(|&to| journey.affords(to, then) && rail::may_end(now, unit, to, then).is_ok());
    gates.min_by_key(|&to| journey.ways.cost(to)).map(|to| train(unit, from, to, then))
}
