//! The war with Japan, as Europe feels it (23.3).

use geography::Hex;

use super::{
    Action, Duty, Marker, Question, Routine,
    counters::{armour, infantry},
    effects::{change_base, next_spring, owe},
    levy::{
        Kind,
        Kind::{Air, Ground, Ships},
        Levy,
    },
};
use crate::{
    Aircraft::{Sac, Tac},
    Arm, Berth, Cause, Event, Face, Flotilla,
    Nation::{Britain, UnitedStates, Ussr},
    Outcome, Place, Post,
    Ship::{Cv, Lc, Surf},
    Situation, Squadron, UnitId, Wing,
    economy::building::Yard,
    out_of_place, politics,
};
use engine::Refusal;

const LIMITED_BASE: i32 = 200;
pub const COST_OF_JAPAN_FIRST: i32 = 90;
const COST_OF_MANCHURIA: i32 = 35;

const TO_THE_FAR_EAST: [(Kind, u8); 4] = [(Ground(infantry(3, 4)), 3), (Air(Tac), 5), (Ships(Cv), 2), (Ships(Surf), 9)];
const TO_THE_PACIFIC: [(Kind, u8); 6] = [
    (Ground(infantry(3, 4)), 4),
    (Ground(armour(5, 6)), 1),
    (Air(Tac), 5),
    (Air(Sac), 5),
    (Ships(Cv), 4),
    (Ships(Surf), 18),
];
const TO_MANCHURIA: [(Kind, u8); 5] = [
    (Ground(infantry(3, 3)), 10),
    (Ground(infantry(2, 3)), 5),
    (Ground(armour(3, 5)), 4),
    (Ground(Face { arm: Arm::Para, strength: 2, movement: 3 }), 1),
    (Air(Tac), 5),
];

/// What a limited war keeps at home: so many of the starting forces, and so many of the force pool.
const WITHHELD: [(Kind, u8, u8); 7] = [
    (Ground(infantry(3, 4)), 3, 2),
    (Ground(armour(5, 6)), 0, 2),
    (Ground(Face { arm: Arm::Hq, strength: 0, movement: 3 }), 0, 1),
    (Air(Tac), 0, 5),
    (Air(Sac), 0, 10),
    (Ships(Surf), 9, 9),
    (Ships(Lc), 0, 2),
];

#[derive(Clone, Copy)]
enum Depot {
    Waiting(Hex),
    Box(Hex),
    Pool,
    Withheld,
}

impl Depot {
    fn places(self) -> (Place, Post, Berth) {
        match self {
            Self::Waiting(hex) => (Place::Waiting(hex), Post::Waiting(hex), Berth::Waiting(hex)),
            Self::Box(hex) => (Place::Map(hex), Post::Ready(hex), Berth::Ready(hex)),
            Self::Pool => (Place::Pool, Post::Pool, Berth::Pool),
            Self::Withheld => (Place::Dormant, Post::Dormant, Berth::Dormant),
        }
    }
}

/// Moves American forces of one kind, passing over the first `skip` of them.
fn shift(now: &Situation, kind: Kind, (skip, count): (u8, u8), from: Depot, to: Depot) -> Vec<Event> {
    let (nation, cause, from, to) = (UnitedStates, Cause::Marker, from.places(), to.places());
    let factors = |held: u8| Some(held.saturating_sub(skip).min(count)).filter(|&factors| factors > 0);
    match kind {
        Ground(face) => {
            let units = now.all_units().filter(|(_, it)| (it.nation, it.front, it.place) == (nation, face, from.0));
            units
                .skip(skip.into())
                .take(count.into())
                .map(|(unit, _)| Event::Placed { unit, place: to.0, cause })
                .collect()
        }
        Air(aircraft) => {
            let held = now.air.at(from.1).filter(|it| it.wing == Wing(nation, aircraft));
            let moved = held.filter_map(|it| Some(Squadron { factors: factors(it.factors)?, ..it }));
            moved.map(|squadron| Event::AirMoved { squadron, to: to.1, cause }).collect()
        }
        Ships(ship) => {
            let held = now.navy.at(from.2).filter(|it| (it.nation, it.ship) == (nation, ship));
            let moved = held.filter_map(|it| Some(Flotilla { factors: factors(it.factors)?, ..it }));
            moved.map(|flotilla| Event::ShipsMoved { flotilla, to: to.2, cause }).collect()
        }
    }
}

pub fn america_joins(now: &Situation) -> Outcome {
    let base = now.power(UnitedStates).economy.map_or(0, |economy| economy.base);
    let waiting = Depot::Waiting(now.map.us_box.unwrap_or(Hex::NOWHERE));
    let withheld = WITHHELD.into_iter().flat_map(|(kind, at_start, pooled)| {
        [(at_start, waiting), (pooled, Depot::Pool)]
            .map(|(count, from)| shift(now, kind, (0, count), from, Depot::Withheld))
    });
    Outcome::all(change_base(now, UnitedStates, LIMITED_BASE - base))
        .and_all(withheld.flatten())
        .then(politics::Routine::UsEntry.into())
}

/// Pearl Harbor after America Joins: the United States keeps its growth, and gets back all that was withheld.
fn end_limited_war(now: &Situation) -> Outcome {
    let full_base = now.scenario.position.power(UnitedStates).economy.map_or(LIMITED_BASE, |economy| economy.base);
    let us_box = now.map.us_box.map_or(Depot::Pool, Depot::Box);
    let restored = WITHHELD.into_iter().flat_map(|(kind, at_start, pooled)| {
        [((0, at_start), us_box), ((at_start, pooled), Depot::Pool)]
            .map(|(some, to)| shift(now, kind, some, Depot::Withheld, to))
    });
    Outcome::all(change_base(now, UnitedStates, full_base - LIMITED_BASE)).and_all(restored.flatten())
}

pub fn pearl_harbor(now: &Situation) -> Outcome {
    let america = match now.drawn(Marker::AmericaJoins) {
        Some(_) => end_limited_war(now),
        None => Outcome::step(politics::Routine::UsEntry.into()),
    };
    america
        .then(Routine::Levy(Levy::new(Marker::PearlHarbor, Britain, &TO_THE_FAR_EAST)).into())
        .then(Routine::Siberians(2).into())
}

pub fn japan_first(now: &Situation) -> Outcome {
    Outcome::of(owe(Duty::JapanFirst, Some(next_spring(now))))
        .then(Routine::Levy(Levy::new(Marker::JapanFirst, UnitedStates, &TO_THE_PACIFIC)).into())
        .then(Routine::Siberians(1).into())
}

pub fn russo_japanese_war(now: &Situation) -> Outcome {
    Outcome::all(change_base(now, Ussr, -COST_OF_MANCHURIA))
        .then(Routine::Levy(Levy::new(Marker::RussoJapaneseWar, Ussr, &TO_MANCHURIA)).into())
}

/// The next of the corps that the USSR receives free, and the cities that can take it.
pub fn siberian(now: &Situation) -> Option<(UnitId, Vec<Hex>)> {
    let (unit, _) =
        now.all_units().find(|(_, it)| (it.nation, it.front, it.place) == (Ussr, infantry(3, 3), Place::Pool))?;
    let yard = Yard::new(now, Ussr);
    let mut cities = yard.sites(|hex| yard.check_unit(unit, hex));
    cities.sort_by_key(|&hex| !now.map.site(hex).capital);
    Some((unit, cities))
}

pub fn call_siberians(now: &Situation, count: u8) -> Outcome {
    match siberian(now).filter(|_| count > 0) {
        Some((unit, cities)) if cities.is_empty() => arrive(unit, Place::Arrives(now.turn.plus(1)), count),
        Some(_) => Outcome::step(Question::Siberians(count).put_to(Ussr)),
        None => Outcome::default(),
    }
}

pub fn decide_siberian(now: &Situation, count: u8, action: &crate::Action) -> Result<Outcome, Refusal> {
    let (&crate::Action::Markers(Action::Hex(hex)), Some((unit, _))) = (action, siberian(now)) else {
        return Err(out_of_place("3.14"));
    };
    Yard::new(now, Ussr).check_unit(unit, hex)?;
    Ok(arrive(unit, Place::Map(hex), count))
}

fn arrive(unit: UnitId, place: Place, count: u8) -> Outcome {
    Outcome::of(Event::Placed { unit, place, cause: Cause::Construction }).then(Routine::Siberians(count - 1).into())
}
