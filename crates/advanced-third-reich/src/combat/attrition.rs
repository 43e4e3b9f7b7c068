//! Attrition.

use std::cmp::Reverse;

use engine::ensure;
use itertools::Itertools;
use strum::IntoEnumIterator;

use crate::{
    Action, Arm, Camp, Cause, Event, Front, FrontOption, Gait, Hex, HexSet, Mark, Nation, Plan, Posting, Question,
    Roll, Routine, Ruling, Situation, Unit, UnitId,
    economy::options,
    land::{self, stacking},
    sequence,
};

/// One camp's attrition on one front.
#[derive(Clone, Debug, PartialEq)]
pub struct Pressure {
    /// The power that decides for the attackers.
    pub by: Nation,
    pub front: Front,
    pub units: Vec<UnitId>,
    /// The hexes that it may still take.
    pub hexes: u8,
}

fn contacts(now: &Situation, unit: &Unit, front: Front) -> impl Iterator<Item = Hex> {
    let (nation, enemies) = (unit.nation(), &now.lines(now.camp(unit.nation())).enemies);
    let near = unit.hex().into_iter().flat_map(|at| now.map.by_land(at));
    near.filter(move |&hex| {
        enemies.contains(hex) && now.map.front(hex) == front && land::may_enter(now, nation, hex).is_ok()
    })
}

/// The units that would count: those next to an enemy on the front, under an attrition option, that have not attacked.
pub fn participants(now: &Situation, camp: Camp, front: Front) -> Vec<UnitId> {
    let counts = |unit: &&Unit| {
        unit.arm() != Arm::Replacement
            && !unit.is(Mark::Committed)
            && options::option(now, unit.nation(), front) == FrontOption::Attrition
            && contacts(now, unit, front).next().is_some()
    };
    now.army(camp).map(|(unit, _)| unit).filter(counts).map(|unit| unit.id).collect()
}

pub(crate) fn open(plan: &mut Plan) {
    let camps = sequence::movers(plan).iter().map(|power| plan.camp(power)).sorted().dedup().collect_vec();
    for (camp, front) in camps.into_iter().cartesian_product(Front::iter()) {
        plan.then(Routine::Attrition(camp, front));
    }
}

/// A unit counts on one front only.
pub(crate) fn begin(plan: &mut Plan, camp: Camp, front: Front) {
    let units = participants(plan, camp, front);
    let shares = units.iter().map(|&id| plan.lead(plan.unit(id).nation())).sorted().dedup_with_count();
    let Some((_, by)) = shares.max_by_key(|&(count, lead)| (count, Reverse(lead))) else { return };
    plan.mark(&units, Mark::Committed, true);
    plan.emit(Event::Contested(units.iter().flat_map(|&id| contacts(plan, plan.unit(id), front)).collect()));
    plan.roll(1, Roll::Attrition(Pressure { by, front, units, hexes: 0 }));
}

/// The units from which the defender takes its losses: all on the front of the camps that are in contact.
pub fn victims(now: &Situation, pressure: &Pressure) -> Vec<UnitId> {
    let touched = pressure.units.iter().flat_map(|&id| contacts(now, now.unit(id), pressure.front));
    let camps =
        touched.flat_map(|hex| now.stack(hex)).map(|unit| now.camp(unit.nation())).sorted().dedup().collect_vec();
    let units = now
        .fielded()
        .filter(|&(unit, hex)| now.map.front(hex) == pressure.front && camps.contains(&now.camp(unit.nation())));
    units.map(|(unit, _)| unit.id).collect()
}

pub(crate) fn rolled(plan: &mut Plan, pressure: Pressure, die: u8) {
    let (factors, victims) = (plan.strength(&pressure.units), victims(plan, &pressure));
    let (counters, hexes) = plan.charts.attrition(factors, die);
    plan.emit(Event::Attrition { by: pressure.by, front: pressure.front, factors, die, counters, hexes });
    let pressure = Pressure { hexes, ..pressure };
    let shares = victims.iter().map(|&id| plan.lead(plan.unit(id).nation())).sorted().dedup_with_count();
    match shares.max_by_key(|&(count, lead)| (count, Reverse(lead))) {
        Some((_, defender)) if (1..victims.len()).contains(&counters.into()) => {
            plan.ask(defender, Question::Casualties(pressure, counters))
        }
        _ => {
            plan.eliminate(if counters == 0 { &[] } else { &victims }, Cause::Attrition);
            plan.then(Routine::Press(pressure));
        }
    }
}

pub(crate) fn lose(plan: &mut Plan, pressure: Pressure, count: u8, units: &[UnitId]) -> Ruling {
    plan.check_picks(units, &victims(plan, &pressure), "R16")?;
    ensure!(
        units.len() == usize::from(count),
        "R16",
        "Attrition takes {count} ground units from the {} front",
        pressure.front
    );
    plan.eliminate(units, Cause::Attrition);
    plan.then(Routine::Press(pressure));
    Ok(())
}

/// The cheapest, sparing garrisons, and those that hold a hex of the line alone.
pub fn usual_casualties(now: &Situation, pressure: &Pressure, count: u8) -> Vec<UnitId> {
    let (mut left, mut lost) = (victims(now, pressure), Vec::new());
    for _ in 0..count {
        let worth = |&id: &UnitId| {
            let unit = now.unit(id);
            let is_alone = left.iter().filter(|&&other| now.unit(other).at == unit.at).count() == 1;
            let is_in_line = |hex| is_alone && now.lines(now.camp(unit.nation())).contact.contains(hex);
            let is_prize =
                |hex| now.is_capital(hex) || now.map.site(hex).objective || land::fortress(now, hex).is_some();
            now.charts.price(unit.counter)
                + 4 * i32::from(unit.hex().is_some_and(is_in_line))
                + i32::from(unit.hex().is_some_and(is_prize)) * if is_alone { 8 } else { 3 }
                - 3 * i32::from(unit.is(Mark::Unsupplied))
        };
        lost.extend(left.iter().position_min_by_key(|id| worth(id)).map(|place| left.remove(place)));
    }
    lost
}

/// The supplied participants that could enter a hex: not over an arrow, nor against a fortress's face (4.66).
pub fn occupiers(now: &Situation, pressure: &Pressure, hex: Hex) -> Vec<UnitId> {
    let can_enter = |unit: &Unit| {
        let is_beside = unit.hex().is_some_and(|at| now.map.between(at, hex).land && !land::is_faced(now, hex, at));
        is_beside && !unit.is(Mark::Unsupplied) && land::may_enter(now, unit.nation(), hex).is_ok()
    };
    pressure.units.iter().copied().filter(|&id| can_enter(now.unit(id))).collect()
}

pub fn may_claim(now: &Situation, pressure: &Pressure, hex: Hex) -> Ruling {
    let site = now.map.site(hex);
    let is_held = now.lines(now.camp(pressure.by)).enemies.contains(hex) && now.map.front(hex) == pressure.front;
    ensure!(is_held, "R16", "Attrition takes only hexes on its front that still hold enemy ground units");
    ensure!(!now.is_capital(hex) && !site.objective, "4.52", "Attrition takes no capital or objective");
    ensure!(!now.bridgeheads.contains_key(&hex), "R28", "Attrition takes no bridgehead");
    let rule = if land::fortress(now, hex).is_some() { "4.66" } else { "R16" };
    ensure!(
        !occupiers(now, pressure, hex).is_empty(),
        rule,
        "No supplied unit of this attrition can enter {hex}, other than over an arrow or against a fortress"
    );
    Ok(())
}

pub fn claims(now: &Situation, pressure: &Pressure) -> HexSet {
    let near = pressure.units.iter().flat_map(|&id| contacts(now, now.unit(id), pressure.front)).sorted().dedup();
    near.filter(|&hex| may_claim(now, pressure, hex).is_ok()).collect()
}

pub(crate) fn press(plan: &mut Plan, pressure: Pressure) {
    if pressure.hexes > 0 && !claims(plan, &pressure).is_empty() {
        plan.ask(pressure.by, Question::Claim(pressure));
    }
}

/// Where a unit can retreat to: an adjacent hex of its own camp. It may overstack there until it has moved.
pub fn refuges(now: &Situation, unit: &Unit, postings: &[Posting]) -> Vec<Hex> {
    let is_fit = |&hex: &Hex| {
        let company = postings.iter().filter(|it| it.1 == hex).map(|it| *now.unit(it.0)).chain([*unit]).collect_vec();
        now.holds(now.camp(unit.nation()), hex)
            && land::may_enter(now, unit.nation(), hex).is_ok()
            && stacking::check_company(now, &company, hex).is_ok()
    };
    unit.hex().into_iter().flat_map(|at| now.map.by_land(at)).filter(is_fit).collect()
}

pub(crate) fn claim(plan: &mut Plan, pressure: Pressure, hex: Hex) -> Ruling {
    may_claim(plan, &pressure, hex)?;
    let pressure = Pressure { hexes: pressure.hexes - 1, ..pressure };
    match plan.stack(hex).filter(|unit| !refuges(plan, unit, &[]).is_empty()).map(Unit::nation).min() {
        Some(defender) => plan.ask(defender, Question::Retreat(pressure, hex)),
        None => retreat(plan, pressure, hex, &[])?,
    }
    Ok(())
}

/// A unit with nowhere to go is lost.
pub(crate) fn retreat(plan: &mut Plan, pressure: Pressure, hex: Hex, postings: &[Posting]) -> Ruling {
    let stack = plan.stack(hex).map(|unit| unit.id).collect_vec();
    plan.check_picks(&postings.iter().map(|it| it.0).collect_vec(), &stack, "R16")?;
    for &Posting(id, to) in postings {
        let unit = *plan.unit(id);
        ensure!(
            refuges(plan, &unit, &[]).contains(&to),
            "R16",
            "The {unit} retreats to an adjacent hex of its own camp"
        );
        land::travel(plan, &unit, vec![hex, to], unit.used, Gait::Retreat);
    }
    let left = plan.stack(hex).copied().collect_vec();
    ensure!(left.iter().all(|unit| refuges(plan, unit, &[]).is_empty()), "R16", "Every unit that can retreat must");
    plan.eliminate(&left.iter().map(|unit| unit.id).collect_vec(), Cause::Displacement);
    match occupiers(plan, &pressure, hex)[..] {
        [only] => occupy(plan, pressure, hex, &[only])?,
        _ => plan.ask(pressure.by, Question::Occupy(pressure, hex)),
    }
    Ok(())
}

pub fn usual_retreat(now: &Situation, hex: Hex) -> Vec<Posting> {
    let mut postings = Vec::<Posting>::new();
    for unit in now.stack(hex) {
        let merit = |&to: &Hex| {
            let crowd = now.stack(to).count() + postings.iter().filter(|it| it.1 == to).count();
            (
                !crate::supply::reaches(now, unit.nation(), to),
                crowd >= 2,
                crowd,
                now.lines(now.camp(unit.nation())).contact.contains(to),
            )
        };
        postings.extend(refuges(now, unit, &postings).into_iter().min_by_key(merit).map(|to| Posting(unit.id, to)));
    }
    postings
}

/// A unit that has taken a hex takes no other.
pub(crate) fn occupy(plan: &mut Plan, mut pressure: Pressure, hex: Hex, ids: &[UnitId]) -> Ruling {
    plan.check_picks(ids, &occupiers(plan, &pressure, hex), "R16")?;
    ensure!(!ids.is_empty(), "R16", "At least one unit must enter the hex");
    let units = ids.iter().map(|&id| *plan.unit(id)).collect_vec();
    stacking::check_room(plan, &units, hex)?;
    for (unit, from) in units.iter().filter_map(|unit| Some((unit, unit.hex()?))) {
        land::travel(plan, unit, vec![from, hex], unit.used, Gait::Advance);
    }
    pressure.units.retain(|id| !ids.contains(id));
    plan.then(Routine::Press(pressure));
    Ok(())
}

/// The strongest of those that leave a companion behind.
pub fn usual_occupier(now: &Situation, pressure: &Pressure, hex: Hex) -> Vec<UnitId> {
    let rank =
        |&id: &UnitId| (now.units.iter().filter(|it| it.at == now.unit(id).at).count() > 1, now.unit(id).strength());
    occupiers(now, pressure, hex).into_iter().max_by_key(rank).into_iter().collect()
}

/// The hex that the most of its units touch, if one of them can be spared.
pub fn usual_claim(now: &Situation, pressure: &Pressure) -> Action {
    let is_spare = |&id: &UnitId| now.units.iter().filter(|it| it.at == now.unit(id).at).count() > 1;
    let claims = claims(now, pressure);
    let sound =
        claims.iter().map(|hex| (occupiers(now, pressure, hex), hex)).filter(|(units, _)| units.iter().any(is_spare));
    sound
        .max_by_key(|(units, hex)| (now.map.site(*hex).city.is_some(), units.len()))
        .map_or(Action::Done, |(_, hex)| Action::Claim(hex))
}
