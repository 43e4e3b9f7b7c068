//! Moving and exploiting: armour makes for Warsaw, and other units join it there in the last turn.

use engine::screen::{Advice, Cue, Role};
use geography::Hex;
use itertools::Itertools;

use super::{
    EXPLOITING, MOVING, UNDO,
    coach::{Coach, tap},
};
use crate::{
    Action, Arm, UnitId,
    combat::retreat::end,
    land::{movement, stacking},
};

const REDO: &str = "Redo";

pub fn march(coach: &Coach) -> Option<Advice> {
    let (now, impulse) = (coach.now, coach.now.active());
    if coach.can_undo && !coach.has_covered(UNDO) && impulse.active.iter().any(|active| active.moved) {
        let text = "Until dice are rolled or the other side answers, you can take an order back. Try it.".into();
        return Some(Advice { topic: UNDO, text, cue: Cue::Undo, subject: None });
    }
    if coach.can_redo && coach.has_covered(UNDO) && !coach.has_covered(REDO) && coach.draft.hex.is_none() {
        let text = "The stack is back where it was. It was a good move, so make it again.".into();
        return Some(Advice { topic: REDO, text, cue: Cue::Redo, subject: None });
    }
    if !movement::overstacked(now, impulse).is_empty() {
        let text = "A hex holds two units and an HQ, and you have more than that in one.";
        return Some(match coach.can_undo {
            true => {
                Advice { topic: "Stacking", text: format!("{text} Take the move back."), cue: Cue::Undo, subject: None }
            }
            false => tap("Stacking", coach.duty()?, format!("{text} One must be given up.")),
        });
    }
    let topic = if impulse.exploiting { EXPLOITING } else { MOVING };
    if coach.draft.hex.is_some() {
        let goal = destination(coach, &coach.draft.units);
        let leads_there = |action: &Action| matches!(action, Action::March { path, .. } if Some(end(path)) == goal);
        return Some(match coach.orders().find(|&(_, action)| leads_there(action)) {
            Some((choice, _)) if goal == Some(coach.goal) => tap(topic, choice, "Warsaw is undefended. March in."),
            Some((choice, _)) => coach.teach(
                topic,
                choice,
                "The marked hexes are within its reach, and each hex that it enters becomes yours. Close in on Warsaw.",
                "Close in on Warsaw.",
            ),
            None => tap(
                "Changing your mind",
                coach.button(Role::Cancel)?,
                "Those are well placed already. Put them down again.",
            ),
        });
    }
    let stacks = impulse.active.iter().map(|active| now.hex_of(active.unit)).sorted().dedup();
    let mover =
        stacks.filter_map(|hex| coach.tap_on(hex)).find(|(_, draft)| destination(coach, &draft.units).is_some());
    let (first, again) = match (mover, impulse.exploiting) {
        (Some(_), false) => {
            ("Your chit is drawn, so every framed stack may move. Pick up this one.", "Bring this stack forward.")
        }
        (Some(_), true) => (
            "After the battles, armour alone moves up to three more hexes, and attacks again. Pick up these tanks.",
            "These tanks can get nearer too.",
        ),
        (None, false) => {
            let text = if coach.holds_goal() {
                "Nothing more is needed."
            } else {
                "The rest stand where they are needed. Attacks come after all the moves."
            };
            return Some(tap("Enough moving", coach.finish()?, text));
        }
        (None, true) => (
            "After the battles, armour alone may move and attack again. Yours can get no nearer to Warsaw.",
            "The tanks are as near as they can get.",
        ),
    };
    Some(coach.teach(topic, mover.map(|(choice, _)| choice).or_else(|| coach.finish())?, first, again))
}

/// The hex nearest to Warsaw that these units can reach and fit in, if going there is worth the taps.
fn destination(coach: &Coach, units: &[UnitId]) -> Option<Hex> {
    let (now, away) = (coach.now, |hex: Hex| hex.distance(coach.goal));
    let from = now.hex_of(*units.first().filter(|_| !coach.holds_goal())?);
    let has = |wanted: fn(Arm) -> bool| units.iter().any(|&unit| wanted(now.unit(unit).arm()));
    let ends = movement::reach(now, now.active(), units).into_iter().map(|path| end(&path));
    let nearest = ends
        .filter(|&hex| !stacking::would_overstack(now, units, hex))
        .min_by_key(|&hex| (away(hex), from.distance(hex)))?;
    let is_siege = now.turn == now.scenario.last_turn && away(nearest) <= 1;
    let is_worth_it = has(|arm| arm == Arm::Armour) || has(|arm| arm != Arm::Hq) && (is_siege || away(nearest) == 0);
    (is_worth_it && away(nearest) < away(from)).then_some(nearest)
}
