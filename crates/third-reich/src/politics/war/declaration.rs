//! A major's declarations of war, and what they cost (3.4, 4.22, 5.4).

use engine::{Refusal, ensure};

use super::{Casus, War, alliances, restraints::pact_forbids};
use crate::{
    Action, Event,
    Nation::{self, Germany, Japan, Luxembourg, Slovakia},
    Nations, Outcome, Situation, out_of_place, pacific,
    politics::{
        Action::{Ally, Declare, Intervene},
        Fact,
        nations::vichy,
    },
};

/// 5.42
const COST_OF_A_MAJOR: i32 = 15;
const COST_OF_A_MINOR: i32 = 5;
/// 5.44
pub const COST_OF_SURPRISE: i32 = 5;

/// 5.42, 5.43, 21.1: one fee for each major that is newly fought, or a small one for a minor that has no ally.
pub fn fee(now: &Situation, war: War) -> i32 {
    if !war.by.is_major() || war.casus.is_free() {
        return 0;
    }
    let on_an_enemys_side = now.leader(war.on).is_some_and(|leader| now.wars(war.by).contains(leader));
    match war.principals(now).without(now.wars(war.by)).majors().map(|_| COST_OF_A_MAJOR).sum() {
        0 if on_an_enemys_side || (war.by, war.on) == (Germany, Luxembourg) => 0,
        // 25.32
        0 if war.on.is_chinese() => 2 * COST_OF_A_MINOR,
        0 => COST_OF_A_MINOR,
        fees => fees,
    }
}

/// The war as this major would declare it now.
pub fn plan(now: &Situation, by: Nation, on: Nation, surprise: bool) -> War {
    War { by, on, casus: if is_ordered(now, by, on) { Casus::Marker } else { Casus::Choice { surprise } } }
}

/// What it would pay for that war, without surprise.
pub fn quote(now: &Situation, by: Nation, on: Nation) -> i32 {
    fee(now, plan(now, by, on, false))
}

/// The nations on which a major could declare war, if it could pay.
pub fn targets(now: &Situation, by: Nation) -> impl Iterator<Item = Nation> {
    let open = Nations::ALL.without(now.wars(by) | by).iter().filter(|&on| now.stands(on));
    open.filter(move |&on| check_target(now, by, on).is_ok())
}

fn major_targets(now: &Situation, by: Nation) -> impl Iterator<Item = Nation> {
    Nations::ALL.without(by).majors().filter(move |&on| check_target(now, by, on).is_ok())
}

fn check_target(now: &Situation, by: Nation, on: Nation) -> Result<(), Refusal> {
    ensure!(now.takes_part(by), "23.3", "The United States enters the war only through a political marker");
    ensure!(on != by && now.stands(on), "5.4", "There is no such nation to declare war on");
    ensure!(!now.wars(by).contains(on), "5.47", "{by} is already at war with {on}");
    ensure!((by, on) != (Germany, Slovakia), "5.4", "Slovakia is German land");
    let forbidden = pact_forbids(now, by, plan(now, by, on, false).principals(now));
    pacific::check_declaration(now, plan(now, by, on, false))?;
    ensure!(!forbidden, "5.4", "The Molotov-Ribbentrop pact keeps Germany and the USSR from that war");
    Ok(())
}

/// 4.22: the cheapest war with a major that this one could declare.
pub fn cheapest(now: &Situation, by: Nation) -> Option<(i32, Nation)> {
    major_targets(now, by).map(|on| (quote(now, by, on), on)).min()
}

fn is_ordered(now: &Situation, by: Nation, on: Nation) -> bool {
    now.since(Fact::MustDeclare { by, on }) == Some(now.turn)
}

fn is_bound(now: &Situation, by: Nation) -> bool {
    now.since(Fact::Bound(by)) == Some(now.turn) && !now.fights_a_major(by)
}

/// The war that the scenario opens with.
fn scripted(now: &Situation, by: Nation) -> Option<Nation> {
    now.power(by).plans_war_on.filter(|&on| check_target(now, by, on).is_ok())
}

/// What the war that a nation is bound to declare will cost.
pub fn price(now: &Situation, by: Nation) -> i32 {
    match scripted(now, by) {
        Some(on) => quote(now, by, on),
        None if is_bound(now, by) => cheapest(now, by).map_or(0, |(fee, _)| fee),
        None => 0,
    }
}

/// A war that a marker or the scenario names.
fn named(now: &Situation, by: Nation) -> Option<Nation> {
    let ordered = now.recall(|fact| match fact {
        Fact::MustDeclare { on, .. } if is_ordered(now, by, on) && check_target(now, by, on).is_ok() => Some(on),
        _ => None,
    });
    ordered.map(|(on, _)| on).or_else(|| scripted(now, by))
}

/// A war that would meet what is demanded of the major. Where its chits leave the choice open, the other side's.
pub fn owed(now: &Situation, by: Nation) -> Option<Nation> {
    let likeliest = || {
        let affordable = major_targets(now, by).filter(|&on| check(now, by, on, false).is_ok());
        affordable.min_by_key(|&on| (on.is_axis() == by.is_axis(), quote(now, by, on)))
    };
    named(now, by).or_else(|| is_bound(now, by).then(likeliest)?)
}

pub fn check(now: &Situation, by: Nation, on: Nation, surprise: bool) -> Result<War, Refusal> {
    check_target(now, by, on)?;
    let war = plan(now, by, on, surprise);
    if surprise {
        ensure!(
            matches!(by, Germany | Japan) && on.is_major(),
            "5.44",
            "Only Germany and Japan attack by surprise, and only a major"
        );
    }
    let (principals, stockpile, reserved) = (war.principals(now), now.stockpile(by), price(now, by));
    let meets_the_duty = match scripted(now, by) {
        Some(victim) => principals.contains(victim),
        None => principals.majors().next().is_some(),
    };
    // A war that has become compulsory may take the stockpile below zero.
    let funds = if meets_the_duty { stockpile.max(reserved) } else { (stockpile - reserved).max(0) };
    let cost = fee(now, war) + if surprise { COST_OF_SURPRISE } else { 0 };
    ensure!(cost <= funds, "14.14", "That costs {cost} BRPs, and {by} has {funds} to spend");
    Ok(war)
}

pub fn has_choice(now: &Situation, by: Nation) -> bool {
    by.is_major()
        && now.takes_part(by)
        && (targets(now, by).any(|on| check(now, by, on, false).is_ok())
            || alliances::partners(now, by).next().is_some()
            || vichy::check_intervention(now, by).is_ok()
            || !pacific::orders::declarations(now, by).is_empty())
}

pub fn check_finished(now: &Situation, by: Nation) -> Result<(), Refusal> {
    let (rule, reason) = match named(now, by) {
        Some(on) if is_ordered(now, by, on) => {
            ("3.14", format!("A political marker binds {by} to declare war on {on}"))
        }
        Some(on) => ("4.22", format!("This scenario binds {by} to declare war on {on}")),
        None if owed(now, by).is_some() => ("4.22", format!("Its chits bind {by} to declare war on a major")),
        None => return Ok(()),
    };
    Err(Refusal::new(rule, reason))
}

/// In a scenario of the whole war.
pub fn decide_freely(now: &Situation, by: Nation, action: &Action) -> Result<Outcome, Refusal> {
    match *action {
        Action::Done => check_finished(now, by).map(|()| Outcome::of(Event::Finished(by))),
        Action::Politics(Declare { on, surprise }) => Ok(check(now, by, on, surprise)?.begin(now)),
        Action::Politics(Intervene) => vichy::intervene(now, by),
        Action::Politics(Ally(with)) => alliances::propose(now, by, with),
        _ => Err(out_of_place("3.4")),
    }
}

/// In a scenario that names the war.
pub fn decide(now: &Situation, by: Nation, action: &Action) -> Result<Outcome, Refusal> {
    let (&Action::DeclareWar { surprise }, Some(on)) = (action, now.power(by).plans_war_on) else {
        return Err(Refusal::new("4.22", format!("{by} is bound to declare war this turn")));
    };
    Ok(check(now, by, on, surprise)?.begin(now))
}
