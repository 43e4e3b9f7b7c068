//! Rolling, losses and advances.

use engine::screen::{Advice, Role, Subject};

use super::{
    ADVANCING, DICE, LOSSES,
    coach::{Coach, tap},
};
use crate::{Action, Nation, Question, combat::retreat::end};

pub fn fight(coach: &Coach) -> Option<Advice> {
    let is_goal = coach.now.active().attacks.iter().all(|attack| attack.targets.contains(&coach.goal));
    let again = if is_goal { "Everything turns on this roll." } else { "On to the next battle." };
    let first = "Both sides fire at once, and defenders hit on 5 or 6. A roll cannot be undone.";
    Some(Advice { subject: Some(Subject::Figures), ..coach.teach(DICE, coach.button(Role::Confirm)?, first, again) })
}

/// Straight after the first roll, while the report shows it.
pub fn explain_losses(coach: &Coach) -> Option<Advice> {
    let text = "The report shows the dice. Hits equal to a unit's strength cost it a step: it flips to its weak side, \
        or is lost if it has none. Hits left over cost BRPs.";
    coach.lecture(LOSSES, Subject::Report, text).filter(|_| coach.has_covered(DICE))
}

pub fn suffer(coach: &Coach) -> Option<Advice> {
    let owner = if coach.decision.nation == Nation::Germany { "Germany" } else { "Poland" };
    let (topic, text) = match coach.decision.question {
        Question::Stand(_) => (
            "Stand or retreat",
            format!("Too few hits to clear the hex. {owner} may retreat, or pay for the hits and stand. Let it stand."),
        ),
        Question::Loss(_) => (
            "Choosing a loss",
            format!("The weakest unit takes hits first. These are equally weak, so {owner} chooses."),
        ),
        _ => ("Retreating", format!("Beaten units fall back to a safe hex, which {owner} chooses.")),
    };
    Some(tap(topic, coach.duty()?, text))
}

pub fn advance(coach: &Coach) -> Option<Advice> {
    let (now, away) = (coach.now, |hex: geography::Hex| hex.distance(coach.goal));
    let advances = coach.orders().filter_map(|(choice, action)| match action {
        Action::Advance { units, path } if units.iter().all(|&unit| away(end(path)) <= away(now.hex_of(unit))) => {
            Some((choice, end(path)))
        }
        _ => None,
    });
    Some(match advances.filter(|_| !coach.holds_goal()).min_by_key(|&(_, hex)| away(hex)) {
        Some((choice, hex)) if hex == coach.goal => {
            tap(ADVANCING, choice, "The defenders are gone. Advance into Warsaw.")
        }
        Some((choice, _)) => coach.teach(
            ADVANCING,
            choice,
            "The hex is clear, so attackers may advance into it for free. Your strongest are already picked.",
            "Advance into the gap.",
        ),
        None => tap("Enough advancing", coach.finish()?, "The others can stay where they are."),
    })
}
