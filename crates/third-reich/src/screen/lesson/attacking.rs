//! Declaring attacks: armour opens the road, and the aircraft that can reach Warsaw are kept for Warsaw.

use std::cmp::Reverse;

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
    let (now, has_declared) = (coach.now, !coach.now.active().attacks.is_empty());
    let Some((hex, choice)) = next_target(coach) else {
        let text = match has_declared {
            true => "That is enough. All attacks are declared before any is fought.",
            false if coach.holds_goal() => "Nothing more is needed.",
            false => "No attack from here would help to take Warsaw.",
        };
        return Some(tap("Enough attacks", coach.finish()?, text));
    };
    Some(match hex == coach.goal {
        true if now.active().exploiting || coach.has_covered(ATTACKING) => {
            tap(ATTACKING, choice, "Now for Warsaw itself.")
        }
        _ => coach.teach(
            ATTACKING,
            choice,
            "You can attack an enemy next to your units, and all of them join in. This one bars the road to Warsaw.",
            "Open a road for these tanks too.",
        ),
    })
}

fn next_target(coach: &Coach) -> Option<(Hex, Choice)> {
    let now = coach.now;
    let open = declaration::targets(now).into_iter().filter(|_| !coach.holds_goal());
    let worthy = open.filter_map(|hex| {
        let (choice, draft) = coach.tap_on(hex)?;
        let armour = draft.units.iter().filter(|&&unit| now.unit(unit).arm() == Arm::Armour).count();
        let (away, odds) = (hex.distance(coach.goal), chance(coach, draft));
        let is_worthy = hex == coach.goal || armour > 0 && away <= ROAD && odds >= RASH;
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
    Some(match more_air(coach, odds) {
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
        None if odds < RASH && !is_goal => tap(
            "Changing your mind",
            coach.button(Role::Cancel)?,
            format!("A chance of {percent} is too poor to risk your units on."),
        ),
        None if odds < SURE => tap(ATTACKING, confirm, format!("The chance is {percent}, which is worth a try.")),
        None => tap(ATTACKING, confirm, format!("The chance is {percent}. That will do.")),
    })
}

/// Declares this attack and leaves the step open, unless nothing is left to attack after Warsaw.
fn confirmation(coach: &Coach) -> Option<Choice> {
    let declares = coach.orders().find(|(_, action)| matches!(action, Action::Attack { .. }));
    coach.button(Role::Confirm).or(declares.map(|(choice, _)| choice))
}

/// The tap that adds most to the air support, without touching what is kept for Warsaw.
fn more_air(coach: &Coach, odds: f64) -> Option<Choice> {
    let (now, draft) = (coach.now, coach.draft);
    let is_goal = draft.targets.contains(&coach.goal);
    let is_kept = |squadron: &Squadron| {
        let reaches = |base: Hex| base.distance(coach.goal) <= raid::range(now, squadron.wing).into();
        !is_goal && squadron.post.base().is_some_and(reaches)
    };
    let kept = |draft: &Draft| draft.support.iter().filter(|(_, it)| is_kept(it)).map(|(_, it)| it.factors).sum::<u8>();
    let same_attack = coach.drafts().filter(|(_, next)| (&next.targets, &next.units) == (&draft.targets, &draft.units));
    let better =
        same_attack.filter(|(_, next)| kept(next) <= kept(draft)).map(|(choice, next)| (choice, chance(coach, next)));
    let (choice, best) = better.max_by(|one, other| one.1.total_cmp(&other.1))?;
    (best > odds && (is_goal || odds < SURE)).then_some(choice)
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
