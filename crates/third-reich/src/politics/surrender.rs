//! The End Segment's conquests and surrenders (3.91, 22.3, 26.2).

use std::collections::BTreeMap;

use geography::Hex;

use crate::{
    Cause, Event,
    Nation::{self, Ussr},
    Nations, Outcome, Place, Post, Routine, Situation, Step, Territory,
    economy::brps,
    land::capture,
};

/// Settles one conquest, then looks again: each may change who is at war.
pub fn check(now: &Situation) -> Outcome {
    let conquest = now.map.prizes().find_map(|territory| conquer(now, territory));
    match conquest.or_else(|| soviet_surrender(now)) {
        Some(outcome) => outcome.then(Step::Run(Routine::CheckSurrender)),
        None => Outcome::default(),
    }
}

/// 26.2: a territory falls to the enemy that controls its key hexes.
fn conquer(now: &Situation, territory: &Territory) -> Option<Outcome> {
    let loser = now.holder(territory).filter(|_| !territory.free)?;
    let captor = captor(now, loser, &territory.keys)?;
    let restored = territory.owner.filter(|&owner| now.friends(captor).contains(owner));
    let conqueror = restored.or(now.leader(captor)).unwrap_or(captor);
    // Slovakia's land is Germany's, but it has an army of its own, which gives up first.
    let is_vassal = |nation: &Nation| *nation != loser && nation.name() == territory.name;
    if let Some(vassal) = now.enemies(captor).iter().find(is_vassal) {
        return Some(surrender(now, vassal, conqueror));
    }
    let conquered = Outcome::of(Event::Conquered { territory: territory.name.clone(), by: conqueror });
    Some(if territory.name == loser.name() {
        conquered.with(surrender(now, loser, conqueror))
    } else {
        let within = |hex| now.map.site(hex).lies_in(&territory.name);
        let still_fighting = now.enemies(conqueror);
        let forts = now.map.grid.hexes().filter(|&hex| within(hex) && now.is_held_by(still_fighting, hex));
        let razed = forts.flat_map(|hex| capture::lost_fortress(now, hex));
        conquered.and_all(razed).with(hand_over(now, loser, conqueror, still_fighting, within))
    })
}

/// 22.3: the USSR fights on while it has an objective.
fn soviet_surrender(now: &Situation) -> Option<Outcome> {
    let objectives = now.map.sites().iter().filter(|site| site.objective && now.map.is_home(Ussr, site.id));
    let mut keys: Vec<Hex> = objectives.map(|site| site.id).collect();
    keys.sort_by_key(|&hex| !now.map.site(hex).capital);
    let captor = captor(now, Ussr, &keys)?;
    Some(surrender(now, Ussr, now.leader(captor).unwrap_or(captor)))
}

/// The holder of the first of these hexes, if the loser's enemies hold them all.
fn captor(now: &Situation, loser: Nation, keys: &[Hex]) -> Option<Nation> {
    let all_lost = keys.iter().all(|&hex| now.is_held_by(now.enemies(loser), hex));
    now.controller(*keys.first()?).filter(|_| all_lost)
}

/// 26.21, 14.61, 14.62
fn surrender(now: &Situation, loser: Nation, conqueror: Nation) -> Outcome {
    let stockpile = now.power(loser).economy.map_or(0, |economy| economy.stockpile);
    let fate = if loser.is_major() { Place::Lost } else { Place::Dormant };
    let units = now.all_units().filter(|(_, unit)| unit.nation == loser && unit.place != Place::Lost);
    let air = now.air.iter().filter(|squadron| squadron.nation() == loser);
    let airbases = now.airbases.iter().filter(|&(_, &owner)| owner == loser);
    let provinces =
        now.map.regions.iter().filter(|region| !region.keys.is_empty() && now.holder(region) == Some(loser));
    // 1.2: its colonies and the minors that it had conquered do not pass with it.
    let stands_apart = |country: &Territory| {
        country.colony || country.name != loser.name() && now.conquests.get(&country.name) == Some(&loser)
    };
    let passes = |hex| !now.map.country(hex).is_some_and(stands_apart);
    let homeland = now.map.grid.hexes().filter(|&hex| now.map.is_home(loser, hex));
    Outcome::of(Event::Surrendered { nation: loser, to: conqueror })
        .and_all(units.map(|(unit, _)| Event::Placed { unit, place: fate, cause: Cause::Surrender }))
        .and_all(air.map(|squadron| Event::AirMoved { squadron, to: Post::Dormant, cause: Cause::Surrender }))
        .and_all(airbases.map(|(&hex, _)| Event::AirbaseRemoved(hex)))
        .and_all(homeland.flat_map(|hex| capture::lost_fortress(now, hex)))
        .and_all(provinces.map(|region| Event::Conquered { territory: region.name.clone(), by: conqueror }))
        .and_all(brps(now, conqueror, (stockpile.max(0) + 1) / 2, Cause::Plunder))
        .and_all(brps(now, loser, -stockpile, Cause::Surrender).filter(|_| now.paymaster(loser) == loser))
        .with(hand_over(now, loser, conqueror, now.enemies(conqueror).without(loser), passes))
}

/// 1.2, 14.7: the loser's hexes pass to the conqueror, except where the conqueror's enemies still stand.
fn hand_over(
    now: &Situation,
    loser: Nation,
    conqueror: Nation,
    still_fighting: Nations,
    concerned: impl Fn(Hex) -> bool,
) -> Outcome {
    let mut passing: BTreeMap<Nation, Vec<Hex>> = BTreeMap::new();
    for hex in now.map.grid.hexes().filter(|&hex| now.controller(hex) == Some(loser) && concerned(hex)) {
        let present = now.troops(hex) | now.aircraft(hex);
        let holdout = present.iter().find(|&nation| still_fighting.contains(nation));
        passing.entry(holdout.unwrap_or(conqueror)).or_default().push(hex);
    }
    passing.remove(&loser);
    let taken = passing.get(&conqueror).into_iter().flatten();
    let airbases = taken.flat_map(|&hex| capture::lost_airbase(now, still_fighting, hex));
    Outcome::all(airbases.collect::<Vec<_>>())
        .and_all(passing.into_iter().map(|(nation, hexes)| Event::ControlTaken { nation, hexes }))
}
