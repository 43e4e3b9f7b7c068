//! The Heisenberg Principle, Germany's atomic bomb (3.14). It is flown as the American one is.

use engine::{Refusal, ensure};
use geography::Hex;

use super::{Entry, Event, Game, Moment, Question, Variant, Wording, research};
use crate::{
    Aircraft, Chit,
    Nation::{self, Britain, Germany, Italy},
    Outcome, Situation, Wing,
    air::bombing,
    markers::{Marker, atomic_bomb::BASE_LOST},
};

const FIRST_YEAR: u16 = 1944;
const FIRST_COST: u8 = 20;
pub(super) const TOTAL: u32 = 30;

pub const ENTRY: Entry = Entry {
    id: "heisenberg-principle",
    name: "Heisenberg Principle",
    rule: "3.14",
    explanation: "If Germany pays for research each Spring from 1944, a marker may give it an atomic bomb from Summer \
        1945. Project F-Go includes it.",
    games: Game::EUROPEAN_WAR,
    starts: 0..=1943,
    review: Some(review),
    ..Entry::USUAL
};

pub(super) fn review(now: &Situation, moment: Moment) -> Outcome {
    let cost = match now.turn.year {
        _ if now.drawn(Marker::HeisenbergPrinciple).is_some() => None,
        FIRST_YEAR => Some(FIRST_COST),
        _ => (research::paid(now, Germany) > 0).then_some(research::YEARLY_COST),
    };
    let due = cost.filter(|&cost| research::is_due(now, moment, Germany, cost));
    Outcome::default().then_all(due.map(|cost| Question::Heisenberg(cost).put_to(Germany)))
}

pub(super) fn wording(now: &Situation) -> Wording {
    let is_for_japan_too = now.plays(Variant::ProjectFGo);
    Wording {
        title: "Atomic research",
        rule: if is_for_japan_too { "28.7" } else { ENTRY.rule },
        text: format!(
            "The Heisenberg Principle is in the cup from {}, in any year for which Germany has paid. {}.{}",
            research::READY,
            research::progress(now, Germany, TOTAL),
            if is_for_japan_too { " Project F-Go needs that too." } else { "" }
        ),
        advice: "It is a long shot: the marker must be drawn, with SAC left to carry the bomb. Nothing is refunded.",
        decline: Some("Pay nothing"),
    }
}

/// The marker, while it is due in Europe's cup.
pub fn marker(now: &Situation) -> Option<Marker> {
    research::bears_fruit(now, Germany, TOTAL).then_some(Marker::HeisenbergPrinciple)
}

pub fn check_bomber(now: &Situation, Wing(owner, aircraft): Wing) -> Result<(), Refusal> {
    let is_axis = matches!(owner, Germany | Italy) && now.friends(Germany).contains(owner);
    ensure!(is_axis && aircraft == Aircraft::Sac, "3.14", "Only German and allied Italian SAC carry Germany's bomb");
    Ok(())
}

/// What the owner of a hex loses from its base.
pub fn toll(now: &Situation, hex: Hex) -> i32 {
    if now.map.city("London") == Some(hex) {
        2 * BASE_LOST
    } else {
        BASE_LOST * i32::from(bombing::is_target(now, hex))
    }
}

pub fn on_detonation(now: &Situation, hex: Hex) -> Option<crate::Event> {
    (now.active().nation == Germany).then(|| Event::Irradiated(hex).into())
}

pub fn check_overflight(now: &Situation, hex: Hex) -> Result<(), Refusal> {
    ensure!(!closes(now, hex), "3.14", "No aircraft may fly over {}, where Germany's bomb fell", now.map.name(hex));
    Ok(())
}

pub fn closes(now: &Situation, hex: Hex) -> bool {
    now.variants.irradiated.contains_key(&hex)
}

/// In the turn after London is struck, Britain has only its Attrition chits.
pub fn allows_chit(now: &Situation, nation: Nation, chit: Chit) -> bool {
    let mut struck = now.variants.irradiated.iter().filter(|(_, turn)| turn.plus(1) == now.turn);
    nation != Britain || chit == Chit::Attrition || !struck.any(|(&hex, _)| now.map.city("London") == Some(hex))
}
