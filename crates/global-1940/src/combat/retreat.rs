//! The attacker's choice after each round.

use engine::{Refusal, ensure};

use super::battle;
use crate::{
    Battle, Duty, Event, Group, Note, Outcome, Question, Role, Routine, Situation, Space, Unit, movement::sea,
    unit::headcount,
};

/// The land units or ships that a retreat would take away.
pub fn leavers(now: &Situation) -> Vec<Group> {
    let has_a_road = ways(now).next().is_some();
    let may_leave = |it: Unit| !it.kind.is_air() && it.duty != Duty::Ashore && (it.duty != Duty::Dropped || has_a_road);
    now.force(Role::Attacker).into_iter().filter(|group| may_leave(group.1)).collect()
}

fn ways<'a>(now: &'a Situation) -> impl Iterator<Item = Space> + 'a {
    let at = now.battle().at;
    let approaches = now.map.beside(at).filter(move |&from| now.noted(Note::Approach(at, from)));
    approaches.filter(|&from| if from.is_sea() { is_haven(now, from) } else { now.is_friendly(now.power, from) })
}

/// A zone that has been friendly since the turn began, and that the whole fleet may sail to.
fn is_haven(now: &Situation, zone: Space) -> bool {
    let mut ships = now.force(Role::Attacker).into_iter().filter(|group| group.kind().is_ship());
    !now.is_hostile_zone(now.power, zone)
        && !now.noted(Note::Contested(zone))
        && ships.all(|group| sea::check_route(now, group.kind(), &[now.battle().at, zone]).is_ok())
}

/// Where the attackers could go. Aircraft alone just break off.
pub fn options(now: &Situation) -> Vec<Option<Space>> {
    let has_aircraft = now.force(Role::Attacker).iter().any(|group| group.kind().is_air());
    if leavers(now).is_empty() { Vec::from_iter(has_aircraft.then_some(None)) } else { ways(now).map(Some).collect() }
}

pub fn offer(now: &Situation) -> Outcome {
    let battle = now.battle();
    let [can_hit, can_be_hit] = Role::BOTH.map(|role| !battle::shots(now, role, false).is_empty());
    // An order to fight on lapses when nothing is left to fight with.
    let presses_on = can_hit && battle.limit.is_some_and(|limit| headcount(now.force(Role::Attacker)) > limit.into());
    let options = options(now);
    let is_moot = options.is_empty() || options == [None] && !can_hit && !can_be_hit;
    if presses_on || is_moot || battle::is_decided(now) {
        return Outcome::step(Routine::Round(Vec::new()).into());
    }
    let reset = battle.limit.map(|_| Event::Battle(Some(Battle { limit: None, ..battle })));
    Outcome::all(reset).then(Question::Press.put_to(now.power))
}

pub fn fight_on(now: &Situation, limit: Option<u16>) -> Outcome {
    let set = limit.map(|_| Event::Battle(Some(Battle { limit, ..now.battle() })));
    Outcome::all(set).then(Routine::Round(Vec::new()).into())
}

pub fn withdraw(now: &Situation, to: Option<Space>) -> Result<Outcome, Refusal> {
    ensure!(
        options(now).contains(&to),
        "retreat",
        "Attackers retreat together, to a friendly space that one of them came from"
    );
    let at = now.battle().at;
    let aircraft = now.force(Role::Attacker).into_iter().filter(|group| group.kind().is_air());
    let gone = to.and_then(|to| Event::moving(&[at, to], leavers(now), |it| battle::called_off(it.spent())));
    // Whoever came by sea fights on.
    Ok(Outcome::all(gone)
        .and_all(Event::moving(&[at], aircraft, |craft| craft.on(Duty::Retreated)))
        .then(Routine::Round(Vec::new()).into()))
}
