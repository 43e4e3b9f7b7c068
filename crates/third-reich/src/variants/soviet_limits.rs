//! Soviet HQs that cannot yet run an offensive (22.5).
//!
//! The rules cannot look at a secret without turning it up. So a secret choice is the HQ's own chit, laid aside face
//! down, and the USSR buys a [`Chit::Secret`] that is exchanged for it when drawn.

use engine::{Refusal, Slot, ensure};
use rand::{Rng, seq::SliceRandom};

use super::{Action, Entry, Event, Game, Order, Question, Variant};
use crate::{Arm, Chit, Nation::Ussr, Outcome, Phase, Place, Situation, Step, Theatre, UnitId};

pub const ENTRY: Entry = Entry {
    id: "soviet-limitations",
    name: "Soviet operational limits",
    rule: "22.5",
    explanation: "Soviet HQ chits are only Attrition chits. One becomes an HQ chit in 1941, another in 1942, the rest in 1943.",
    games: Game::EUROPEAN_MAP,
    starts: 0..=1942,
    next: Some(next),
    ..Entry::USUAL
};

const LAST_YEAR_WITH_NONE: u16 = 1940;
const FIRST_YEAR_WITH_ALL: u16 = 1943;

fn is_green(now: &Situation, hq: UnitId) -> bool {
    let is_limited = now.plays(Variant::SovietLimitations) && now.turn.year < FIRST_YEAR_WITH_ALL;
    is_limited && now.unit(hq).nation == Ussr && !now.variants.fronts.contains(&hq)
}

/// What the chits of these HQs count as: first those that are only Attrition chits, then the others.
pub fn chits(now: &Situation, hqs: impl Iterator<Item = UnitId>, theatre: Theatre) -> (Vec<Chit>, Vec<Chit>) {
    let (green, seasoned): (Vec<_>, Vec<_>) = hqs.partition(|&hq| is_green(now, hq));
    let secrets = now.variants.secret_fronts.keys().filter(|_| theatre == Theatre::Europe).take(green.len());
    let secrets: Vec<_> = secrets.copied().map(Chit::Secret).collect();
    (vec![Chit::Attrition; green.len() - secrets.len()], seasoned.into_iter().map(Chit::Hq).chain(secrets).collect())
}

fn next(now: &Situation) -> Option<Step> {
    let is_due = now.phase == Phase::Chits
        && now.variants.fronts.len() + now.variants.secret_fronts.len()
            < now.turn.year.saturating_sub(LAST_YEAR_WITH_NONE).into()
        && now.stands(Ussr);
    (is_due && !choices(now).is_empty()).then(|| Question::Front.put_to(Ussr))
}

/// First those on the map, and of those the nearest to Moscow.
fn candidates(now: &Situation) -> Vec<UnitId> {
    let hqs = now.all_units().filter(|&(id, unit)| {
        unit.arm() == Arm::Hq && !matches!(unit.place, Place::Lost | Place::Dormant) && is_green(now, id)
    });
    let mut hqs: Vec<_> = hqs.collect();
    hqs.sort_by_key(|(_, hq)| hq.hex().zip(now.map.capital(Ussr)).map_or(u32::MAX, |(hex, it)| hex.distance(it)));
    hqs.into_iter().map(|(id, _)| id).collect()
}

pub(super) fn choices(now: &Situation) -> Vec<Order> {
    let order = |hq| Order::button(format!("HQ {}, openly", now.unit(hq).name), Action::Promote(hq));
    candidates(now).into_iter().map(order).collect()
}

/// The cup that a chit is bought for is public, so an HQ in the Far East cannot be among them.
pub fn secret_choices(now: &Situation) -> Vec<Chit> {
    let in_europe = |&hq: &UnitId| !now.unit(hq).hex().is_some_and(geography::Hex::is_annexed);
    candidates(now).into_iter().filter(in_europe).map(Chit::Hq).collect()
}

/// The number that the next secret choice will bear.
pub fn next_number(now: &Situation) -> u8 {
    let state = &now.variants;
    (1..=u8::MAX).skip(state.fronts.len()).find(|it| !state.secret_fronts.contains_key(it)).unwrap_or(0)
}

pub fn hide_front(now: &Situation, face_down: &[Chit], slot: Slot) -> Result<Outcome, Refusal> {
    let is_fit = matches!(face_down, [chit] if secret_choices(now).contains(chit));
    ensure!(is_fit, "22.5", "Choose one Soviet HQ in Europe whose chit is still an Attrition chit");
    Ok(Outcome::of(Event::FrontHidden { number: next_number(now), slot }.into()))
}

/// As a chit is drawn: if it stands for a secret choice, that is turned up in its place.
pub fn call_front(now: &Situation, drawn: Slot, chit: Chit) -> Option<Outcome> {
    let Chit::Secret(number) = chit else { return None };
    let &hidden = now.variants.secret_fronts.get(&number)?;
    Some(Outcome::of(Event::FrontCalled { number, drawn }.into()).then(Step::Open(hidden)))
}

/// A choice is public once its chit has been seen.
pub fn reveal(now: &Situation, chit: Chit) -> Option<crate::Event> {
    match chit {
        Chit::Hq(hq) if is_green(now, hq) => Some(Event::Promoted(hq).into()),
        _ => None,
    }
}

/// A guess at each secret choice.
pub fn stand_ins(now: &Situation, rng: &mut impl Rng) -> Vec<(Slot, Chit)> {
    let mut guesses = if now.variants.secret_fronts.is_empty() { Vec::new() } else { secret_choices(now) };
    guesses.shuffle(rng);
    now.variants.secret_fronts.values().map(|&slot| (slot, guesses.pop().unwrap_or(Chit::Attrition))).collect()
}
