//! Beginning and ending wars (37.0, 38.0, U7.0).

use engine::ensure;
use itertools::Itertools;

use super::{Event, Milestone, Question, Status, has_quarrel, is_at_peace, is_uninvaded, order_of_play, status};
use crate::{
    Arm, Counter, Country, Date, Face, Mark, Nation, Plan, Ruling,
    Side::{self, Allies, Axis, Soviet},
    Situation, Size, Tally,
    campaign::politics::{self, Award},
    reinforcement::soviet,
};

/// U7.0
pub const TOTAL_WAR_OPENS: Date = Date::new(1, 6, 42);
/// 38.1
pub const CENTRES_FOR_TOTAL_WAR: usize = 3;
/// 2.32
const FULL_CONTROL: Date = Date::new(1, 8, 41);
const RIFLE_CORPS: Counter = Counter {
    nation: Nation::Soviet,
    arm: Arm::Infantry,
    size: Size::Corps,
    front: Face::new(4, 4),
    back: Some(Face::new(1, 4)),
};

pub fn may_declare(now: &Situation, on: Side) -> Ruling {
    let (by, state) = (now.player, &now.campaign.peace);
    ensure!(by != on && !now.are_hostile(by, on), "37.0", "You are not at peace with the {}", on.name());
    if by != Axis && on != Axis {
        ensure!(by == Soviet || !is_at_peace(now), "38.2", "The Allies never attack a Soviet Union that is at Peace");
        ensure!(!state.two_player, "2.32", "The Allies and the Soviets have one player, and stay associates");
        ensure!(!now.has_surrendered(Nation::Soviet), "45.9", "The Soviets now fight for the Allies");
    }
    if by == Soviet && is_at_peace(now) { may_leave_peace(now) } else { Ok(()) }
}

pub fn may_leave_peace(now: &Situation) -> Ruling {
    ensure!(now.player == Soviet && is_at_peace(now), "38.0", "Only the Soviets, at Peace, begin a Limited War");
    let is_free = !now.campaign.peace.two_player || now.date >= FULL_CONTROL;
    ensure!(is_free, "2.31", "With two players, the Soviets keep the peace until {FULL_CONTROL}");
    Ok(())
}

pub fn may_declare_total_war(now: &Situation) -> Ruling {
    ensure!(now.player == Soviet && status(now) != Status::TotalWar, "U7.0", "You have no Total War to declare");
    ensure!(now.date >= TOTAL_WAR_OPENS, "U7.0", "The Soviets may declare Total War from {TOTAL_WAR_OPENS}");
    Ok(())
}

pub fn may_offer(now: &Situation, with: Side) -> Ruling {
    ensure!(now.are_hostile(now.player, with), "37.0", "You are not at war with the {}", with.name());
    has_not_asked(now)
}

pub fn may_sue(now: &Situation) -> Ruling {
    let is_limited = now.player == Soviet && status(now) == Status::LimitedWar;
    ensure!(is_limited, "45.8", "Only the Soviets return to Peace, and only from Limited War");
    has_not_asked(now)
}

fn has_not_asked(now: &Situation) -> Ruling {
    ensure!(now.tally(Tally::Courted) == 0, "37.0", "You have already made an offer in this turn");
    Ok(())
}

pub(super) fn offer(plan: &mut Plan, to: Side, question: Question) {
    plan.count(Tally::Courted, 1);
    plan.ask(to, crate::Question::Peace(question));
}

/// S0.6: the war counts from the next Soviet player turn to begin, so that no turn's militia is missed.
fn onset(now: &Situation) -> Date {
    let is_ahead = order_of_play(now).iter().skip_while(|&&side| side != now.player).skip(1).contains(&Soviet);
    now.date.after((!(is_ahead && now.phase.is_in_player_turn())).into())
}

fn go_to_total_war(plan: &mut Plan) {
    plan.record(Event::Status { status: Status::TotalWar, date: onset(plan) });
}

pub(super) fn leave_peace(plan: &mut Plan) {
    plan.record(Event::Status { status: Status::LimitedWar, date: plan.date });
    if is_uninvaded(plan) {
        plan.reach(Milestone::Mobilized);
    }
    // 45.61
    let forts = plan.army(Soviet).filter(|&(_, hex)| plan.map.is_in(hex, Country::Ussr));
    plan.mark(forts.map(|(unit, _)| unit.id).collect_vec(), Mark::Fortified, false);
}

pub(crate) fn begin(plan: &mut Plan, by: Side, on: Side) {
    if by == on || plan.are_hostile(by, on) {
        return;
    }
    match (by, on) {
        (Soviet, _) if is_at_peace(plan) => leave_peace(plan),
        (_, Soviet) if is_at_peace(plan) => go_to_total_war(plan),
        _ => {}
    }
    plan.record(Event::Relations { by, with: on, hostile: true });
    if by != Allies && on != Allies {
        politics::score(plan, Award::PactBroken(by), politics::price_of_war(plan, by, on));
        plan.reach(Milestone::PactBroken);
    }
}

pub(super) fn declare_total_war(plan: &mut Plan) {
    go_to_total_war(plan);
    begin(plan, Soviet, Axis);
}

pub(super) fn end(plan: &mut Plan, by: Side, with: Side) {
    if plan.are_hostile(by, with) {
        plan.record(Event::Relations { by, with, hostile: false });
    }
}

/// 38.0: the Axis is asked first, and then the Allies, whether or not they are in the war.
pub(super) fn consent_to_peace(plan: &mut Plan, side: Side) {
    if side == Axis && !plan.campaign.peace.two_player {
        plan.ask(Allies, crate::Question::Peace(Question::Peace));
    } else if status(plan) == Status::LimitedWar {
        [Axis, Allies].into_iter().for_each(|with| end(plan, Soviet, with));
        plan.record(Event::Status { status: Status::Peace, date: plan.date });
        plan.record(Event::Reached { milestone: Milestone::PeaceRestored, date: plan.date });
    }
}

/// 38.12, 39.1, 41.11, 41.12: a nation that has been attacked has fallen to a player, who is now the attacker's enemy
/// unless the quarrel is a private one.
pub fn take_up_cause(plan: &mut Plan, by: Side, nation: Nation) {
    if nation == Nation::Turkish && by != Allies && !plan.are_hostile(Axis, Soviet) {
        plan.reach(Milestone::TurkeyInvaded);
    }
    let is_private = nation != Nation::Finnish && has_quarrel(plan, by, nation);
    plan.side_of(nation).filter(|_| !is_private).into_iter().for_each(|owner| begin(plan, by, owner));
    // 41.1: this is a declaration of Total War, even in a Limited one.
    if (by, nation) == (Axis, Nation::Finnish) && status(plan) == Status::LimitedWar {
        go_to_total_war(plan);
    }
}

/// The personnel centres that a side has taken from the Soviets.
pub fn centres_seized(now: &Situation, side: Side) -> usize {
    now.map.personnel_centres().filter(|&hex| now.holds(side, hex)).count()
}

/// 38.1
pub(super) fn escalate(plan: &mut Plan) {
    let is_deep = |side| centres_seized(plan, side) >= CENTRES_FOR_TOTAL_WAR;
    if status(plan) == Status::LimitedWar && plan.enemies(Soviet).any(is_deep) {
        go_to_total_war(plan);
    }
}

/// U7.0: nothing comes in the turn of the declaration.
pub(super) fn call_militia(plan: &mut Plan) {
    let began = plan.campaign.peace.date_of(Milestone::Mobilized).filter(|_| status(plan) == Status::LimitedWar);
    let levy: &[Counter] = match began.and_then(|date| plan.date.weeks_since(date)) {
        Some(1) => &[Counter::SOVIET_INFANTRY; 2],
        Some(2) => &[RIFLE_CORPS],
        _ => &[],
    };
    levy.iter().for_each(|&counter| soviet::call_up(plan, counter));
}

/// 37.4: a player who sides with the Axis against the third follows the Axis. It is settled between game turns.
pub(super) fn fix_order(plan: &mut Plan) {
    let is_lined_up = |&[_, friend, foe]: &[Side; 3]| {
        let is_against = plan.are_hostile(friend, foe) && plan.are_hostile(Axis, foe);
        is_against && !plan.are_hostile(Axis, friend)
    };
    let order = [[Axis, Allies, Soviet], [Axis, Soviet, Allies]].into_iter().find(is_lined_up);
    let order = order.filter(|order| plan.scenario.players.len() == order.len() && plan.scenario.players != order);
    if order != plan.campaign.peace.order {
        plan.record(Event::Order(order));
    }
}
