//! Where new units appear (27.1 to 27.4, 31.0, 31.1).

use engine::ensure;
use itertools::Itertools;

use super::{Event, centres};
use crate::{
    Arm, Cause, Counter, Country, Date, Hex, Nation, Plan, Ruling, Side, Situation, Tally, Unit, Whereabouts,
    campaign::peace, scenario::Manner, supply, zones,
};

pub const SECURITY: Counter = Counter::division(Nation::German, Arm::Security, (6, 3), Some((1, 5)));
/// 27.11
const LATE: ([&str; 2], Date) = (["Cracow", "Prague"], Date::new(1, 10, 42));
/// 27.13, 31.1: for one hex or centre, in one cycle.
const MOST_GERMAN: u16 = 2;
const MOST_SOVIET: u16 = 3;

/// 27.33: Polish hexes are not at risk while Poland fights.
pub(super) fn can_be_lost(now: &Situation, hex: Hex) -> bool {
    let is_polish = !now.map.is_in(hex, Country::Germany) && now.side_of(Nation::Polish).is_some();
    let is_printed = now.map.places.get(&hex).is_some_and(|place| place.placement);
    is_printed && !is_polish && !now.campaign.production.disbanded.contains(&hex)
}

/// 27.11
pub fn active<'a>(now: &'a Situation) -> impl Iterator<Item = Hex> + 'a {
    let is_open = |name: &str| now.date >= LATE.1 || !LATE.0.contains(&name);
    now.map.hexes_of(move |it| {
        it.placement && is_open(&it.name) && can_be_lost(now, it.hex) && now.holds(Side::Axis, it.hex)
    })
}

pub(super) fn disband(plan: &mut Plan, hex: Hex) -> Ruling {
    ensure!(active(plan).contains(&hex), "27.2", "{} is not an active placement hex", plan.map.name(hex));
    plan.produce(Event::Disbanded { hex, on: true });
    if plan.room(Side::Axis, hex) > 0 {
        plan.raise(SECURITY, Whereabouts::Hex(hex), Cause::Reinforcement);
    }
    Ok(())
}

/// A placement hex or a training centre's hex, with the hexes that it can put a unit in.
struct Depot {
    hex: Hex,
    /// How many units each of its centres has placed, at the least.
    round: u16,
    doors: Vec<Hex>,
}

/// 27.12, 31.1: the depots whose turn it is. One that has no room does not hold up the others.
fn next_depots(now: &Situation) -> Vec<Depot> {
    let side = now.player;
    let is_open = |&hex: &Hex| now.holds(side, hex) && now.room(side, hex) > 0 && !now.lines(side).barred.contains(hex);
    let depot = |hex, centres: usize, doors: Vec<Hex>| Depot {
        hex,
        round: now.tally(Tally::Placed(hex)) / centres as u16,
        doors: doors.into_iter().filter(is_open).collect(),
    };
    let (depots, most) = if side == Side::Axis {
        (safe(now).map(|hex| depot(hex, 1, vec![hex])).collect_vec(), MOST_GERMAN)
    } else {
        let centres = centres::survey(now, Arm::TrainingCentre).into_iter().filter(|(_, stoppage)| stoppage.is_none());
        let hexes = centres.filter_map(|(unit, _)| unit.hex()).sorted().dedup_with_count();
        let around = |hex: Hex| hex.within(1).filter(|&near| !now.lines(side).blocks(near)).collect();
        (hexes.map(|(count, hex)| depot(hex, count, around(hex))).collect(), MOST_SOVIET)
    };
    depots.into_iter().filter(|it| it.round < most && !it.doors.is_empty()).min_set_by_key(|it| it.round)
}

/// 27.31, 27.32
fn safe<'a>(now: &'a Situation) -> impl Iterator<Item = Hex> + 'a {
    // 49.22: partisans have no effect on it.
    let zone = zones::zone_against(now, Side::Axis);
    active(now).filter(move |&hex| !zone.contains(hex) && supply::reaches(now, Nation::German, hex))
}

/// 27.15, 27.45, 27.46
fn is_rationed(unit: &Unit) -> bool {
    unit.nation() == Nation::Soviet || unit.is_combat_unit() && unit.arm() != Arm::Flak
}

/// For a unit that is fresh from a spiral.
pub fn doors(now: &Situation, unit: &Unit) -> Vec<(Hex, Manner)> {
    let is_ours = |hex: &Hex| now.holds(Side::Axis, *hex);
    let hexes = match unit.arm() {
        _ if is_rationed(unit) => next_depots(now).into_iter().flat_map(|depot| depot.doors).unique().collect_vec(),
        Arm::Flak => {
            let targets = now.map.hexes_of(|it| it.manufacturing || it.resources > 0);
            targets.filter(|&hex| now.map.is_in(hex, Country::Germany)).collect()
        }
        arm => {
            let home = now.map.find(if arm == Arm::Repair { "Essen" } else { "Kassel" }).filter(is_ours);
            let home =
                home.filter(|hex| !now.campaign.production.disbanded.contains(hex) && now.room(Side::Axis, *hex) > 0);
            home.map_or_else(|| safe(now).collect(), |hex| vec![hex])
        }
    };
    // 31.1: they may be placed on trains, which only a war gives a use for.
    let manner =
        if unit.nation() == Nation::Soviet && !peace::is_at_peace(now) { Manner::Edge } else { Manner::Placed };
    hexes.into_iter().map(|hex| (hex, manner)).collect()
}

/// Such a unit is about to be placed.
pub(crate) fn count(plan: &mut Plan, unit: Unit, hex: Hex) {
    let depots = if is_rationed(&unit) { next_depots(plan) } else { Vec::new() };
    if let Some(depot) = depots.into_iter().filter(|it| it.doors.contains(&hex)).min_by_key(|it| it.hex != hex) {
        plan.count(Tally::Placed(depot.hex), 1);
    }
}

/// 32.1: the Siberian centres take what was not placed on the map, and it can come in by the east edge.
pub(super) fn leave_in_siberia(plan: &mut Plan) {
    let is_left = |unit: &&Unit| unit.nation() == Nation::Soviet && unit.at == Whereabouts::Trained;
    let left = plan.units.iter().filter(is_left).map(|unit| unit.id).collect_vec();
    if left.is_empty() {
        return;
    }
    let moved = centres::operational(plan, Arm::TrainingCentre).into_iter().filter(|&at| at == Whereabouts::Siberia);
    let room = (moved.count() + usize::from(plan.charts.production.siberian_training)) * usize::from(MOST_SOVIET);
    for id in left.into_iter().take(room) {
        plan.send(id, Whereabouts::Due { turn: plan.turn, entry: None }, Cause::Reorganization);
    }
}
