//! Interception of fleets at sea, by aircraft and by other fleets.

use engine::ensure;
use itertools::Itertools;

use crate::{
    Action, Cause, Detachment, Nation, Nations, Place, Plan, Question, Roll, Routine, Ruling, Service, Situation,
    Trial, air,
    sea::{
        battle::{self, Engagement},
        route,
        voyage::{self, Convoy},
    },
    seating,
};

/// The ready fleets of these nations that could intercept, each with the highest roll that lets it, and the aircraft.
pub fn candidates(now: &Situation, nations: Nations, convoy: &Convoy) -> (Vec<(Detachment, u8)>, Vec<Detachment>) {
    let nations = nations & now.lines(now.camp(convoy.nation)).foes;
    let fleets = now.ready(nations, Service::Fleet).collect_vec();
    let needs = needs(now, convoy, &fleets);
    (fleets.into_iter().zip(needs).filter(|it| it.1 > 0).collect(), air::in_reach(now, nations, &convoy.route))
}

/// It is 0 for fleets that cannot get there.
fn needs(now: &Situation, convoy: &Convoy, fleets: &[Detachment]) -> Vec<u8> {
    let distances = std::cell::LazyCell::new(|| route::distances(now, convoy.sea, convoy.route.iter().copied()));
    let distance = |it: &Detachment| distances.to(route::station(now, it.from, convoy.sea)?);
    fleets.iter().map(|it| distance(it).map_or(0, |steps| now.charts.intercepts_on(steps))).collect()
}

pub(crate) fn offer(plan: &mut Plan, mut convoy: Convoy) {
    match convoy.watchers.pop() {
        Some(watcher) => plan.ask(watcher, Question::Intercept(convoy)),
        None if convoy.bombers.is_empty() => plan.then(Routine::Engage(convoy)),
        None => plan.roll(Detachment::total(&convoy.bombers), Roll::SeaStrike(convoy)),
    }
}

/// The attempt is their mission, even if it fails.
pub(crate) fn commit(
    plan: &mut Plan,
    nation: Nation,
    mut convoy: Convoy,
    fleets: &[Detachment],
    air: &[Detachment],
) -> Ruling {
    let (able, flying) = candidates(plan, seating::companions(plan, nation), &convoy);
    plan.check_draft(fleets, &able.iter().map(|it| it.0).collect_vec(), "R27")?;
    plan.check_draft(air, &flying, "R26")?;
    ensure!(!fleets.is_empty() || !air.is_empty(), "R27", "Choose the forces that intercept");
    plan.spend(Service::Fleet, fleets, Cause::Mission);
    plan.spend(Service::Air, air, Cause::Mission);
    convoy.hunters.extend(fleets);
    convoy.bombers.extend(air);
    offer(plan, convoy);
    Ok(())
}

/// Each air factor sinks one on a 1, and is lost on a 6.
pub(crate) fn struck(plan: &mut Plan, mut convoy: Convoy, dice: &[u8]) {
    let count = |face| dice.iter().filter(|&&die| die == face).count() as u32;
    let hits = count(1).min(Detachment::total(&convoy.ships));
    if let Some((hex, first)) = convoy.goal().zip(convoy.bombers.first()) {
        plan.tried(Trial::AirStrike { hex, in_port: false }, first.nation, dice, hits as i32);
    }
    plan.thin(Service::Air, &convoy.bombers, count(6));
    voyage::sink(plan, &mut convoy, hits);
    plan.then(Routine::Engage(convoy));
}

fn bases(convoy: &Convoy) -> Vec<Place> {
    convoy.hunters.iter().map(|it| it.from).sorted().dedup().collect()
}

/// Each base rolls once.
pub(crate) fn attempt(plan: &mut Plan, convoy: Convoy) {
    match bases(&convoy).len() {
        _ if convoy.ships.is_empty() => voyage::turn_back(plan, convoy),
        0 => plan.then(Routine::Arrive(convoy)),
        bases => plan.roll(bases as u32, Roll::Interception(convoy)),
    }
}

pub(crate) fn rolled(plan: &mut Plan, convoy: Convoy, dice: &[u8]) {
    let (all, mut hunters) =
        (convoy.hunters.iter().copied().zip(needs(plan, &convoy, &convoy.hunters)).collect_vec(), Vec::new());
    for (from, &die) in bases(&convoy).into_iter().zip(dice) {
        let there = all.iter().filter(|it| it.0.from == from).collect_vec();
        let &(first, needs) = there[0];
        plan.tried(Trial::Interception { from, needs }, first.nation, &[die], die <= needs);
        hunters.extend(there.iter().map(|it| it.0).filter(|_| die <= needs));
    }
    if hunters.is_empty() {
        plan.then(Routine::Arrive(convoy))
    } else {
        battle::begin(plan, Engagement { convoy, hunters })
    }
}

/// Aircraft attack troops at sea. Fleets put out if those likely to make contact would have the better of the fight.
pub fn usual(now: &Situation, nation: Nation, convoy: &Convoy) -> Action {
    let (able, flying) = candidates(now, seating::companions(now, nation), convoy);
    let likely = able.into_iter().filter(|it| it.1 >= 3).map(|it| it.0).collect_vec();
    let [ours, theirs] = battle::modifiers(now, [&likely, &convoy.ships], convoy.goal());
    let is_invasion = matches!(convoy.purpose, voyage::Purpose::Invasion(_));
    let fleets = if ours + i32::from(is_invasion) >= theirs { likely } else { Vec::new() };
    let air = if convoy.troops.is_empty() || is_invasion { Vec::new() } else { flying };
    if fleets.is_empty() && air.is_empty() { Action::Done } else { Action::Intercept { fleets, air } }
}
