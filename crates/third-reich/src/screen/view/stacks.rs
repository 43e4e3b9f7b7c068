//! The counters in each hex, and which of them lie on top.

use std::{cmp::Reverse, collections::BTreeMap};

use engine::screen::{Counter, Presence, Stack};
use geography::Hex;
use itertools::Itertools;

use super::ground_counter;
use crate::{Berth, Nation, Place, Post, Situation, Squadron, UnitId, sailing::FleetId, screen::counters, supply};

type Piece = (Hex, Counter, Presence);

/// Pieces that make change for one another. The kinds of ground units, which do not, are their ids.
#[derive(Clone, Copy)]
enum Family {
    Air = 1,
    Ships,
    Airbase,
    Beachhead,
    Fortress,
    Leader,
}

impl Family {
    fn presence(self, nation: Nation, class: u8, amount: u8) -> Presence {
        Presence { kind: u32::from_be_bytes([0, self as u8, nation as u8, class]), amount: amount.into() }
    }
}

pub fn stacks(now: &Situation) -> BTreeMap<Hex, Stack> {
    // What has dropped or landed on the enemy lies beside him, and so do ships where there are troops.
    let (intruders, holders): (Vec<_>, Vec<_>) = troops(now).partition(|&(id, _)| intrudes(now, id));
    let (moored, alone): (Vec<_>, Vec<_>) = ships(now).partition(|&(hex, ..)| !now.troops(hex).is_empty());
    let piled = holders.into_iter().map(|(_, piece)| piece).chain(alone);
    let beside = intruders.into_iter().map(|(_, piece)| piece).chain(air(now)).chain(moored);
    let beside = beside.chain(passengers(now)).chain(markers(now)).chain(leaders(now));

    let mut stacks = BTreeMap::new();
    for ((hex, counter, presence), is_piled) in piled.map(|it| (it, true)).chain(beside.map(|it| (it, false))) {
        let (counters, beside, presences) = Default::default();
        let stack = stacks.entry(hex).or_insert(Stack { space: now.map.space(hex), counters, beside, presences });
        if is_piled { &mut stack.counters } else { &mut stack.beside }.push(counter);
        stack.presences.push(presence);
    }
    stacks
}

fn intrudes(now: &Situation, id: UnitId) -> bool {
    let nation = now.unit(id).nation;
    now.troops(now.hex_of(id)).meets(now.enemies(nation)) && now.friends(now.active().nation).contains(nation)
}

fn troops(now: &Situation) -> impl Iterator<Item = (UnitId, Piece)> {
    let cut_off = supply::cut_off(now, now.fielded().map(|(id, ..)| id));
    let ranked =
        now.fielded().sorted_by_key(|(_, unit, _)| (Reverse(unit.dropped), Reverse(unit.strength()), unit.arm()));
    ranked.map(move |(id, _, hex)| {
        (id, (hex, Counter { unsupplied: cut_off.contains(&id), ..ground_counter(now, id) }, steps(now, id)))
    })
}

fn steps(now: &Situation, id: UnitId) -> Presence {
    Presence { kind: id.0.into(), amount: if now.unit(id).reduced { 1 } else { 2 } }
}

fn factors(squadron: Squadron) -> Presence {
    Family::Air.presence(squadron.nation(), squadron.aircraft() as u8, squadron.factors)
}

fn air(now: &Situation) -> impl Iterator<Item = Piece> {
    now.air.iter().filter_map(|squadron| {
        let hex = match squadron.post {
            Post::Flight(id) => now.flight(id).target(),
            Post::Box(sea_box) => now.charts.sea.hex_of(sea_box)?,
            post => post.base()?,
        };
        Some((hex, counters::squadron(squadron), factors(squadron)))
    })
}

fn ships(now: &Situation) -> impl Iterator<Item = Piece> {
    now.navy.iter().filter_map(|flotilla| {
        let hex = match flotilla.berth {
            Berth::Box(sea_box) => now.charts.sea.hex_of(sea_box)?,
            Berth::Sailing(hold) => now.fleet(FleetId::of_hold(hold)).hex(),

            berth => berth.hex()?,
        };
        let presence = Family::Ships.presence(flotilla.nation, flotilla.ship as u8, flotilla.factors);
        Some((hex, counters::flotilla(flotilla), presence))
    })
}

/// [`crate::screen::sailing::chart::passengers`] lists each load's units, and then its aircraft.
fn passengers(now: &Situation) -> impl Iterator<Item = Piece> {
    let loads = now.fleets().flat_map(|(id, _)| now.loads(id));
    let presences =
        loads.flat_map(|(_, load)| load.units.into_iter().map(|id| steps(now, id)).chain(load.air.map(factors)));
    crate::screen::sailing::chart::passengers(now).zip(presences).map(|((hex, counter), it)| (hex, counter, it))
}

fn markers(now: &Situation) -> impl Iterator<Item = Piece> {
    let marker = |family: Family, draw: fn(Nation) -> Counter| {
        move |(hex, nation): (Hex, Nation)| (hex, draw(nation), family.presence(nation, 0, 1))
    };
    let placed = |(&hex, &nation): (&Hex, &Nation)| (hex, nation);
    let fortresses = now.units.iter().filter_map(|unit| match unit.place {
        Place::Fortress(hex) => Some((hex, unit.nation)),
        _ => None,
    });
    (now.airbases.iter().map(placed).map(marker(Family::Airbase, counters::airbase)))
        .chain(now.beachheads.iter().map(placed).map(marker(Family::Beachhead, counters::beachhead)))
        .chain(fortresses.map(marker(Family::Fortress, counters::fortress)))
}

fn leaders(now: &Situation) -> impl Iterator<Item = Piece> {
    let pieces = crate::screen::variants::leaders::on_the_map(now);
    pieces.map(|(id, hex, counter)| (hex, counter, Family::Leader.presence(now.leader_of(id).nation, id.0, 1)))
}
