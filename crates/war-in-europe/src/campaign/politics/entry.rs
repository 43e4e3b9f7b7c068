//! The nations that enter the war unattacked (36.0 B, 39.0, 43.56).

use engine::{Refusal, ensure};

use super::{
    Allegiance, Award, CHARTERS, Charter, Event, Milestone, Question, is_in_force, is_neutral, lands, leaning, points,
    points::NEW_ENEMY, reach, reached, score,
};
use crate::{
    Date, Form, Nation, Phase, Plan, Ruling, Side, Situation,
    campaign::peace,
    nations::{neutrals, surrender},
};

/// 43.56
pub const AMERICA_ENTERS: Date = Date::new(2, 13, 41);

pub fn may_activate(now: &Situation, nation: Nation) -> Ruling {
    let name = nation.name();
    let terms = Charter::of(nation).and_then(|charter| Some((charter, charter.joins?)));
    let (charter, (needed, from)) =
        terms.ok_or_else(|| Refusal::new("36.0", format!("{name} never joins the Axis")))?;
    ensure!(is_in_force(now) && is_neutral(now, nation), "36.0", "{name} is not neutral");
    ensure!(nation != Nation::Finnish || now.form() == Form::Europe, "W1.71", "Finland is out of play");
    let is_willing = nation != Nation::Swedish || leaning(now, charter).is_some();
    ensure!(is_willing, "48.3", "Sweden joins only after the Allies have violated Denmark");
    ensure!(now.date >= from, "36.0", "{name} does not join before {}", from.as_cycle());
    // 42.26: it goes by how the last game turn ended.
    let is_between_turns = matches!(now.phase, Phase::Cycle(_) | Phase::Reinforcement);
    let is_tempted = || nation == Nation::Italian && is_between_turns && surrender::is_near_paris(now);
    ensure!(points(now) >= needed || is_tempted(), "36.0", "{name} joins at {needed} political points");
    Ok(())
}

/// The neutrals that the Axis could call on now.
pub fn willing(now: &Situation) -> Vec<Nation> {
    let open = CHARTERS.iter().filter(|it| it.joins.is_some() && now.side_of(it.nation).is_none());
    open.map(|charter| charter.nation).filter(|&nation| may_activate(now, nation).is_ok()).collect()
}

/// The Axis is asked once about each. After that the order is its to give.
pub(super) fn invite(plan: &mut Plan) {
    for nation in willing(plan) {
        if reached(plan, Milestone::Invited(nation)).is_none() {
            reach(plan, Milestone::Invited(nation));
            plan.ask(Side::Axis, crate::Question::Politics(Question::Invite(nation)));
        }
    }
}

pub(super) fn activate(plan: &mut Plan, nation: Nation) -> Ruling {
    ensure!(plan.player == Side::Axis, "36.0", "Only the Axis calls a neutral into the war");
    may_activate(plan, nation)?;
    join(plan, nation);
    Ok(())
}

pub(super) fn join(plan: &mut Plan, nation: Nation) {
    if let Some(country) = nation.home() {
        Event::Allegiance { country, now: Allegiance { friend: Side::Axis, violator: None, occupier: None } }
            .emit(plan);
        neutrals::cede(plan, &lands::neutral_realm(plan, country), Side::Axis);
    }
    neutrals::enlist(plan, nation, Side::Axis);
}

/// As a game turn begins.
pub(super) fn keep_appointments(plan: &mut Plan) {
    if plan.date == AMERICA_ENTERS {
        neutrals::enlist(plan, Nation::Us, Side::Allies);
        score(plan, Award::America, NEW_ENEMY);
    }
    // 39.0, 46.16
    let is_time = peace::eastern_war(plan).is_some_and(|began| plan.date >= began.after(2));
    if is_time && plan.form() == Form::Europe && plan.campaign.peace.winter_war && is_neutral(plan, Nation::Finnish) {
        join(plan, Nation::Finnish);
    }
}
