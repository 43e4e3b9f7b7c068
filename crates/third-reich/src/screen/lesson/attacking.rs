//! Declaring attacks: armour opens the road, and the aircraft that can reach Warsaw are kept for Warsaw.

use std::{borrow::Borrow, cmp::Reverse};

use engine::screen::{Advice, Choice, Role, Subject};
use geography::Hex;

use super::{
    AIR, ATTACKING, ODDS,
    coach::{Coach, tap},
};
use crate::{
    Action, Arm, Attack, Odds, Squadron,
    air::raid,
    combat::{declaration, engagement::Engagement},
    screen::{desk::Draft, words},
};

/// On the road, no more aircraft are added to an attack with this chance.
const SURE: f64 = 0.9;
/// The coach advises against an attack with less.
const RASH: f64 = 0.15;
/// How near to Warsaw a defender must be to stand in the way.
const ROAD: u32 = 2;

pub fn declare(coach: &Coach) -> Option<Advice> {
    if coach.draft.targets.is_empty() { choose_target(coach) } else { assemble(coach) }
}

fn choose_target(coach: &Coach) -> Option<Advice> {
    let has_declared = !coach.now.active().attacks.is_empty();
    let Some((hex, choice)) = next_target(coach) else {
        let text = match has_declared {
            true => "That is enough: the others may rest.",
            false if coach.holds_goal() => "Nothing more is needed.",
            false => "No attack from here would help to take Warsaw.",
        };
        return Some(tap("Enough attacks", coach.finish()?, text));
    };
    Some(match hex == coach.goal {
        true => tap(ATTACKING, choice, "Now for Warsaw itself."),
        _ => coach.teach(
            ATTACKING,
            choice,
            "You can attack an enemy next to your units, and all of them join in. This one bars the road to Warsaw.",
            "Grey counters have their orders. All attacks are declared before any is fought, so open a second road now.",
        ),
    })
}

fn next_target(coach: &Coach) -> Option<(Hex, Choice)> {
    let now = coach.now;
    let open = declaration::targets(now).into_iter().filter(|_| !coach.holds_goal());
    let worthy = open.filter_map(|hex| {
        let (choice, draft) = coach.tap_on(hex)?;
        let armour = draft.units.iter().filter(|&&unit| now.unit(unit).arm() == Arm::Armour).count();
        let away = hex.distance(coach.goal);
        let is_worthy = (hex == coach.goal || armour > 0 && away <= ROAD) && prospect(coach, draft) >= RASH;
        is_worthy.then_some(((away, Reverse(armour), Reverse(draft.units.len())), hex, choice))
    });
    worthy.min_by_key(|&(rank, ..)| rank).map(|(_, hex, choice)| (hex, choice))
}

fn assemble(coach: &Coach) -> Option<Advice> {
    let (draft, is_goal) = (coach.draft, coach.draft.targets.contains(&coach.goal));
    let Some(confirm) = confirmation(coach) else {
        return Some(tap(
            "Changing your mind",
            coach.button(Role::Cancel)?,
            "The rules do not allow that attack. Start again.",
        ));
    };
    let odds = chance(coach, draft);
    let percent = words::percent(odds);
    let reading = format!(
        "Each point of strength rolls a die. Armour hits on 5 or 6, and infantry on 6. The chance of enough hits to \
        clear this hex is {percent}."
    );
    if let Some(lecture) = coach.lecture(ODDS, Subject::Figures, reading) {
        return Some(lecture);
    }
    let advice = match best_support(coach, draft, coach.drafts()).map(|(choice, _)| choice) {
        Some(choice) if is_goal => tap(
            AIR,
            choice,
            format!("The capital is hard to take: {percent} so far. Send every aircraft that can help."),
        ),
        Some(choice) if draft.support.is_empty() => tap(
            AIR,
            choice,
            "Each air factor adds a die. These are too far from Warsaw to help there, so use them here, and watch the chance rise.",
        ),
        Some(choice) => tap(AIR, choice, format!("Now it is {percent}. Add another.")),
        None if odds < RASH => tap(
            "Changing your mind",
            coach.button(Role::Cancel)?,
            format!("A chance of {percent} is too poor to risk your units on."),
        ),
        None if odds < SURE => tap(ATTACKING, confirm, format!("The chance is {percent}, which is worth a try.")),
        None => tap(ATTACKING, confirm, format!("The chance is {percent}. That will do.")),
    };
    Some(Advice { subject: Some(Subject::Figures), ..advice })
}

/// Absent if the attack is not allowed. It also ends the step if no armour is left to attack with.
fn confirmation(coach: &Coach) -> Option<Choice> {
    let (now, draft) = (coach.now, coach.draft);
    let mut idle = now.active().active.iter().filter(|it| !it.attacked && !draft.units.contains(&it.unit));
    let has_more = idle.any(|it| now.unit(it.unit).arm() == Arm::Armour);
    let last = coach.orders().find(|(_, action)| matches!(action, Action::LastAttack { .. }) && !has_more);
    last.map(|(choice, _)| choice).or_else(|| coach.button(Role::Confirm))
}

/// Of the drafts that are a tap away, the one whose air support adds most without touching what is kept for Warsaw.
fn best_support<T, D: Borrow<Draft>>(
    coach: &Coach,
    draft: &Draft,
    nexts: impl Iterator<Item = (T, D)>,
) -> Option<(T, D)> {
    let (odds, is_goal) = (chance(coach, draft), draft.targets.contains(&coach.goal));
    if odds >= SURE && !is_goal {
        return None;
    }
    let is_kept = |squadron: &Squadron| {
        let reaches = |base: Hex| base.distance(coach.goal) <= raid::range(coach.now, squadron.wing).into();
        !is_goal && squadron.post.base().is_some_and(reaches)
    };
    let kept = |draft: &Draft| draft.support.iter().filter(|(_, it)| is_kept(it)).map(|(_, it)| it.factors).sum::<u8>();
    let is_fit =
        |next: &Draft| (&next.targets, &next.units) == (&draft.targets, &draft.units) && kept(next) <= kept(draft);
    let rated = nexts.filter(|(_, next)| is_fit(next.borrow())).map(|next| (chance(coach, next.1.borrow()), next));
    rated.filter(|&(better, _)| better > odds).max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, next)| next)
}

/// The chance of an attack once the coach has added what air support it will.
fn prospect(coach: &Coach, draft: &Draft) -> f64 {
    let mut draft = draft.clone();
    while let Some((_, better)) =
        best_support(coach, &draft, coach.drafts_after(&draft).into_iter().map(|next| ((), next)))
    {
        draft = better;
    }
    chance(coach, &draft)
}

fn chance(coach: &Coach, draft: &Draft) -> f64 {
    let attack = Attack { units: draft.units.clone(), targets: draft.targets.clone() };
    let mut engagement = Engagement::of(coach.now, &attack);
    for sector in &mut engagement.sectors {
        let sent = draft.support.iter().filter(|(hex, _)| Some(*hex) == sector.hex);
        // The lesson's scenario has no SAC.
        sector.tac += sent.map(|(_, squadron)| u32::from(squadron.factors)).sum::<u32>();
    }
    Odds::of(&engagement).cleared
}
