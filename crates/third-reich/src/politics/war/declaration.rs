//! A major's declarations of war, and what they cost (3.4, 4.22, 5.22, 5.24, 5.4).

use engine::{Refusal, ensure};

use super::{Casus, War, pact_forbids};
use crate::{
    Action, Event,
    Nation::{self, France, Germany, Italy, Luxembourg, Slovakia, UnitedStates},
    Nations, Outcome, Situation, out_of_place,
    politics::{
        Action::{Ally, Declare, Intervene},
        Fact, Routine,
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
    if !war.by.is_major() || matches!(war.casus, Casus::Marker | Casus::Churchill) {
        return 0;
    }
    let on_an_enemys_side = now.leader(war.on).is_some_and(|leader| now.wars(war.by).contains(leader));
    match war.victims(now).without(now.wars(war.by)).majors().map(|_| COST_OF_A_MAJOR).sum() {
        0 if on_an_enemys_side || (war.by, war.on) == (Germany, Luxembourg) => 0,
        0 => COST_OF_A_MINOR,
        fees => fees,
    }
}

/// The war as this major would declare it now.
pub fn plan(now: &Situation, by: Nation, on: Nation, surprise: bool) -> War {
    let is_ordered = now.since(Fact::MustDeclare { by, on }) == Some(now.turn);
    War { by, on, casus: if is_ordered { Casus::Marker } else { Casus::Choice { surprise } } }
}

/// The nations on which a major could declare war, if it could pay.
pub fn targets(now: &Situation, by: Nation) -> impl Iterator<Item = Nation> {
    let open = Nations::ALL.without(now.wars(by) | by).iter().filter(|&on| now.stands(on));
    open.filter(move |&on| check_target(now, by, on).is_ok())
}

fn check_target(now: &Situation, by: Nation, on: Nation) -> Result<(), Refusal> {
    ensure!(now.takes_part(by), "23.3", "The United States enters the war only through a political marker");
    ensure!(on != by && now.stands(on), "5.4", "There is no such nation to declare war on");
    ensure!(!now.wars(by).contains(on), "5.47", "{by} is already at war with {on}");
    ensure!((by, on) != (Germany, Slovakia), "5.4", "Slovakia is German land");
    let forbidden = pact_forbids(now, by, plan(now, by, on, false).victims(now));
    ensure!(!forbidden, "5.4", "The Molotov-Ribbentrop pact keeps Germany and the USSR from that war");
    Ok(())
}

/// 4.22: the cheapest war with a major that this one could declare.
pub fn cheapest(now: &Situation, by: Nation) -> Option<(i32, Nation)> {
    let majors = Nations::ALL.majors().filter(|&on| check_target(now, by, on).is_ok());
    let priced = majors.map(|on| (fee(now, plan(now, by, on, false)), on));
    priced.min_by_key(|&(fee, on)| (fee, on.is_axis() == by.is_axis()))
}

fn is_bound(now: &Situation, by: Nation) -> bool {
    now.since(Fact::Bound(by)) == Some(now.turn) && !now.fights_a_major(by)
}

/// What the war that a nation is bound to declare will cost.
pub fn price(now: &Situation, by: Nation) -> i32 {
    match now.power(by).plans_war_on {
        Some(on) => fee(now, plan(now, by, on, false)),
        None if is_bound(now, by) => cheapest(now, by).map_or(0, |(fee, _)| fee),
        None => 0,
    }
}

/// A war that would meet what a marker or the major's own chits demand.
pub fn owed(now: &Situation, by: Nation) -> Option<Nation> {
    let is_due = |on| now.since(Fact::MustDeclare { by, on }) == Some(now.turn) && check_target(now, by, on).is_ok();
    let ordered = now.recall(|fact| match fact {
        Fact::MustDeclare { by: bound, on } if bound == by && is_due(on) => Some(on),
        _ => None,
    });
    ordered.map(|(on, _)| on).or_else(|| Some(is_bound(now, by).then(|| cheapest(now, by))??.1))
}

pub fn check(now: &Situation, by: Nation, on: Nation, surprise: bool) -> Result<War, Refusal> {
    check_target(now, by, on)?;
    let war = plan(now, by, on, surprise);
    if surprise {
        ensure!(by == Germany && on.is_major(), "5.44", "Only Germany attacks by surprise, and only a major");
        ensure!(now.power(by).surprises.is_none(), "5.44", "Germany has already sprung its surprise this turn");
    }
    let (fee, reserved) = (fee(now, war), price(now, by));
    let meets_the_duty = reserved > 0 && war.victims(now).majors().next().is_some();
    // A war that has become compulsory may take the stockpile below zero.
    let funds = if meets_the_duty { now.stockpile(by).max(reserved) } else { (now.stockpile(by) - reserved).max(0) };
    let cost = fee + if surprise { COST_OF_SURPRISE } else { 0 };
    ensure!(cost <= funds, "14.14", "That costs {cost} BRPs, and {by} has {funds} to spend");
    Ok(war)
}

/// 5.22, 5.24: the major with which this one may choose to ally.
pub fn partner(now: &Situation, major: Nation) -> Option<Nation> {
    let partner = match major {
        Germany => Italy,
        Italy => Germany,
        UnitedStates => France,
        _ => return None,
    };
    let (power, rivals) = (now.power(major), now.wars(major).meets(now.power(partner).allies | partner));
    (now.stands(partner) && !power.allies.contains(partner) && !rivals).then_some(partner)
}

/// Whether the partner has asked for the alliance, or is played by the same seat and need not be asked.
pub fn is_willing(now: &Situation, major: Nation, partner: Nation) -> bool {
    partner == France || now.share_a_seat(major, partner) || now.since(Fact::Proposed { by: partner }).is_some()
}

pub fn has_choice(now: &Situation, by: Nation) -> bool {
    by.is_major()
        && now.takes_part(by)
        && (targets(now, by).any(|on| check(now, by, on, false).is_ok())
            || partner(now, by).is_some()
            || vichy::check_intervention(now, by).is_ok())
}

pub fn check_finished(now: &Situation, by: Nation) -> Result<(), Refusal> {
    match owed(now, by) {
        Some(on) if on.is_major() => {
            Err(Refusal::new("4.22", format!("Its chits bind {by} to declare war on a major")))
        }
        Some(on) => Err(Refusal::new("3.14", format!("A political marker binds {by} to declare war on {on}"))),
        None => Ok(()),
    }
}

/// In a scenario of the whole war.
pub fn decide_freely(now: &Situation, by: Nation, action: &Action) -> Result<Outcome, Refusal> {
    match *action {
        Action::Done => check_finished(now, by).map(|()| Outcome::of(Event::Finished(by))),
        Action::Politics(Declare { on, surprise }) => Ok(check(now, by, on, surprise)?.begin(now)),
        Action::Politics(Intervene) => vichy::intervene(now, by),
        Action::Politics(Ally(with)) => {
            ensure!(partner(now, by) == Some(with), "5.2", "{by} cannot choose to ally with {with}");
            let proposal = Fact::Proposed { by };
            if is_willing(now, by, with) {
                return Ok(Outcome::of(Event::Allied(by, with)).then(Routine::Settle.into()));
            }
            ensure!(now.since(proposal).is_none(), "5.22", "{by} has made that offer, and {with} has yet to take it");
            Ok(Outcome::of(crate::politics::note(proposal)))
        }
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
