//! The pieces off the map, and new ones.

use std::mem::discriminant;

use geography::Hex;
use itertools::Itertools;
use strum::{Display, VariantArray};

use super::{
    Held, Pen, Slate,
    held::{self, MAX_FACTORS},
    pick_nation,
};
use crate::{
    Aircraft, Arm, Berth, Face, Flotilla, Nation, Place, Post, Ship, Situation, Squadron, Theatre, Unit, Wing,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
pub enum Shelf {
    #[default]
    #[strum(serialize = "Force pool")]
    Pool,
    #[strum(serialize = "Still to come")]
    Due,
    #[strum(serialize = "Out of the game")]
    Out,
    #[strum(serialize = "New piece or marker")]
    New,
}

pub fn attend(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    match (tapped, &pen.held) {
        (Some(hex), Some(held)) => pen.hex = held.put(now, hex, slate).then_some(hex).or(pen.hex),
        (Some(_), None) => slate.refuse("Pick a piece below first."),
        (None, _) => {}
    }
    let before = (pen.nation, pen.shelf);
    pick_nation(now, "Nation", &mut pen.nation, slate);
    pen.shelf = slate.list("From", pen.shelf, Shelf::VARIANTS.iter().copied(), Shelf::to_string).unwrap_or(pen.shelf);
    pen.held.take_if(|_| before != (pen.nation, pen.shelf));

    let pieces = shelved(now, pen.nation, pen.shelf);
    let is_bare = pieces.is_empty();
    if pen.shelf == Shelf::New {
        design(now, pen, slate);
    } else {
        slate.row("");
        held::offer(now, pieces, &mut pen.held, slate);
    }
    slate.say(match pen.held {
        Some(_) => "Tap the hex where it should go. Nothing is paid.",
        None if is_bare && pen.shelf != Shelf::New => "The nation has no pieces there.",
        None => "Pick a piece to put on the map.",
    });
}

/// Counters that are alike are shown once.
fn shelved(now: &Situation, nation: Nation, shelf: Shelf) -> Vec<(Held, String)> {
    let units = now.all_units().filter(|(_, unit)| unit.nation == nation).filter_map(|(id, unit)| match unit.place {
        Place::Pool => Some((Shelf::Pool, id, unit)),
        Place::PoolFrom(_) | Place::Arrives(_) | Place::Waiting(_) => Some((Shelf::Due, id, unit)),
        Place::Dormant | Place::Lost => Some((Shelf::Out, id, unit)),
        Place::Map(_) | Place::Fortress(_) | Place::Aboard(_) | Place::Aside => None,
    });
    let units = units.unique_by(|(_, _, unit)| (unit.to_string(), unit.back, unit.place.to_string()));
    let units =
        units.sorted_by_key(|(.., unit)| unit.front).map(|(on, id, unit)| (on, Held::Unit(id), unit.place.to_string()));
    let air = now.air.iter().filter(|it| it.nation() == nation).filter_map(|it| {
        let on = match it.post {
            Post::Pool => Shelf::Pool,
            Post::PoolFrom(_) | Post::Waiting(_) => Shelf::Due,
            Post::Dormant => Shelf::Out,
            _ => return None,
        };
        Some((on, Held::Air(it), it.post.to_string()))
    });
    let ships = now.navy.iter().filter(|it| it.nation == nation).filter_map(|it| {
        let on = match it.berth {
            Berth::Pool => Shelf::Pool,
            Berth::PoolFrom(_) | Berth::Arrives(_) | Berth::Waiting(_) => Shelf::Due,
            Berth::Dormant | Berth::Lost => Shelf::Out,
            _ => return None,
        };
        Some((on, Held::Ships(it), it.berth.to_string()))
    });
    let found = units.chain(air).chain(ships).filter(|(on, ..)| *on == shelf);
    found.map(|(_, piece, place)| (piece, if shelf == Shelf::Due { place } else { String::new() })).collect()
}

fn design(now: &Situation, pen: &mut Pen, slate: &mut Slate) {
    slate.row("");
    for (caption, blank) in blanks(now, pen.nation) {
        let held = pen.held.as_ref().filter(|held| is_like(held, &blank));
        // The others make room for the controls of the one in hand.
        if held.is_none() && pen.held.is_some() {
            continue;
        }
        if slate.piece(held.unwrap_or(&blank).counter(now), caption, held.is_some()) {
            pen.held = held.is_none().then_some(blank);
            return;
        }
    }
    let Some(held) = &mut pen.held else { return };
    if let Some(factors) = held.factors() {
        *factors = slate.number("Factors", *factors, 1..=MAX_FACTORS).unwrap_or(*factors);
    }
    if let Held::NewUnit(Unit { front, back, name, division, .. }) = held {
        if front.arm != Arm::Hq {
            front.strength = slate.number("Strength", front.strength, 1..=9).unwrap_or(front.strength);
            let reduced = back.unwrap_or(0).min(front.strength - 1);
            let reduced = slate.number("Reduced strength", reduced, 0..=front.strength - 1).unwrap_or(reduced);
            *back = (reduced > 0).then_some(reduced);
        }
        front.movement = slate.number("Movement", front.movement, 0..=9).unwrap_or(front.movement);
        if now.map.has(Theatre::Pacific) && front.arm != Arm::Hq {
            *division = slate.switch("Division", *division).unwrap_or(*division);
        }
        if let Some(new) = slate.text("Name", name) {
            *name = new.into();
        }
    }
    held.put_away(now, slate);
    if slate.button("Another kind") {
        pen.held = None;
    }
}

fn blanks(now: &Situation, nation: Nation) -> Vec<(String, Held)> {
    let faces = [
        (Arm::Infantry, 3, 3, Some(1)),
        (Arm::Armour, 4, 6, Some(2)),
        (Arm::Cavalry, 2, 4, None),
        (Arm::Para, 3, 3, Some(1)),
        (Arm::Garrison, 1, 0, None),
        (Arm::Hq, 0, 3, None),
        (Arm::Marine, 3, 3, Some(1)),
    ];
    let has_pacific = now.map.has(Theatre::Pacific);
    let units =
        faces.into_iter().filter(|face| has_pacific || face.0 != Arm::Marine).map(|(arm, strength, movement, back)| {
            (arm.to_string(), Held::NewUnit(Unit::new(nation, Face { arm, strength, movement }, back, Place::Pool)))
        });
    let air = [Aircraft::Tac, Aircraft::Sac].into_iter().chain(has_pacific.then_some(Aircraft::Lsac)).map(|aircraft| {
        (aircraft.to_string(), Held::NewAir(Squadron { wing: Wing(nation, aircraft), post: Post::Pool, factors: 1 }))
    });
    let ships = Ship::VARIANTS.iter().filter(|&&ship| has_pacific || ship != Ship::Train).map(|&ship| {
        (ship.to_string(), Held::NewShips(Flotilla { nation, ship, prize: false, berth: Berth::Pool, factors: 1 }))
    });
    let naval = ships.chain([("Beachhead".into(), Held::Beachhead(nation, None))]).filter(|_| now.scenario.whole_war);
    units.chain(air).chain([("Airbase".into(), Held::Airbase(nation, None))]).chain(naval).collect()
}

fn is_like(held: &Held, blank: &Held) -> bool {
    match (held, blank) {
        (Held::NewUnit(one), Held::NewUnit(other)) => one.arm() == other.arm(),
        (Held::NewAir(one), Held::NewAir(other)) => one.wing == other.wing,
        (Held::NewShips(one), Held::NewShips(other)) => one.ship == other.ship,
        _ => discriminant(held) == discriminant(blank),
    }
}
