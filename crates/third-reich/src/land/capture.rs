//! What happens to a hex that ground units enter (1.2, 6.71, 9.9, 10.28, 11.12, 11.52).

use std::collections::BTreeMap;

use geography::Hex;
use itertools::Itertools;

use crate::{
    Berth, Cause, Event, Nation, Nations, Outcome, Place, Routine, Situation, Step, UnitId, pacific::china, sailing,
};

/// Takes every enemy hex on a path for these units.
pub fn enter(now: &Situation, units: &[UnitId], hexes: &[Hex]) -> Outcome {
    let Some(captor) = captor(now, units) else { return Outcome::default() };
    let (friends, enemies) = (now.friends(captor), now.enemies(captor));
    let mut outcome = Outcome::default();
    let mut taken: BTreeMap<Nation, Vec<Hex>> = BTreeMap::new();
    // 13.81
    let is_defended = |hex| now.map.is_australian_box(hex) && now.troops(hex).meets(enemies);
    for &hex in hexes.iter().sorted().dedup().filter(|&&hex| is_prize(now, enemies, hex) && !is_defended(hex)) {
        taken.entry(new_controller(now, captor, friends, hex)).or_default().push(hex);
        outcome = outcome
            .and_all(lost_fortress(now, hex))
            .and_all(lost_airbase(now, enemies, hex))
            .and_all(lost_beachhead(now, enemies, hex))
            .then_all(now.aircraft(hex).meets(enemies).then_some(Step::Run(Routine::Overrun(hex))))
            .then_all(
                now.navy
                    .in_port(hex)
                    .chain(now.navy.at(Berth::Docked(hex)))
                    .next()
                    .map(|_| sailing::Routine::ClearPorts.into()),
            );
    }
    outcome.and_all(taken.into_iter().map(|(nation, hexes)| Event::ControlTaken { nation, hexes }))
}

/// Whether entering the hex would take it: it is an enemy's, or nobody's.
pub fn is_prize(now: &Situation, enemies: Nations, hex: Hex) -> bool {
    now.controller(hex).is_none_or(|controller| enemies.contains(controller) || now.is_fallen(controller))
}

/// 9.9: destroys whatever fortress stands in a hex, printed or built.
pub fn lost_fortress(now: &Situation, hex: Hex) -> Vec<Event> {
    let printed = now.map.site(hex).fortress && !now.ruins.contains(&hex);
    let markers = now.all_units().filter(|(_, unit)| unit.place == Place::Fortress(hex));
    let markers = markers.map(|(unit, _)| Event::Placed { unit, place: Place::Lost, cause: Cause::Overrun });
    printed.then_some(Event::FortressDestroyed(hex)).into_iter().chain(markers).collect()
}

pub fn lost_airbase(now: &Situation, enemies: Nations, hex: Hex) -> Option<Event> {
    now.airbases.get(&hex).filter(|&&owner| enemies.contains(owner)).map(|_| Event::AirbaseRemoved(hex))
}

/// 10.28
pub fn lost_beachhead(now: &Situation, enemies: Nations, hex: Hex) -> Option<Event> {
    now.beachheads.get(&hex).filter(|&&owner| enemies.contains(owner)).map(|_| Event::BeachheadRemoved(hex))
}

/// Among allies the greatest strength takes the hex, and a tie goes to the owner of the chit.
fn captor(now: &Situation, units: &[UnitId]) -> Option<Nation> {
    let pieces = || units.iter().map(|&unit| now.unit(unit));
    let strength = |nation| pieces().filter(|unit| unit.nation == nation).map(|unit| unit.strength()).sum::<u32>();
    let owns_chit = |nation| now.impulse.as_ref().is_some_and(|impulse| impulse.nation == nation);
    pieces().map(|unit| unit.nation).max_by_key(|&nation| (strength(nation), owns_chit(nation)))
}

/// An ally's land goes back to that ally, and a minor ally captures for its major.
fn new_controller(now: &Situation, captor: Nation, friends: Nations, hex: Hex) -> Nation {
    if let Some(faction) = china::liberator(now, captor, hex) {
        return faction;
    }
    // 28.12
    if captor == Nation::WestGermany && now.map.is_home(captor, hex) {
        return captor;
    }
    let province = now.province(hex).and_then(|province| now.holder(province));
    let minor = now.map.country(hex).filter(|it| !it.free).and_then(|it| now.holder(it)).filter(|it| !it.is_major());
    let claimants = province.into_iter().chain(minor).chain(now.map.owner(hex));
    claimants.into_iter().find(|&claimant| friends.contains(claimant)).or(now.leader(captor)).unwrap_or(captor)
}
