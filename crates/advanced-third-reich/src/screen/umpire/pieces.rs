//! Moving, removing and adding ground units, and air and naval factors.

use itertools::Itertools;
use strum::VariantArray;

use super::{Pen, Slate, admit, edit, pick_nation, place_at};
use crate::{
    Cause, Counter, Event, Gait, Group, Hex, Mark, Nation, Place, Service, Situation, State, Unit, UnitId,
    screen::{counters, terms},
};

const MOST_NEW_FACTORS: u16 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Unit(UnitId),
    /// Any such counter from the shelf.
    Kind(Counter),
    /// Some of a group.
    Factors(Group),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Shelf {
    #[default]
    Pool,
    Due,
    Gone,
    New,
}

impl Shelf {
    fn name(self) -> &'static str {
        ["The force pool", "Still to come", "Out of the game", "New counters"][self as usize]
    }

    fn has(self, place: Place) -> bool {
        matches!((self, place), (Self::Pool, Place::Unbuilt) | (Self::Due, Place::Due(_)) | (Self::Gone, Place::Gone))
    }
}

fn send(now: &Situation, held: Held, to: Place, slate: &mut Slate) {
    match held {
        Held::Unit(unit) => edit(slate, Event::Sent { unit, to, cause: Cause::Umpire }),
        Held::Factors(some) => {
            let group = Group { factors: some.factors.min(now.factors(&some)), ..some };
            let state = if to.is_in_play() { group.state } else { State::Ready };
            edit(slate, Event::Shifted { group, to, state, cause: Cause::Umpire });
        }
        Held::Kind(counter) => {
            edit(slate, Event::Raised(counter));
            send(now, Held::Unit(UnitId(now.units.len() as u16)), to, slate);
        }
    }
}

pub fn in_play(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    let place = pen.hex.and_then(|hex| place_at(now, hex));
    pen.held = pen.held.filter(|held| match held {
        Held::Unit(id) => now.find(*id).map(|unit| unit.at) == place,
        Held::Factors(group) => Some(group.at) == place && now.factors(group) > 0,
        Held::Kind(_) => false,
    });
    if let Some(hex) = tapped {
        if let Some(held) = pen.held.filter(|_| tapped != pen.hex) {
            let Some(to) = admit(now, hex, slate) else { return };
            send(now, held, to, slate);
        }
        return (pen.hex, pen.held) = (tapped, None);
    }
    slate.say("Tap a hex or a box, and pick one of its pieces.");
    let Some(place) = place else { return };
    slate.row(now.map.name(place));
    for unit in now.units.iter().filter(|unit| unit.at == place) {
        pick(counters::unit(unit), String::new(), Held::Unit(unit.id), pen, slate);
    }
    for group in now.forces.iter().filter(|group| group.at == place) {
        pick(counters::group(group), String::new(), Held::Factors(*group), pen, slate);
    }
    match &mut pen.held {
        Some(Held::Unit(id)) => alter(now.unit(*id), slate),
        Some(Held::Factors(group)) => {
            how_many(group, now.factors(group), slate);
            if let Some(is_spent) = slate.switch("Spent", group.state.is_spent()) {
                let state = if is_spent { State::Spent } else { State::Ready };
                edit(slate, Event::Shifted { group: *group, to: place, state, cause: Cause::Umpire });
            }
        }
        _ => return,
    }
    slate.say("Tap where it should go, or change it below.");
    slate.row("Take it off the map");
    let fates = [
        ("To the force pool", Place::Unbuilt),
        ("To next turn's force pool", Place::Due(now.turn.plus(1))),
        ("Out of the game", Place::Gone),
    ];
    for (label, to) in fates {
        if let Some(held) = pen.held.filter(|_| slate.button(label)) {
            send(now, held, to, slate);
        }
    }
}

fn pick(counter: engine::screen::Counter, caption: String, piece: Held, pen: &mut Pen, slate: &mut Slate) {
    let is_held = match (pen.held, piece) {
        (Some(Held::Factors(some)), Held::Factors(all)) => some.is_like(&all),
        (held, _) => held == Some(piece),
    };
    if slate.piece(counter, caption, is_held) {
        pen.held = (!is_held).then_some(piece);
    }
}

fn how_many(group: &mut Group, most: u16, slate: &mut Slate) {
    slate.row(format!("{} {}", group.nation.adjective(), group.service));
    group.factors = group.factors.min(most);
    group.factors = slate.number("Factors", group.factors, 1..=most).unwrap_or(group.factors);
}

fn alter(unit: &Unit, slate: &mut Slate) {
    slate.row(unit.to_string());
    let marks = [
        ("Out of supply", Mark::Unsupplied),
        ("Exploiting", Mark::Exploiting),
        ("Has attacked", Mark::Attacked),
        ("Kept out of attrition", Mark::Committed),
        ("Has sailed", Mark::Shipped),
        ("Has been redeployed", Mark::Redeployed),
    ];
    for (label, mark) in marks {
        if let Some(on) = slate.switch(label, unit.is(mark)) {
            edit(slate, Event::Marked { units: vec![unit.id], mark, on });
        }
    }
    if unit.used > 0 && slate.button("Give back its movement points") {
        edit(slate, Event::Moved { unit: unit.id, path: Vec::new(), used: 0, gait: Gait::March });
    }
}

pub fn bring_on(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    let nation = pick_nation(now, "Nation", pen, slate);
    let shelves = Shelf::VARIANTS.iter().copied();
    pen.shelf = slate.list("From", pen.shelf, shelves, |shelf| shelf.name().into()).unwrap_or(pen.shelf);
    if let Some(text) = slate.text("Or write a counter, as germany 4-6 armour", "") {
        return match text.parse::<Counter>() {
            Ok(counter) => {
                (pen.shelf, pen.held, pen.nation) = (Shelf::New, Some(Held::Kind(counter)), Some(counter.nation))
            }
            Err(fault) => slate.refuse(fault + "."),
        };
    }
    let shelf = pen.shelf;
    let shelved = || now.units.iter().filter(move |unit| unit.nation() == nation && shelf.has(unit.at));
    let (kinds, groups) = match shelf {
        Shelf::New => novelties(now, nation, pen.held),
        _ => {
            let groups = now.forces.iter().copied().filter(|it| it.nation == nation && shelf.has(it.at));
            (shelved().map(|unit| unit.counter).sorted().collect(), groups.collect())
        }
    };
    pen.held = pen.held.filter(|held| match held {
        Held::Kind(counter) => kinds.contains(counter),
        Held::Factors(some) => groups.iter().any(|group| group.is_like(some)),
        Held::Unit(_) => false,
    });
    slate.row(shelf.name());
    for (number, &counter) in kinds.iter().dedup_with_count() {
        let caption = if shelf == Shelf::New { String::new() } else { format!("× {number}") };
        pick(counters::printed(counter), caption, Held::Kind(counter), pen, slate);
    }
    for group in &groups {
        let caption = if shelf == Shelf::Due { group.at.to_string() } else { String::new() };
        let counter = Group { factors: group.factors.min(group.service.counter()), ..*group };
        pick(counters::group(group), caption, Held::Factors(counter), pen, slate);
    }
    let Some(held) = &mut pen.held else {
        let nothing = format!("There is nothing here for {}.", terms::the(nation));
        return slate.say(if kinds.is_empty() && groups.is_empty() {
            &nothing
        } else {
            "Pick a piece, then tap where it should go."
        });
    };
    if let Held::Factors(group) = held {
        how_many(group, if shelf == Shelf::New { MOST_NEW_FACTORS } else { now.factors(group) }, slate);
    }
    slate.say("Tap a hex or a box for each that you want to place.");
    let is_pooled = shelf != Shelf::Pool && slate.button("Add it to the force pool");
    let Some(to) = is_pooled.then_some(Place::Unbuilt).or_else(|| admit(now, tapped?, slate)) else { return };
    match *held {
        Held::Factors(group) if shelf == Shelf::New => edit(slate, Event::Formed(Group { at: to, ..group })),
        Held::Kind(counter) if shelf == Shelf::New && is_pooled => edit(slate, Event::Raised(counter)),
        Held::Kind(counter) => {
            let earliest = shelved().filter(|unit| unit.counter == counter).min_by_key(|unit| unit.at);
            send(now, earliest.map_or(*held, |unit| Held::Unit(unit.id)), to, slate);
        }
        held => send(now, held, to, slate),
    }
}

/// The kinds that the game or the charts know, with one that has been written.
fn novelties(now: &Situation, nation: Nation, held: Option<Held>) -> (Vec<Counter>, Vec<Group>) {
    let charted = now.charts.minors.values().flat_map(|chart| chart.units.keys().copied());
    let written = if let Some(Held::Kind(counter)) = held { Some(counter) } else { None };
    let kinds =
        now.units.iter().map(|unit| unit.counter).chain(charted).chain(written).filter(|it| it.nation == nation);
    let group = |&service: &Service| Group {
        at: Place::Gone,
        nation,
        service,
        state: State::Ready,
        factors: service.counter(),
    };
    (kinds.sorted().dedup().collect(), Service::VARIANTS.iter().map(group).collect())
}
