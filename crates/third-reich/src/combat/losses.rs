//! Taking hits (9.3).

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::{Battle, force::Combatant, retreat};
use crate::{
    Action, Arm, Cause, Event, Nation, Outcome, Question, Roll, Routine, Situation, UnitId, economy::brps,
    out_of_place, supply,
};

/// Takes the next of a side's hits.
pub fn allocate(now: &Situation, mut battle: Box<Battle>) -> Outcome {
    let force = battle.suffering();
    let line = force.next_in_line();
    let Some(next) = line.first().copied().filter(|_| force.hits > 0) else { return finish(now, battle) };
    let (allies, is_leftover) = (allies(&line).len(), next.toughness() > force.hits);
    if allies > 1 && !force.loses_whole_line() {
        return Outcome::step(Roll::AllyToBeHit(battle).among(allies));
    }
    if is_leftover && retreat::is_open(now, &battle) {
        return Outcome::step(Question::Stand(battle).put_to(next.nation));
    }
    if is_leftover && !force.gets_no_quarter(next.nation) {
        let payment = leftover(now, next.nation, force.hits);
        battle.suffering_mut().hits = 0;
        return Outcome::all(payment).then(Routine::Losses(battle).into());
    }
    if choices(now, &battle).len() > 1 && !force.loses_whole_line() {
        return Outcome::step(Question::Loss(battle).put_to(next.nation));
    }
    hit(now, battle, next)
}

fn allies(line: &[Combatant]) -> Vec<Nation> {
    line.iter().map(|unit| unit.nation).sorted().dedup().collect()
}

pub fn ally_drawn(now: &Situation, mut battle: Box<Battle>, drawn: usize) -> Outcome {
    let force = battle.suffering_mut();
    force.chosen = allies(&force.next_in_line()).get(drawn).copied();
    allocate(now, battle)
}

/// One of each kind of unit that may take the next loss.
pub fn choices(now: &Situation, battle: &Battle) -> Vec<UnitId> {
    let force = battle.suffering();
    let kind = |unit: &Combatant| (!now.unit(unit.id).can_be_reduced(), unit.face, unit.hex, now.unit(unit.id).back);
    force
        .next_in_line()
        .iter()
        .sorted_by_key(|unit| kind(unit))
        .dedup_by(|a, b| kind(a) == kind(b))
        .map(|unit| unit.id)
        .collect()
}

pub fn decide(now: &Situation, battle: &Battle, action: &Action) -> Result<Outcome, Refusal> {
    let &Action::Reduce(id) = action else { return Err(out_of_place("9.31")) };
    let line = battle.suffering().next_in_line();
    let victim = line.iter().find(|unit| unit.id == id);
    ensure!(victim.is_some(), "9.31", "The weakest units take hits first, so as to leave the fewest over");
    Ok(victim.map(|&victim| hit(now, Box::new(battle.clone()), victim)).unwrap_or_default())
}

fn hit(now: &Situation, mut battle: Box<Battle>, victim: Combatant) -> Outcome {
    let force = battle.suffering_mut();
    let unit = now.unit(victim.id);
    let supplied = !force.unsupplied.contains(&victim.id);
    force.absorb(&victim);
    let orphans = if unit.can_be_reduced() { Vec::new() } else { orphaned_hqs(now, victim) };
    Outcome::of(supply::reduce(now, victim.id, supplied, Cause::Battle))
        .and_all(orphans.into_iter().map(|hq| supply::eliminate(now, hq, supplied, Cause::Battle)))
        .then(Routine::Losses(battle).into())
}

/// 9.33: the HQs that fall with the last other unit of their hex.
fn orphaned_hqs(now: &Situation, victim: Combatant) -> Vec<UnitId> {
    let enemies = now.enemies(victim.nation);
    let rest =
        now.units_in(victim.hex).filter(|(id, unit)| *id != victim.id && !enemies.contains(unit.nation)).collect_vec();
    let all_hqs = rest.iter().all(|(_, unit)| unit.arm() == Arm::Hq);
    rest.into_iter().filter(|_| all_hqs).map(|(id, _)| id).collect()
}

/// 9.35
fn leftover(now: &Situation, nation: Nation, hits: u32) -> Option<Event> {
    brps(now, nation, -i32::try_from(hits).unwrap_or(0), Cause::Battle)
}

/// A side has taken all the hits that its units can.
fn finish(now: &Situation, mut battle: Box<Battle>) -> Outcome {
    let force = battle.suffering();
    if !battle.defending {
        let survivors = force.units.iter().filter(|unit| unit.strength > 0 && now.unit(unit.id).hex().is_some());
        let payer = survivors.max_by_key(|unit| unit.strength).filter(|unit| !force.gets_no_quarter(unit.nation));
        let payment = payer.and_then(|unit| leftover(now, unit.nation, force.hits));
        battle.defending = true;
        return Outcome::all(payment).then(Routine::Losses(battle).into());
    }
    Outcome::step(match force.leader() {
        // 9.41
        _ if force.unhurt.is_empty() => Routine::Retreat(battle).into(),
        defender if retreat::is_open(now, &battle) => Question::Stand(battle).put_to(defender),
        _ => Routine::Aftermath(battle).into(),
    })
}
