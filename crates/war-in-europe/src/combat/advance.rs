//! Advancing after combat (12.5), and the attacker's new battlegroups falling back (12.63).

use engine::ensure;
use itertools::Itertools;

use crate::{
    Action, Event, Gait, Hex, Mark, Plan, Posting, Question, Ruling, Situation, Unit, UnitId,
    combat::{
        battle::Battle,
        retreat::{self, Retreat, Stand},
    },
    nations::limits,
    occupation,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Aftermath {
    pub vacated: Vec<Hex>,
    pub units: Vec<UnitId>,
}

pub fn offer(plan: &mut Plan, battle: &Battle) {
    let side = plan.player;
    // 49.27: partisans who were attacked by themselves, and are still there, have not been beaten.
    let defenders = || battle.odds.defenders.iter().map(|&id| plan.unit(id));
    let is_haunted = |hex| defenders().all(|it| it.arm().is_irregular()) && defenders().any(|it| it.hex() == Some(hex));
    let is_vacated = |&hex: &Hex| !plan.lines(side).barred.contains(hex) && !is_haunted(hex);
    let vacated = battle.attack.targets.iter().copied().filter(is_vacated).collect_vec();
    for &hex in &vacated {
        let landed = plan.friends_in(side, hex).filter(|unit| unit.is(Mark::Landing)).copied().collect_vec();
        if !landed.is_empty() {
            occupation::enter(plan, side, &landed, &[hex]);
        }
    }
    let free = battle.troops(plan).filter(|unit| !unit.is(Mark::Retreated) && !unit.is_assaulting());
    let mut aftermath = Aftermath { vacated, units: Vec::new() };
    aftermath.units =
        free.map(|unit| unit.id).filter(|&id| !destinations(plan, &aftermath, id, &[]).is_empty()).collect();
    if !aftermath.units.is_empty() {
        plan.ask(side, Question::Advance(aftermath));
    }
}

/// Where a unit may go, once others have gone where `earlier` says.
pub fn destinations(now: &Situation, aftermath: &Aftermath, id: UnitId, earlier: &[Posting]) -> Vec<Hex> {
    let unit = now.unit(id);
    let withdrawal = Retreat { side: now.player, units: vec![id], stand: Stand::Free };
    let refuges = if unit.is(Mark::Shaken) { retreat::refuges(now, &withdrawal, id, earlier) } else { Vec::new() };
    let forward = aftermath.vacated.iter().copied().filter(|&hex| may_advance(now, unit, hex, earlier));
    forward.chain(refuges.into_iter().filter(|hex| !aftermath.vacated.contains(hex))).collect()
}

fn may_advance(now: &Situation, unit: &Unit, hex: Hex, earlier: &[Posting]) -> bool {
    let ahead = earlier.iter().filter(|posting| posting.1 == hex).map(|posting| now.unit(posting.0));
    ahead.clone().count() < now.room(now.player, hex)
        && unit.hex() != Some(hex)
        && !unit.is(Mark::Pinned)
        && limits::may_enter(now, unit, now.player, hex).is_ok()
        && limits::may_mix(ahead.chain(now.stack(hex)).chain([unit])).is_ok()
}

pub fn check(now: &Situation, aftermath: &Aftermath, postings: &[Posting]) -> Ruling {
    let are_attackers =
        postings.len() <= aftermath.units.len() && postings.iter().all(|it| aftermath.units.contains(&it.0));
    ensure!(
        are_attackers && postings.iter().map(|it| it.0).all_unique(),
        "12.51",
        "Only the attackers advance, each once"
    );
    for (place, &Posting(id, hex)) in postings.iter().enumerate() {
        let is_open = destinations(now, aftermath, id, &postings[..place]).contains(&hex);
        ensure!(is_open, "12.51", "The {} cannot go to {}", now.unit(id), now.map.name(hex));
    }
    Ok(())
}

pub fn make(plan: &mut Plan, aftermath: &Aftermath, postings: &[Posting]) -> Ruling {
    check(plan, aftermath, postings)?;
    for &Posting(id, hex) in postings {
        if aftermath.vacated.contains(&hex) {
            plan.emit(Event::Moved { unit: id, path: vec![hex], gait: Gait::Advance, spent: 0 });
            occupation::enter(plan, plan.player, &[*plan.unit(id)], &[hex]);
        } else {
            retreat::withdraw(plan, Posting(id, hex));
        }
    }
    Ok(())
}

/// The stronger half of the attackers go forward, mechanized units first.
pub fn usual(now: &Situation, aftermath: &Aftermath) -> Action {
    let keenness =
        |id: &&UnitId| std::cmp::Reverse((now.unit(**id).arm().is_mechanized(), now.unit(**id).face().attack));
    let mut postings = Vec::<Posting>::new();
    for &id in aftermath.units.iter().sorted_by_key(keenness).take(aftermath.units.len().div_ceil(2)) {
        let open = aftermath.vacated.iter().copied().filter(|&hex| may_advance(now, now.unit(id), hex, &postings));
        let emptiest = open.min_by_key(|&hex| postings.iter().filter(|it| it.1 == hex).count());
        postings.extend(emptiest.map(|hex| Posting(id, hex)));
    }
    if postings.is_empty() { Action::Done } else { Action::Shift(postings) }
}
