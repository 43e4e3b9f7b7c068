//! A minor comes back into the game, with its land, its first base and its forces (26.31-26.36).

use geography::Hex;
use itertools::Itertools;

use super::{liberation::minor_of, territory::ceded};
use crate::{
    Aircraft,
    Arm::{Armour, Infantry},
    Berth, Cause, Economy, Event, Face,
    Nation::{self, Austria, Czechoslovakia, Switzerland},
    Nations, Outcome, Place, Post, Situation, Squadron, Territory, Unit, Wing,
    politics::{Event as Politics, Fact, Sway, forget, influence},
};

/// 26.36: the box in which a freed minor's markers start.
const FRESH_START: u8 = 5;

/// 26.36: a fallen major's conquests become neutrals.
pub fn free_conquests(now: &Situation, loser: Nation) -> Outcome {
    let held = now.map.countries.iter().filter(|country| now.holder(country) == Some(loser)).filter_map(minor_of);
    held.filter(|&minor| !now.stands(minor)).fold(Outcome::default(), |outcome, minor| {
        let majors = now.charts.politics.tracks.get(&minor).copied().unwrap_or_default();
        let welcome = majors.without(now.power(loser).allies | loser).majors().filter(|&major| now.stands(major));
        let markers = welcome.map(|major| influence::place(minor, major, FRESH_START, Sway::Liberation));
        outcome.with(revive(now, minor, Nations::ALL, loser.into())).and_all(markers)
    })
}

/// Returns to a nation the hexes that the `occupiers` hold in it, and the provinces that the `masters` hold.
pub(super) fn revive(now: &Situation, nation: Nation, occupiers: Nations, masters: Nations) -> Outcome {
    let is_home = |land: &&Territory| land.keys.iter().all(|&key| now.map.is_home(nation, key));
    let is_given_up = |land: &&Territory| {
        let is_open = |holder| masters.contains(holder) || Some(holder) == land.owner;
        now.is_seat_of(nation, land) || now.holder(land).is_some_and(is_open)
    };
    let lands = now.map.prizes().filter(is_home).filter(is_given_up).collect_vec();
    let is_withheld = |province: &Territory| lands.iter().all(|land| land.name != province.name);
    let is_returned = |&hex: &Hex| {
        now.map.is_home(nation, hex) && now.is_held_by(occupiers, hex) && !now.province(hex).is_some_and(is_withheld)
    };
    let titles = lands.iter().filter_map(|land| match land.owner == Some(nation) {
        true => now.conquests.contains_key(&land.name).then(|| Politics::Merged(land.name.clone()).into()),
        false => Some(ceded(&land.name, nation)),
    });
    let hopes = [Fact::Liberated(nation), Fact::Reclaimed(nation)].into_iter().filter(|&it| now.since(it).is_some());
    Outcome::of(Politics::Founded { nation, economy: first_economy(now, nation) }.into())
        .and_all(hopes.map(forget))
        .and_all(titles)
        .and(Event::ControlTaken { nation, hexes: now.map.grid.hexes().filter(is_returned).collect() })
        .and_all(old_army(now, nation))
        .and_all(new_army(now, nation))
}

/// 26.31-26.34. Switzerland joins no ally's war, so it too draws its BRPs itself.
fn first_economy(now: &Situation, nation: Nation) -> Option<Economy> {
    let has_stockpile = now.power(nation).economy.is_some() || matches!(nation, Austria | Czechoslovakia | Switzerland);
    let seat = now.map.prizes().find(|land| now.is_seat_of(nation, land)).filter(|_| has_stockpile)?;
    Some(Economy { base: seat.brps.into(), stockpile: 0 })
}

fn old_army(now: &Situation, nation: Nation) -> impl Iterator<Item = Event> {
    let cause = Cause::Liberation;
    let units = now.all_units().filter(move |(_, unit)| unit.nation == nation && unit.place == Place::Dormant);
    let air = now.air.at(Post::Dormant).filter(move |squadron| squadron.nation() == nation);
    let ships = now.navy.at(Berth::Dormant).filter(move |flotilla| flotilla.nation == nation);
    (units.map(move |(unit, _)| Event::Placed { unit, place: Place::Pool, cause }))
        .chain(air.map(move |squadron| Event::AirMoved { squadron, to: Post::Pool, cause }))
        .chain(ships.map(move |flotilla| Event::ShipsMoved { flotilla, to: Berth::Pool, cause }))
}

/// 26.33, 26.34: Austria and Czechoslovakia have no counters until they first return.
fn new_army(now: &Situation, nation: Nation) -> Vec<Event> {
    let unit = |arm, strength, movement, back| {
        Event::UnitRaised(Unit::new(nation, Face { arm, strength, movement }, back, Place::Pool))
    };
    match nation {
        _ if now.units.iter().any(|unit| unit.nation == nation) => Vec::new(),
        Austria => vec![unit(Infantry, 3, 3, Some(1))],
        Czechoslovakia => {
            let air = Squadron { wing: Wing(nation, Aircraft::Tac), post: Post::Pool, factors: 2 };
            [vec![unit(Armour, 4, 5, Some(2)), Event::AirRaised(air)], vec![unit(Infantry, 2, 3, None); 3]].concat()
        }
        _ => Vec::new(),
    }
}
