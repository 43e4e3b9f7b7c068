//! The order of combat: raids, then landings, then the other battles.

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::raid;
use crate::{Duty, Note, Outcome, Question, Role, Routine, Situation, Space, Step, movement::sea};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Engagement {
    Raid,
    Landing,
    Battle,
}

/// The zones from which troops are to land in a territory.
pub fn beaches<'a>(now: &'a Situation, territory: Space) -> impl Iterator<Item = Space> + 'a {
    now.map.zones_beside(territory).filter(move |&zone| now.has(zone, |ship| ship.duty == Duty::Landing(territory)))
}

pub fn has_battle(now: &Situation, at: Space) -> bool {
    if at.is_land() {
        let has_attackers = now.own(at).any(|it| matches!(it.1.duty, Duty::Attack | Duty::Ashore | Duty::Dropped));
        return has_attackers && !now.noted(Note::Fought(at)) && !now.is_friendly(now.power, at);
    }
    let is_there = !now.force_in(at, Role::Attacker).is_empty() || sea::has_landing(now, at);
    let is_opposed = || {
        now.is_hostile_zone(now.power, at)
            || now.noted(Note::Engaged(at))
            || now.has(at, |unit| matches!(unit.duty, Duty::Scrambled(_)))
    };
    is_there && !now.noted(Note::Fought(at)) && is_opposed()
}

/// All that is still to be fought.
pub fn all(now: &Situation) -> Vec<(Engagement, Space)> {
    let mut found = Vec::new();
    for (at, group) in now.everywhere().filter(|(_, it)| it.1.power == now.power || it.1.duty != Duty::Idle) {
        match group.1.duty {
            Duty::Landing(territory) => found.push((Engagement::Landing, territory)),
            Duty::Raid => found.push((Engagement::Raid, at)),
            _ => {}
        }
        found.extend(has_battle(now, at).then_some((Engagement::Battle, at)));
    }
    found.extend(raid::rockets(now).map(|(at, _)| (Engagement::Raid, at)));
    found.retain(|&(engagement, at)| engagement != Engagement::Raid || !now.noted(Note::Raided(at)));
    found.into_iter().sorted().dedup().collect()
}

/// Those among which the attacker may choose.
pub fn due(now: &Situation) -> Vec<Space> {
    let all = all(now);
    all.iter().take_while(|it| it.0 == all[0].0).map(|it| it.1).collect()
}

pub fn next(now: &Situation) -> Option<Step> {
    let (all, due) = (all(now), due(now));
    let is_walkover = |&&at: &&Space| {
        all[0].0 != Engagement::Raid
            && now.force_in(at, Role::Defender).is_empty()
            && !beaches(now, at).any(|zone| has_battle(now, zone))
    };
    let obvious = due.iter().find(is_walkover).or(due.first().filter(|_| due.len() == 1));
    let ask = || (!due.is_empty()).then(|| Question::ChooseBattle.put_to(now.power));
    obvious.map(|&at| Routine::Engage(at).into()).or_else(ask)
}

pub fn choose(now: &Situation, at: Space) -> Result<Outcome, Refusal> {
    ensure!(all(now).iter().any(|it| it.1 == at), "order of combat", "There is nothing to fight in {at}");
    ensure!(due(now).contains(&at), "order of combat", "Raids come first, then landings, then the other battles");
    Ok(begin(now, at))
}

pub fn begin(now: &Situation, at: Space) -> Outcome {
    let open = |at| Step::from(Routine::OpenBattle(at, Vec::new()));
    match all(now).into_iter().find(|it| it.1 == at) {
        Some((Engagement::Raid, _)) => raid::open(now, at),
        Some((Engagement::Landing, _)) => {
            let sea_battles = beaches(now, at).filter(|&zone| has_battle(now, zone)).map(open);
            Outcome::default().then_all(sea_battles).then(Routine::GoAshore(at).into())
        }
        _ => Outcome::step(open(at)),
    }
}
