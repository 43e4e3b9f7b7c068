//! Sending units by train.

use itertools::Itertools;

use crate::{
    Command, Exit, Hex, HexSet, Mark, Order, Phase, Situation, Train, Unit, UnitId,
    rail::{self, Journey},
    staff::{Field, Staff},
};

/// Sends units to the station nearest to a hex, from where they march. Those that do not get there go on next turn.
pub fn by_rail(now: &Situation, ids: &[UnitId], hex: Hex) -> Vec<Command> {
    let mut staff = Staff::new(now);
    let journeys = staff.muster(ids).into_iter().map(|unit| (unit, hex)).collect();
    staff.take_charge(ids);
    travel_all(&mut staff, now, journeys);
    staff.commands
}

pub(super) fn resume(staff: &mut Staff, now: &Situation) {
    let bound = |(unit, _): (&Unit, Hex)| match unit.order {
        Some(Order::Rail(goal)) => Some((*unit, goal)),
        Some(Order::March(goal)) if unit.is(Mark::Entrained) => Some((*unit, goal)),
        _ => None,
    };
    travel_all(staff, now, now.army(now.player).filter_map(bound).filter(|(unit, _)| !unit.is(Mark::Halted)).collect());
}

fn travel_all(staff: &mut Staff, now: &Situation, journeys: Vec<(Unit, Hex)>) {
    let track = std::cell::LazyCell::new(|| rail::working_track(now));
    for (unit, goal) in journeys {
        let has_arrived = now.phase == Phase::Rail && staff.travel(now, &track, &unit, goal);
        let order = match staff.plan.unit(unit.id).hex() {
            _ if !has_arrived => Some(Order::Rail(goal)),
            at => (at != Some(goal)).then_some(Order::March(goal)),
        };
        staff.instruct(unit.id, order);
    }
}

impl Staff<'_> {
    /// Takes a unit as far toward a goal as its train goes in this turn. Returns whether it needs the railway no more.
    pub fn travel(&mut self, now: &Situation, track: &HexSet, unit: &Unit, goal: Hex) -> bool {
        let Ok(journey) = Journey::new(&self.plan, unit, None, track) else { return false };
        let lines = now.lines(now.player);
        let is_clear = |hex: Hex| track.contains(hex) && !lines.zone.contains(hex) && !lines.barred.contains(hex);
        let linked =
            Field::along_track(now, [journey.start], |hex| (hex == journey.start || is_clear(hex)).then_some(1));
        let stations = track.iter().filter(|&hex| is_clear(hex) && linked.reaches(hex)).chain([journey.start]);
        let terminus = stations.min_by_key(|&hex| (hex.distance(goal), linked.at(hex))).unwrap_or(journey.start);
        let left = Field::along_track(now, [terminus], |hex| is_clear(hex).then_some(1));
        // It detrains as soon as the rest of the way is shorter than a march.
        let is_near = |hex| left.at(hex) <= 4 || hex == terminus;
        let ends = journey.ways.hexes().flat_map(|hex| [(hex, Exit::Detrain), (hex, Exit::Stay)]);
        let ends = ends.filter(|&(hex, then)| journey.affords(hex, then) && (then == Exit::Detrain) == is_near(hex));
        let is_progress = |hex| left.at(hex) < left.at(journey.start) || hex == journey.start && is_near(hex);
        let ends =
            ends.filter(|&(hex, _)| is_progress(hex)).sorted_by_key(|&(hex, then)| (then == Exit::Stay, left.at(hex)));
        self.give_any(ends.take(12).map(|(to, then)| Command::Rail(Train { unit: unit.id, from: None, to, then })));
        let unit = self.plan.unit(unit.id);
        !unit.is(Mark::Entrained) && unit.hex().is_some_and(is_near)
    }
}
