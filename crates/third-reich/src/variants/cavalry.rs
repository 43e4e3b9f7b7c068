//! The cavalry that the counter mix leaves out (28.4), and the American 1st Cavalry (23.6).

use itertools::Itertools;

use super::{Action, Entry, Order};
use crate::{
    Arm, Cause, Face,
    Nation::{self, Bulgaria, CommunistChina, Germany, Hungary, Romania, UnitedStates},
    Outcome, Place, Position, Question, Season, Situation, Theatre, Turn, Unit, UnitId,
    land::stacking,
    markers::{self, counters},
    pacific,
    supply::Supply,
};

/// 23.6: the corps is in the scenarios that open in this year or before.
const LAST_YEAR_ON_HORSEBACK: u16 = 1941;

pub const ENTRY: Entry = Entry {
    id: "extra-cavalry",
    name: "Extra cavalry",
    rule: "28.4",
    explanation: "Germany, Romania, Bulgaria, Communist China and, in the Pacific war, the United States have more \
                  cavalry. Hungary's is only a division.",
    set_up: Some(set_up),
    orders: Some(orders),
    ..Entry::USUAL
};

const fn cavalry(strength: u8, movement: u8) -> Face {
    Face { arm: Arm::Cavalry, strength, movement }
}

fn set_up(now: &Situation, position: &mut Position) {
    let has_army = |nation| now.units.iter().any(|unit| unit.nation == nation);
    for year in [1944, 1945].into_iter().filter(|_| has_army(Germany)) {
        let due = Turn { year, season: Season::Spring };
        let place = if due <= now.turn { Place::Pool } else { Place::PoolFrom(due) };
        position.units.push(Unit::new(Germany, cavalry(1, 4), None, place));
    }
    for unit in position.units.iter_mut().filter(|it| (it.nation, it.front) == (Hungary, cavalry(2, 4))) {
        (unit.front, unit.division) = (cavalry(1, 4), true);
    }
    let chinese = (CommunistChina, cavalry(1, 3));
    for (nation, front) in [(Romania, cavalry(2, 4)), (Bulgaria, cavalry(1, 4)), chinese, chinese] {
        join(now, position, Unit::new(nation, front, None, Place::Pool));
    }
    if now.map.has(Theatre::Pacific) && now.turn.year <= LAST_YEAR_ON_HORSEBACK && has_army(UnitedStates) {
        let named = |front, name: &str| Unit {
            name: name.into(),
            ..Unit::new(UnitedStates, front, counters::back(front), Place::Pool)
        };
        join(now, position, named(cavalry(3, 4), "Cav"));
        let divisions = [named(cavalry(2, 4), "1 Cav"), named(cavalry(1, 4), "2 Cav")];
        position.units.extend(divisions.map(|unit| Unit { division: true, ..unit }));
    }
}

/// Adds a unit to its nation's army, if the scenario has that: as near its capital as there is room, or else
/// wherever the rest of the army is off the map.
fn join(now: &Situation, position: &mut Position, unit: Unit) {
    let now = now.supposing(position);
    let army = now.units.iter().filter(|it| it.nation == unit.nation).map(|it| it.place).collect_vec();
    let fielded = army.iter().find_map(|&place| match place {
        Place::Map(hex) => Some((hex, Place::Map as fn(_) -> _)),
        Place::Waiting(hex) => Some((hex, Place::Waiting as fn(_) -> _)),
        _ => None,
    });
    let place = match fielded {
        Some((first, at)) => {
            let depot = now.map.depots().find(|&hex| now.map.is_us_box(hex) && army.contains(&at(hex)));
            let has_room = |hex| {
                let stack =
                    now.units.iter().filter(|it| it.place == Place::Map(hex) || it.place == Place::Waiting(hex));
                stack.clone().all(|it| it.nation == unit.nation) && !stacking::is_over_limit(stack.chain([&unit]))
            };
            let own = now.map.grid.hexes().filter(|&hex| now.controller(hex) == Some(unit.nation) && now.in_play(hex));
            let capital = now.map.capital(unit.nation).unwrap_or(first);
            let open = own.filter(|&hex| now.map.site(hex).terrain.is_passable() && has_room(hex));
            depot.or_else(|| open.min_by_key(|&hex| hex.distance(capital))).map_or(Place::Pool, at)
        }
        None if army.is_empty() => return,
        None if now.stands(unit.nation) => Place::Pool,
        None => Place::Dormant,
    };
    position.units.push(Unit { place, ..unit });
}

/// 23.6: in the Production Segment, in supply and away from the enemy.
fn orders(now: &Situation, nation: Nation, question: &Question) -> Vec<Order> {
    if nation != UnitedStates || !matches!(question, Question::Build) {
        return Vec::new();
    }
    let mounted =
        now.fielded().filter(|(_, it, _)| (it.nation, it.front, it.division) == (nation, cavalry(2, 4), true));
    let is_safe = |hex: geography::Hex| hex.neighbours().iter().all(|&it| !now.troops(it).meets(now.enemies(nation)));
    let ready = mounted.filter(|&(id, _, hex)| is_safe(hex) && Supply::of(now, nation).feeds_unit(now, id));
    ready.map(|(id, ..)| Order::button("Dismount the 1st Cavalry, for good", Action::Dismount(id))).collect()
}

/// Without its horses the division can never be part of its corps again.
pub(super) fn dismount(now: &Situation, unit: UnitId) -> Outcome {
    let corps = now.pacific.breakdowns.iter().filter(|it| it.divisions.contains(&unit)).map(|it| it.unit);
    let disbanded = corps.flat_map(|unit| {
        [
            pacific::Event::Released(unit).into(),
            crate::Event::Placed { unit, place: Place::Lost, cause: Cause::Transfer },
        ]
    });
    let front = counters::infantry(2, 4);
    Outcome::of(markers::Event::Upgraded { unit, front, back: None, reduced: false }.into()).and_all(disbanded)
}
