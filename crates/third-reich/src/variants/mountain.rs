//! Mountain troops (13.10). What their arm does in battle, winter and production stands with the other arms.

use geography::Hex;
use itertools::Itertools;

use super::{Action, Entry, Game, Order, Question};
use crate::{
    Arm, Face,
    Nation::{self, France, Germany, Italy, Poland, Romania, Switzerland, UnitedStates},
    Place, Position, Situation, Step, Unit, UnitId,
    markers::counters::infantry,
};

pub const ENTRY: Entry = Entry {
    id: "mountain-units",
    name: "Mountain units",
    rule: "13.10",
    explanation: "A few corps become MTN. They defend mountains at three times their strength, attack them well, \
                  and ignore the Russian winter.",
    games: Game::EUROPEAN_MAP,
    set_up: Some(set_up),
    next: Some(next),
    ..Entry::USUAL
};

const GERMAN_CORPS: usize = 2;
const STRENGTH: u8 = 3;

/// The counter that a nation gives up for one, in scenarios that start in this year or earlier.
const EXCHANGES: [(Nation, Face, u16); 5] = [
    (Romania, infantry(3, 3), u16::MAX),
    (France, infantry(3, 3), 1940),
    (Italy, infantry(3, 3), 1943),
    (Poland, infantry(1, 3), 1939),
    (UnitedStates, infantry(3, 4), u16::MAX),
];

fn owned(now: &Situation, nation: Nation) -> usize {
    now.units.iter().filter(|unit| unit.nation == nation && unit.arm() == Arm::Mountain).count()
}

fn candidates<'a>(now: &'a Situation, nation: Nation, face: Face) -> impl Iterator<Item = (UnitId, &'a Unit)> {
    let is_plain = |unit: &Unit| unit.origin.is_none() && !unit.division && unit.place != Place::Lost;
    now.all_units().filter(move |(_, unit)| (unit.nation, unit.front) == (nation, face) && is_plain(unit))
}

pub(super) fn convert(unit: &mut Unit) {
    (unit.front, unit.back) = (Face { arm: Arm::Mountain, strength: STRENGTH, ..unit.front }, Some(STRENGTH - 2));
}

/// The Alpine and Carpathian counters are taken where there are any, and otherwise one from the pool.
fn set_up(now: &Situation, position: &mut Position) {
    let due = EXCHANGES.into_iter().filter(|&(nation, _, last)| now.turn.year <= last && owned(now, nation) == 0);
    for (nation, face, _) in due {
        let fitness = |(_, it): &(_, &Unit)| (matches!(&*it.name, "Alp" | "Karp"), it.place == Place::Pool);
        if let Some((unit, _)) = candidates(now, nation, face).max_by_key(fitness) {
            position.change(unit, convert);
        }
    }
    let posts = now.units.iter().filter(|unit| unit.nation == Switzerland).map(|unit| unit.place);
    let posts = posts.filter(|place| matches!(place, Place::Waiting(_) | Place::Map(_))).collect_vec();
    let emptiest = posts.iter().min_by_key(|&post| posts.iter().filter(|&other| other == post).count());
    if let Some(&place) = emptiest.filter(|_| owned(now, Switzerland) == 0) {
        let mut corps = Unit::new(Switzerland, infantry(3, 3), None, place);
        convert(&mut corps);
        position.units.push(corps);
    }
}

fn next(now: &Situation) -> Option<Step> {
    let is_due = now.turn == now.scenario.position.turn && owned(now, Germany) < GERMAN_CORPS;
    (is_due && !choices(now).is_empty()).then(|| Question::Mountaineers.put_to(Germany))
}

/// Germany's: one from the force pool, or one from any hex.
pub(super) fn choices(now: &Situation) -> Vec<Order> {
    let corps = || candidates(now, Germany, infantry(3, 3));
    let pooled = corps().find(|(_, unit)| unit.place == Place::Pool);
    let fielded = corps().filter_map(|(id, unit)| Some((unit.hex()?, id))).unique_by(|&(hex, _)| hex);
    let pooled = pooled.map(|(unit, _)| Order::button("One from the force pool", Action::Convert(unit)));
    pooled.into_iter().chain(fielded.map(|(hex, unit)| Order::at(hex, "", Action::Convert(unit)))).collect()
}

/// 13.102: whether the attackers are so at home in the mountains that these defenders gain nothing from them.
pub fn outclimb(now: &Situation, attackers: &[UnitId], hex: Hex) -> bool {
    let strength = |units: &mut dyn Iterator<Item = &Unit>| units.map(Unit::strength).sum::<u32>();
    let units = || attackers.iter().map(|&unit| now.unit(unit));
    let climbers = strength(&mut units().filter(|unit| unit.arm() == Arm::Mountain));
    let is_defended = || now.units_in(hex).any(|(id, unit)| unit.arm() == Arm::Mountain && !attackers.contains(&id));
    climbers > 0 && 2 * climbers >= strength(&mut units()) && !is_defended()
}
