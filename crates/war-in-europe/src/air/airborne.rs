//! Air assault and air transport (8.0).

use engine::{Refusal, ensure};
use itertools::Itertools;

use crate::{
    Arm, Cause, Event, Front, Gait, Hex, HexSet, Mark, Plan, Posting, Roll, Ruling, Side, Situation, Size, Tally,
    Terrain, Trial, Unit, UnitId, Whereabouts,
    air::{self, range},
    map::spread,
    nations::{limits, neutrals},
    occupation,
    supply::{self, Quality},
};

/// 8.0
const TRANSPORT_RANGE: u8 = 20;
/// 8.13, 8.52
const WAITING_TURNS: u16 = 4;

fn may_fly(now: &Situation, unit: &Unit) -> Ruling {
    ensure!(unit.arm() == Arm::Airborne, "8.0", "Only airborne units move by air");
    let is_too_large = now.player == Side::Axis && unit.counter.size != Size::Regiment;
    ensure!(!is_too_large, "8.0", "An Axis airborne division must first break down into regiments");
    let is_used = unit.is_any(&[
        Mark::Marched,
        Mark::Railed,
        Mark::Sailed,
        Mark::Flown,
        Mark::Resting,
        Mark::Entrained,
        Mark::Pinned,
    ]);
    ensure!(!is_used, "8.0", "The {unit} cannot move again in this turn");
    limits::may_leave_britain(now, unit)
}

pub fn may_emplane(now: &Situation, unit: &Unit, front: Front) -> Ruling<u16> {
    ensure!(
        !(now.player == Side::Axis && now.script().is_eastern()),
        "E5.0",
        "The Axis makes no air assault in the east"
    );
    may_fly(now, unit)?;
    match unit.at {
        Whereabouts::Box { front: old, turn } if old != front => Ok(turn.max(now.turn + 1)),
        Whereabouts::Hex(hex) => {
            let is_safe = supply::is_supplied(now, unit) && !now.enemy_zone(now.player).contains(hex);
            ensure!(is_safe, "8.12", "It must be in supply, and in no enemy zone");
            Ok(now.turn + WAITING_TURNS)
        }
        _ => Err(Refusal::new("8.52", format!("The {unit} cannot go to that box"))),
    }
}

pub fn emplane(plan: &mut Plan, id: UnitId, front: Front) -> Ruling {
    let turn = may_emplane(plan, &plan.own(id)?, front)?;
    plan.send(id, Whereabouts::Box { front, turn }, Cause::Choice);
    Ok(())
}

pub fn recall(plan: &mut Plan, id: UnitId) -> Ruling {
    ensure!(matches!(plan.own(id)?.at, Whereabouts::Box { .. }), "8.52", "That unit is in no airborne box");
    plan.send(id, Whereabouts::Due { turn: plan.turn, entry: None }, Cause::Choice);
    Ok(())
}

/// The front whose transports would carry a unit.
pub fn departure(now: &Situation, unit: &Unit) -> Ruling<Front> {
    may_fly(now, unit)?;
    let front = match unit.at {
        Whereabouts::Box { front, turn } => {
            ensure!(turn <= now.turn, "8.52", "The {unit} is not ready until turn {turn}");
            front
        }
        Whereabouts::Hex(hex) => {
            let is_fit = range::bases(now, now.player, Quality::Major).contains(hex)
                && !now.enemy_zone(now.player).contains(hex);
            ensure!(is_fit, "8.31", "It takes off only from major supply, outside mountains and enemy zones");
            now.map.site(hex).front
        }
        _ => return Err(Refusal::new("8.31", format!("The {unit} is not at hand"))),
    };
    ensure!(now.stock(air::transports(now.player, front)) > 0, "8.11", "No air transport is left on the {front} front");
    ensure!(!now.outmatched[now.player].contains(&front), "8.0", "The enemy has air superiority on the {front} front");
    Ok(front)
}

/// The hexes within so many of where a unit may take off. Neutral land can be reached, though not crossed.
fn flight(now: &Situation, unit: &Unit, front: Front, radius: u8) -> HexSet {
    let starts = match unit.hex() {
        Some(hex) => HexSet::from_iter([hex]),
        None => range::bases(now, now.player, Quality::Major)
            .iter()
            .filter(|&hex| now.map.site(hex).front == front)
            .collect(),
    };
    let is_safe = |hex| !now.outmatched[now.player].contains(&now.map.site(hex).front);
    spread(&spread(&starts, radius - 1, |hex| is_safe(hex) && range::may_overfly(now, hex)), 1, is_safe)
}

fn may_land(now: &Situation, unit: &Unit, hex: Hex) -> Ruling {
    let (side, terrain) = (now.player, now.map.site(hex).terrain);
    ensure!(terrain.is_land() && terrain != Terrain::Mountain, "8.24", "Nothing lands in mountains or on water");
    let is_associates = now.lines(side).barred.contains(hex) && !now.lines(side).hostile.contains(hex);
    ensure!(!is_associates, "37.1", "An associate holds that hex");
    limits::may_enter(now, unit, side, hex).map_err(|bar| bar.at(now, hex))?;
    limits::may_stand(now, unit, side, hex)?;
    limits::may_enter_africa(now, &[*unit], hex)
}

/// 8.2: where a unit may drop.
pub fn drop_zones(now: &Situation, unit: &Unit) -> Ruling<HexSet> {
    ensure!(unit.hex().is_none(), "8.21", "Only a unit in an airborne box makes an air assault");
    let in_range = flight(now, unit, departure(now, unit)?, range::radius(now.player));
    // 8.22: some friendly unit or supplyhead must be able to link up over land.
    let mut friends = supply::supplied_hexes(now, now.player, Quality::Any);
    friends.extend(now.army(now.player).filter(|(unit, _)| !unit.is(Mark::Dropping)).map(|(_, hex)| hex));
    let linked = spread(&friends, 2 * range::radius(now.player), |hex| now.map.land.contains(hex));
    Ok(in_range
        .iter()
        .filter(|&hex| linked.contains(hex) && now.scenario.area.contains(hex) && may_land(now, unit, hex).is_ok())
        .collect())
}

/// 8.3: where a unit may be flown.
pub fn airfields(now: &Situation, unit: &Unit) -> Ruling<HexSet> {
    let (side, mut in_range) = (now.player, flight(now, unit, departure(now, unit)?, TRANSPORT_RANGE));
    in_range.keep_only(&range::from_bases(now, side, Quality::Major, TRANSPORT_RANGE));
    let supplied = supply::supplied_hexes(now, side, Quality::Any);
    let is_friendly = |hex| supplied.contains(hex) && !now.lines(side).barred.contains(hex) || now.crowd(side, hex) > 0;
    Ok(in_range
        .iter()
        .filter(|&hex| unit.hex() != Some(hex) && is_friendly(hex) && may_land(now, unit, hex).is_ok())
        .collect())
}

pub fn drop(plan: &mut Plan, Posting(id, hex): Posting) -> Ruling {
    let unit = plan.own(id)?;
    let zones = drop_zones(plan, &unit)?;
    may_land(plan, &unit, hex)?;
    ensure!(zones.contains(hex), "8.28", "{} is out of range, or no supply could reach it", plan.map.name(hex));
    fly(plan, &unit, hex, Gait::Drop)
}

pub fn lift(plan: &mut Plan, Posting(id, hex): Posting) -> Ruling {
    let unit = plan.own(id)?;
    let fields = airfields(plan, &unit)?;
    may_land(plan, &unit, hex)?;
    ensure!(fields.contains(hex), "8.33", "It lands within 20 hexes, in supply or where you have a unit");
    // 8.34: it shares the fate of an assault that it follows in, but does not fight.
    let follows_assault = plan.lines(plan.player).hostile.contains(hex)
        || plan.friends_in(plan.player, hex).any(|it| it.is(Mark::Dropping));
    fly(plan, &unit, hex, if follows_assault { Gait::Drop } else { Gait::Air })?;
    plan.mark([id], Mark::Resting, true);
    Ok(())
}

fn fly(plan: &mut Plan, unit: &Unit, hex: Hex, gait: Gait) -> Ruling {
    let front = departure(plan, unit)?;
    plan.spend(air::transports(plan.player, front), 1, Cause::Choice);
    plan.count(if gait == Gait::Drop { Tally::Airdrops(front) } else { Tally::Airlifts(front) }, 1);
    neutrals::trespass(plan, plan.player, &[*unit], hex);
    plan.emit(Event::Moved { unit: unit.id, path: vec![hex], gait, spent: 0 });
    Ok(())
}

/// 8.13
pub fn risk_transports(plan: &mut Plan) {
    let flown = |front, is_drop| plan.tally(if is_drop { Tally::Airdrops(front) } else { Tally::Airlifts(front) });
    let kinds = Front::ALL.into_iter().cartesian_product([true, false]);
    let flights = kinds.flat_map(|(front, is_drop)| vec![(front, is_drop); flown(front, is_drop).into()]).collect_vec();
    if !flights.is_empty() {
        plan.roll(flights.len(), Roll::AirTransports(flights));
    }
}

pub fn attrition_rolled(plan: &mut Plan, flights: &[(Front, bool)], faces: &[u8]) {
    for (&(front, is_drop), &die) in flights.iter().zip(faces) {
        if !plan.try_die(Trial::AirTransport, plan.player, die, (1, 1 + u8::from(is_drop))) {
            plan.schedule(air::transports(plan.player, front), 1, WAITING_TURNS);
        }
    }
}

/// 8.26: as the interdiction phase begins, the paratroops take possession of their hexes.
pub fn consolidate(plan: &mut Plan) {
    let dropped = plan
        .army(plan.player)
        .filter(|(unit, _)| unit.is(Mark::Dropping))
        .map(|(&unit, hex)| (unit, hex))
        .collect_vec();
    plan.mark(dropped.iter().map(|(unit, _)| unit.id), Mark::Dropping, false);
    dropped.into_iter().for_each(|(unit, hex)| occupation::enter(plan, plan.player, &[unit], &[hex]));
}

/// 8.0: a unit that flew in and is out of supply at the end of the player turn is lost.
pub fn strand(plan: &mut Plan) {
    let lost = plan.army(plan.player).filter(|(unit, _)| unit.is(Mark::Flown) && !supply::is_supplied(plan, unit));
    lost.map(|(unit, _)| unit.id).collect_vec().into_iter().for_each(|id| plan.destroy(id, Cause::Stranded));
}

pub fn has_business(now: &Situation) -> bool {
    let has_transports = Front::ALL.iter().any(|&front| now.stock(air::transports(now.player, front)) > 0);
    has_transports && now.units_of(now.player).any(|unit| unit.arm() == Arm::Airborne && departure(now, unit).is_ok())
}
