//! Taking Soviet centres out of danger, and spent units back to where they can be rebuilt.

use itertools::Itertools;

use super::{Field, Staff};
use crate::{
    Command, Exit, Hex, HexSet, Mark, Side, Situation, Train, Unit,
    campaign::production::{self, cadres, centres, soviet},
    map::spread,
    rail::{self, Journey},
};

/// A centre that has the enemy so near should leave, since none can entrain in his zone.
const DANGER: u8 = 4;
/// In the first cycles of the war he comes faster, and trains are short.
const BLITZKRIEG: u8 = 8;
/// Spent units that take a train in one turn.
const MOST_SPENT: usize = 4;

/// The centres that are on their way, and then those in danger, the most exposed first.
pub fn evacuees(now: &Situation) -> Vec<Unit> {
    let enemies = now.enemies(Side::Soviet).flat_map(|enemy| now.army(enemy));
    let is_invader = |&(unit, _): &(&Unit, Hex)| {
        unit.is_combat_unit() && unit.nation() != crate::Nation::Finnish && !unit.is(Mark::Unsupplied)
    };
    let enemies = enemies.filter(is_invader).map(|(_, hex)| hex).collect_vec();
    let danger = if soviet::is_reeling(now) { BLITZKRIEG } else { DANGER };
    let risk = |unit: &Unit| {
        let hex = unit.hex().filter(|_| unit.arm().is_centre() && !unit.is(Mark::Halted))?;
        let distance = enemies.iter().map(|enemy| enemy.distance(hex)).min();
        if unit.is(Mark::Entrained) { Some(None) } else { distance.filter(|&it| it <= danger.into()).map(Some) }
    };
    let at_risk = now.units_of(Side::Soviet).filter_map(|unit| Some((risk(unit)?, *unit)));
    at_risk.sorted_by_key(|&(risk, _)| risk).map(|(_, unit)| unit).collect()
}

/// Each goes as far toward Siberia as its train can in this turn.
pub fn evacuate(now: &Situation, centres: &[Unit]) -> Vec<Command> {
    if centres.is_empty() {
        return Vec::new();
    }
    let (mut staff, track) = (Staff::new(now), rail::working_track(now));
    let left = along_safe_track(now, &track, centres::east_edge(now));
    for centre in centres {
        let Ok(journey) = Journey::new(&staff.plan, centre, None, &track) else { continue };
        let stops = journey.ways.hexes().filter(|&hex| left.at(hex) == 0 || left.at(hex) < left.at(journey.start));
        let ends = stops.sorted_by_key(|&hex| left.at(hex)).flat_map(|to| [(to, Exit::Siberia), (to, Exit::Stay)]);
        let ends = ends.filter(|&(to, then)| journey.affords(to, then) && (then == Exit::Stay || left.at(to) == 0));
        staff.give_any(ends.take(6).map(|(to, then)| Command::Rail(Train { unit: centre.id, from: None, to, then })));
    }
    staff.commands
}

pub(super) fn along_safe_track(now: &Situation, track: &HexSet, goals: impl Iterator<Item = Hex>) -> Field {
    let lines = now.lines(now.player);
    let is_clear = |hex: Hex| track.contains(hex) && !lines.zone.contains(hex) && !lines.barred.contains(hex);
    Field::along_track(now, goals.filter(|&hex| is_clear(hex)), |hex| is_clear(hex).then_some(1))
}

/// Soviet battlegroups that are out of the front line.
fn spent(now: &Situation) -> Vec<Unit> {
    let front = spread(&now.lines(Side::Soviet).hostile, 1, |_| true);
    let spent = now.army(Side::Soviet).filter(|&(unit, hex)| unit.is(Mark::Reduced) && !front.contains(hex));
    spent.map(|(unit, _)| *unit).filter(|unit| cadres::is_wanted(now, unit)).collect()
}

/// 31.2: those that have reached a training centre leave the map.
pub fn turn_in_spent(now: &Situation) -> Vec<Command> {
    let spent = spent(now);
    let depots = if spent.is_empty() { HexSet::default() } else { cadres::depots(now) };
    let there = spent.iter().filter(|unit| unit.hex().is_some_and(|hex| depots.contains(hex)));
    there.map(|unit| Command::Production(production::Command::TurnIn(unit.id))).collect()
}

/// Those on a railway ride to a training centre, if one is within this turn's reach.
pub fn recall_spent(now: &Situation) -> Vec<Command> {
    let mut spent = spent(now);
    let riding = spent.iter().filter(|unit| unit.is(Mark::Railed)).count();
    spent.retain(|unit| rail::may_travel(now, unit).is_ok());
    if spent.is_empty() {
        return Vec::new();
    }
    let (mut staff, track, depots) = (Staff::new(now), rail::working_track(now), cadres::depots(now));
    for unit in spent.iter().filter(|unit| unit.hex().is_some_and(|hex| !depots.contains(hex))) {
        let Ok(journey) = Journey::new(&staff.plan, unit, None, &track) else { continue };
        let stops =
            depots.iter().filter(|&hex| journey.affords(hex, Exit::Stay) && riding + staff.commands.len() < MOST_SPENT);
        let stops = stops.sorted_by_key(|&hex| journey.ways.cost(hex)).take(6);
        staff.give_any(stops.map(|to| Command::Rail(Train { unit: unit.id, from: None, to, then: Exit::Stay })));
    }
    staff.commands
}
