//! Moving, flipping, removing and adding units.

use itertools::Itertools;

use super::{Pen, Slate, admits, pick_nation};
use crate::{Counter, Edit, Hex, Mark, Situation, Unit, UnitId, Whereabouts, screen::counters};

/// What is being brought on.
#[derive(Debug, Default)]
pub struct Reserve {
    shelf: Shelf,
    /// The kind of unit in hand, and whether it is a battlegroup.
    kind: Option<(Counter, bool)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Shelf {
    #[default]
    New,
    Due,
    Lost,
    Elsewhere,
}

impl Shelf {
    const ALL: [Self; 4] = [Self::New, Self::Due, Self::Lost, Self::Elsewhere];

    fn name(self) -> &'static str {
        ["New counters", "Still to come", "Eliminated or out of the game", "Elsewhere off the map"][self as usize]
    }

    fn of(unit: &Unit) -> Option<Self> {
        match unit.at {
            Whereabouts::Hex(_) => None,
            Whereabouts::Due { .. } => Some(Self::Due),
            Whereabouts::Dead | Whereabouts::Gone => Some(Self::Lost),
            _ => Some(Self::Elsewhere),
        }
    }
}

pub fn on_the_map(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    let held = pen.held.and_then(|id| now.find(id)).filter(|unit| unit.hex().is_some() && unit.hex() == pen.hex);
    if let Some(hex) = tapped {
        if let Some(unit) = held.filter(|_| pen.hex != tapped) {
            if !admits(now, hex, slate) {
                return;
            }
            slate.edit(Edit::Placed { unit: unit.id, to: Whereabouts::Hex(hex) });
        }
        (pen.hex, pen.held) = (tapped, None);
        return;
    }
    let Some(hex) = pen.hex else { return slate.say("Tap a hex to move, flip or remove its units.") };
    slate.row(now.map.name(hex));
    for unit in now.stack(hex) {
        if slate.piece(counters::counter(unit), "", held == Some(unit)) {
            pen.held = (held != Some(unit)).then_some(unit.id);
        }
    }
    match held {
        Some(unit) => alter(now, unit, slate),
        None if now.stack(hex).next().is_none() => slate.say("Nothing stands here. Tap another hex."),
        None => slate.say("Pick a unit, or tap another hex."),
    }
}

fn alter(now: &Situation, unit: &Unit, slate: &mut Slate) {
    slate.say("Tap where it should go, or change it below.");
    slate.row(unit.to_string());
    let states = [
        ("Battlegroup", Mark::Reduced, unit.counter.back.is_some()),
        ("Fortified", Mark::Fortified, unit.counter.fortified().is_some()),
        ("Entrained", Mark::Entrained, true),
        ("Moves as unsupplied", Mark::Unsupplied, true),
        ("Held on the coast", Mark::Pinned, unit.is(Mark::Pinned)),
    ];
    for (label, mark, _) in states.into_iter().filter(|&(.., is_offered)| is_offered) {
        if let Some(on) = slate.switch(label, unit.is(mark)) {
            slate.edit(Edit::Marked { unit: unit.id, mark, on });
        }
    }
    let has_acted = unit.spent > 0 || Vec::from(unit.marks).into_iter().any(|mark| mark as u8 >= Mark::Arrived as u8);
    if has_acted && slate.button("Let it move and attack afresh") {
        slate.edit(Edit::Refreshed(unit.id));
    }
    slate.row("Take it off the map");
    let fates = [
        ("Eliminate it", Whereabouts::Dead),
        ("Due next turn", Whereabouts::Due { turn: now.turn + 1, entry: None }),
        ("Out of the game", Whereabouts::Gone),
    ];
    for (label, to) in fates {
        if slate.button(label) {
            slate.edit(Edit::Placed { unit: unit.id, to });
        }
    }
}

pub fn bring_on(now: &Situation, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    let nation = pick_nation(now, pen, slate);
    let Reserve { shelf, kind } = &mut pen.reserve;
    if let Some(chosen) = slate.list("From", *shelf, Shelf::ALL, |shelf| shelf.name().into()) {
        (*shelf, *kind) = (chosen, None);
    }
    if let Some(text) = slate.text("Or write a counter, as German 6-5/1-5 infantry division", "") {
        match text.parse::<Counter>() {
            Ok(counter) => (*shelf, *kind, pen.nation) = (Shelf::New, Some((counter, false)), Some(counter.nation)),
            Err(fault) => slate.refuse(fault + "."),
        }
        return;
    }

    let kind_of = |unit: &Unit| (unit.counter, unit.is(Mark::Reduced));
    let shelved = now.units.iter().filter(|unit| Shelf::of(unit) == Some(*shelf)).collect_vec();
    let kinds = match shelf {
        Shelf::New => {
            let known = now.units.iter().map(|unit| unit.counter).chain(now.charts.mix.keys().copied());
            known.chain(kind.map(|kind| kind.0)).sorted().dedup().map(|counter| (counter, false)).collect_vec()
        }
        _ => shelved.iter().copied().map(kind_of).sorted().collect(),
    };
    let kinds = kinds.into_iter().filter(|(counter, _)| counter.nation == nation).dedup_with_count().collect_vec();
    *kind = kind.filter(|kind| kinds.iter().any(|(_, it)| it == kind));
    slate.row(shelf.name());
    for &(number, it @ (counter, is_reduced)) in &kinds {
        let mut unit = Unit::new(UnitId(0), counter, Whereabouts::Gone);
        unit.marks.set(Mark::Reduced, is_reduced);
        let caption = if *shelf == Shelf::New { String::new() } else { format!("× {number}") };
        if slate.piece(counters::counter(&unit), caption, *kind == Some(it)) {
            *kind = (*kind != Some(it)).then_some(it);
        }
    }
    slate.say(match kind {
        Some(_) => "Tap a hex for each that you want to place.",
        None if kinds.is_empty() => "This nation has no such units.",
        None => "Pick a unit, then tap where it should go.",
    });

    let Some((hex, kind)) = tapped.zip(*kind).filter(|&(hex, _)| admits(now, hex, slate)) else { return };
    let due = |unit: &&Unit| if let Whereabouts::Due { turn, .. } = unit.at { turn } else { 0 };
    match shelved.into_iter().filter(|unit| kind_of(unit) == kind).min_by_key(due) {
        Some(unit) => slate.edit(Edit::Placed { unit: unit.id, to: Whereabouts::Hex(hex) }),
        None => slate.edit(Edit::Raised { counter: kind.0, at: Whereabouts::Hex(hex) }),
    }
}
