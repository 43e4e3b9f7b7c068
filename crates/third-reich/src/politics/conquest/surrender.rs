//! The End Segment's conquests and surrenders (3.91, 22.3, 26.2).

use std::collections::BTreeMap;

use geography::Hex;

use super::{fleets, liberation, revival, switching, territory};
use crate::{
    Berth, Cause, Event,
    Nation::{self, Britain, Germany, Salo, Slovakia, Ussr, Yugoslavia},
    Nations, Outcome, Place, Post, Routine, Situation, Step, Territory, Theatre,
    economy::brps,
    land::capture,
    pacific::{china, colonies},
    politics::{self, Fact, Question, note},
};

/// Settles one conquest, then looks again: each may change who is at war.
pub fn check(now: &Situation) -> Outcome {
    let conquest = territory::reunite_poland(now).or_else(|| now.prizes().find_map(|it| conquer(now, it)));
    let conquest = conquest.or_else(|| colonies::dutch_surrender(now));
    // With the whole war, the USSR takes its place among the other majors.
    match conquest.or_else(|| of_the_ussr(now).filter(|_| !now.scenario.whole_war)) {
        Some(outcome) => settled(now, outcome).then(Step::Run(Routine::CheckSurrender)),
        None => Outcome::default(),
    }
}

fn settled(now: &Situation, outcome: Outcome) -> Outcome {
    outcome.then_all(now.scenario.whole_war.then(|| politics::Routine::Settle.into()))
}

/// 26.2: a territory falls to the enemy that controls its key hexes.
fn conquer(now: &Situation, territory: &Territory) -> Option<Outcome> {
    let loser = now.holder(territory).filter(|_| !territory.free)?;
    let captor = captor(now, loser, &territory.keys).filter(|_| colonies::is_occupied(now, loser, territory))?;
    let conqueror = now.leader(captor).unwrap_or(captor);
    // Slovakia's land is Germany's, but it has an army of its own, which gives up first.
    let governed = now.enemies(captor).iter().find(|&nation| now.is_seat_of(nation, territory));
    if let Some(minor) = governed {
        return Some(match switching::is_possible(now, minor, conqueror) {
            true => Outcome::step(Question::Switch(minor).put_to(conqueror)),
            false => fleets::then_surrender(now, minor, conqueror),
        });
    }
    let restored = territory.owner.filter(|&owner| now.friends(captor).contains(owner));
    let liberator = territory.keys.first().and_then(|&key| china::liberator(now, captor, key));
    let conqueror = liberator.or(restored).unwrap_or(conqueror);
    let within = |hex| now.lies_within(hex, territory);
    let still_fighting = now.enemies(conqueror);
    let forts = now.map.grid.hexes().filter(|&hex| within(hex) && now.is_held_by(still_fighting, hex));
    let rejoins = territory.latent && restored.is_some();
    let name = territory.name.clone();
    Some(
        Outcome::of(Event::Conquered { territory: name.clone(), by: conqueror })
            .and_all(rejoins.then(|| politics::Event::Merged(name).into()))
            .and_all(liberation::on_conquest(now, territory, loser, conqueror))
            .and_all(colonies::disband(now, territory, conqueror))
            .and_all(forts.flat_map(|hex| capture::lost_fortress(now, hex)))
            .with(hand_over(now, loser, conqueror, still_fighting, within)),
    )
}

/// 22.3: the USSR fights on while it has an objective, and in the Pacific game for ever.
pub fn of_the_ussr(now: &Situation) -> Option<Outcome> {
    let keys: Vec<Hex> = now.map.objectives_of(Ussr).collect();
    let captor = captor(now, Ussr, &keys).filter(|_| now.stands(Ussr) && now.map.has(Theatre::Europe))?;
    Some(of_major(now, Ussr, now.leader(captor).unwrap_or(captor)))
}

/// The holder of the capital among these hexes, or of the first, if the loser's enemies hold them all. 17.8: what a
/// fallen nation has left behind goes to whoever takes it.
fn captor(now: &Situation, loser: Nation, keys: &[Hex]) -> Option<Nation> {
    let takers = match now.power(loser).surrendered {
        Some(_) => Nations::ALL.iter().filter(|&nation| now.stands(nation) && now.takes_part(nation)).collect(),
        None => now.enemies(loser),
    };
    let all_lost = keys.iter().all(|&hex| now.is_held_by(takers, hex));
    let chief = keys.iter().min_by_key(|&&hex| !now.map.site(hex).capital)?;
    now.controller(*chief).filter(|_| all_lost)
}

pub fn of_minor(now: &Situation, loser: Nation, conqueror: Nation) -> Outcome {
    let seat = now.prizes().find(|territory| now.is_seat_of(loser, territory) && now.holder(territory) == Some(loser));
    let conquered = seat.map(|territory| Event::Conquered { territory: territory.name.clone(), by: conqueror });
    let is_first = now.scenario.whole_war && liberation::first_conqueror(now, loser).is_none();
    let may_partition = is_first && loser == Yugoslavia && conqueror.is_european_axis();
    let outcome = Outcome::all(conquered)
        .and_all(is_first.then(|| note(Fact::FirstConquered { minor: loser, by: conqueror })))
        .with(capitulate(now, loser, conqueror));
    settled(now, outcome).then_all(may_partition.then(|| Question::Croatia.put_to(conqueror)))
}

/// 14.62, 26.36. Slovakia and Saló fall with Germany.
pub fn of_major(now: &Situation, loser: Nation, conqueror: Nation) -> Outcome {
    let vassals = [Slovakia, Salo].into_iter().filter(|&it| loser == Germany && now.leader(it) == Some(Germany));
    let outcome = Outcome::of(Event::Conquered { territory: loser.name().into(), by: conqueror })
        .with(capitulate(now, loser, conqueror))
        .with(revival::free_conquests(now, loser))
        .then_all(vassals.map(|loser| politics::Routine::Surrender { loser, conqueror }.into()));
    settled(now, outcome)
}

/// 26.21, 14.61, 14.62
fn capitulate(now: &Situation, loser: Nation, conqueror: Nation) -> Outcome {
    Outcome::of(Event::Surrendered { nation: loser, to: conqueror })
        .and_all(disband(now, loser))
        .and_all(plunder(now, loser, conqueror))
        .with(occupy(now, loser, conqueror, |_| true))
}

/// Takes all of a nation's forces out of the game. A minor's wait for its liberation.
pub fn disband(now: &Situation, loser: Nation) -> Vec<Event> {
    let (place, berth) = if loser.is_major() { (Place::Lost, Berth::Lost) } else { (Place::Dormant, Berth::Dormant) };
    let cause = Cause::Surrender;
    let units = now.all_units().filter(|(_, unit)| unit.nation == loser && unit.place != Place::Lost);
    let air = now.air.iter().filter(|squadron| squadron.nation() == loser && squadron.post != Post::Dormant);
    let ships = now.navy.iter().filter(|flotilla| flotilla.nation == loser && flotilla.berth != Berth::Lost);
    let airbases = now.airbases.iter().filter(|&(_, &owner)| owner == loser);
    (units.map(|(unit, _)| Event::Placed { unit, place, cause }))
        .chain(air.map(|squadron| Event::AirMoved { squadron, to: Post::Dormant, cause }))
        .chain(ships.map(|flotilla| Event::ShipsMoved { flotilla, to: berth, cause }))
        .chain(airbases.map(|(&hex, _)| Event::AirbaseRemoved(hex)))
        .collect()
}

/// The conqueror takes the larger half of the stockpile. The rest is lost, unless the nation fights on.
pub fn plunder(now: &Situation, loser: Nation, conqueror: Nation) -> Vec<Event> {
    let stockpile = now.power(loser).economy.map_or(0, |economy| economy.stockpile);
    let half = (stockpile.max(0) + 1) / 2;
    let lost = if loser == Britain { half } else { stockpile };
    let closed = brps(now, loser, -lost, Cause::Surrender).filter(|_| now.paymaster(loser) == loser);
    brps(now, conqueror, half, Cause::Plunder).into_iter().chain(closed).collect()
}

/// 1.2: the loser's land passes, as far as it is concerned, but not its colonies or the minors that it had conquered.
pub fn occupy(now: &Situation, loser: Nation, conqueror: Nation, concerned: impl Fn(Hex) -> bool) -> Outcome {
    let is_seat = |territory: &Territory| now.is_seat_of(loser, territory);
    let stands_apart = |country: &Territory| {
        let is_dependent = country.colony || !is_seat(country) && liberation::minor_of(country).is_some();
        is_dependent && now.holder(country) == Some(loser)
    };
    let passes = |hex| concerned(hex) && !now.map.country(hex).is_some_and(stands_apart);
    let lesser = now.prizes().filter(|it| !it.free && !is_seat(it) && now.holder(it) == Some(loser));
    let provinces = lesser.filter(|it| !stands_apart(it) && it.keys.iter().all(|&hex| passes(hex)));
    // 17.3-17.5: a province goes to the major that has taken it already.
    let taker = |province| now.keyholder(province).filter(|&it| it != loser && it.is_major()).unwrap_or(conqueror);
    Outcome::all(raze(now, loser, &concerned))
        .and_all(provinces.map(|it| Event::Conquered { territory: it.name.clone(), by: taker(it) }))
        .with(hand_over(now, loser, conqueror, now.enemies(conqueror).without(loser), passes))
}

/// 9.9: a homeland's fortresses fall with it.
pub fn raze(now: &Situation, loser: Nation, concerned: impl Fn(Hex) -> bool) -> Vec<Event> {
    let homeland = now.map.grid.hexes().filter(|&hex| now.map.is_home(loser, hex) && concerned(hex));
    homeland
        .filter(|&hex| now.controller(hex) == Some(loser))
        .flat_map(|hex| capture::lost_fortress(now, hex))
        .collect()
}

/// 1.2, 14.7: the loser's hexes pass to the conqueror, or back to its allies, except where its enemies still stand.
pub fn hand_over(
    now: &Situation,
    loser: Nation,
    conqueror: Nation,
    still_fighting: Nations,
    concerned: impl Fn(Hex) -> bool,
) -> Outcome {
    let mut passing: BTreeMap<Nation, Vec<Hex>> = BTreeMap::new();
    let friends = now.friends(conqueror);
    for hex in now.map.grid.hexes().filter(|&hex| now.controller(hex) == Some(loser) && concerned(hex)) {
        let present = now.troops(hex) | now.aircraft(hex);
        let holdout = present.iter().find(|&nation| still_fighting.contains(nation));
        let owner = now.map.owner(hex).filter(|&it| it != loser && friends.contains(it));
        passing.entry(holdout.or(owner).unwrap_or(conqueror)).or_default().push(hex);
    }
    passing.remove(&loser);
    let taken = passing.get(&conqueror).into_iter().flatten();
    let airbases = taken.flat_map(|&hex| capture::lost_airbase(now, still_fighting, hex));
    Outcome::all(airbases.collect::<Vec<_>>())
        .and_all(passing.into_iter().map(|(nation, hexes)| Event::ControlTaken { nation, hexes }))
}
