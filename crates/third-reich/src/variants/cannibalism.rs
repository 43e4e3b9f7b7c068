//! One unit that is cut off takes all the supplies of another (28.8).

use itertools::Itertools;

use super::{Action, Entry, Order, Question, Variant, Wording};
use crate::{
    Cause,
    Nation::{self, Japan, Ussr},
    Outcome, Situation, Step, UnitId, supply,
};

pub const ENTRY: Entry = Entry {
    id: "cannibalism",
    name: "Cannibalism",
    rule: "28.8",
    explanation: "Where two like Soviet or Japanese units are cut off together at full strength, their owner may give \
                  up one to keep the other whole.",
    ..Entry::USUAL
};

/// Takes the pairs out of a nation's unsupplied units, and returns a question about each.
pub fn set_aside(now: &Situation, nation: Nation, starving: &mut Vec<UnitId>) -> Vec<Step> {
    if !now.plays(Variant::Cannibalism) || !matches!(nation, Japan | Ussr) {
        return Vec::new();
    }
    let kind = |&id: &UnitId| (now.hex_of(id), now.unit(id).arm());
    let whole = starving.iter().copied().filter(|&id| now.unit(id).can_be_reduced()).sorted_by_key(kind).collect_vec();
    let alike = whole.chunk_by(|one, other| kind(one) == kind(other));
    let pairs: Vec<[UnitId; 2]> = alike.flat_map(|units| units.as_chunks().0).copied().collect();
    starving.retain(|unit| !pairs.as_flattened().contains(unit));
    pairs.into_iter().map(|pair| Question::Cannibalism(pair).put_to(nation)).collect()
}

pub(super) fn wording(now: &Situation, [one, other]: [UnitId; 2]) -> Wording {
    let (place, [one, other]) = (now.map.name(now.hex_of(one)), [one, other].map(|id| now.unit(id)));
    let (fate, decline) = match one.nation {
        Japan => ("each rolls to hold out", "Roll for both"),
        _ => ("both are reduced", "Reduce both"),
    };
    Wording {
        title: "Cannibalism",
        rule: "28.8",
        text: format!(
            "The {one} and the {other} in {place} are cut off. Give up one to keep the other whole, or {fate}."
        ),
        advice: "One whole unit is often stronger than two reduced ones, but the one given up is lost for good.",
        decline: Some(decline),
    }
}

/// The weaker unit comes first.
pub(super) fn choices(now: &Situation, pair: [UnitId; 2]) -> Vec<Order> {
    let units = pair.into_iter().sorted_by_key(|&id| now.unit(id).strength());
    let orders = units.map(|id| Order::button(format!("Eliminate the {}", now.unit(id)), Action::GiveUp(id)));
    orders.unique_by(|order| order.label.clone()).collect()
}

pub(super) fn answered(now: &Situation, nation: Nation, pair: [UnitId; 2], choice: Option<&Action>) -> Outcome {
    match choice {
        Some(&Action::GiveUp(unit)) => Outcome::of(supply::eliminate(now, unit, false, Cause::Isolation)),
        _ => supply::starve(now, nation, pair.into()),
    }
}
