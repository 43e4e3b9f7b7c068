//! Submerging, and the surprise strike.

use engine::{Refusal, ensure};

use super::battle;
use crate::{Duty, Event, Group, Kind, Outcome, Purpose, Question, Role, Situation};

/// A side's submarines, unless an enemy destroyer has found them.
pub fn unseen(now: &Situation, role: Role) -> Vec<Group> {
    let is_found = now.force(role.other()).iter().any(|group| group.kind() == Kind::Destroyer);
    now.force(role).into_iter().filter(|group| group.kind() == Kind::Submarine && !is_found).collect()
}

pub fn offer(now: &Situation, role: Role) -> Outcome {
    let (battle, threats) = (now.battle(), battle::shots(now, role.other(), false));
    let has_decided = if role == Role::Attacker { battle.limit.is_some() } else { battle.defends_as_proposed };
    let is_in_danger = threats.iter().any(|shot| shot.can_hit(Kind::Submarine));
    let is_asked = !has_decided && is_in_danger && !unseen(now, role).is_empty();
    Outcome::default().then_all(is_asked.then(|| Question::Submerge(role).put_to(now.commander(role))))
}

pub fn submerge(now: &Situation, role: Role, boats: &[Group]) -> Result<Outcome, Refusal> {
    let (at, unseen) = (now.battle().at, unseen(now, role));
    now.check_present(at, boats)?;
    let may_dive = boats.iter().all(|boat| unseen.iter().any(|it| it.1 == boat.1));
    ensure!(may_dive, "submarines", "Only submarines in the battle submerge, and not from a destroyer");
    Ok(Outcome::all(Event::moving(&[at], boats.to_vec(), |boat| boat.on(Duty::Submerged))))
}

/// Both sides strike at once, and what they sink does not fire.
pub fn strike(now: &Situation) -> Outcome {
    let strike = |role| {
        let mut shots = battle::shots(now, role, false);
        shots.retain(|shot| shot.kind == Kind::Submarine && !unseen(now, role).is_empty());
        battle::throw(now, role, Purpose::Strike, shots)
    };
    Outcome::default().then_all(Role::BOTH.into_iter().filter_map(strike))
}
