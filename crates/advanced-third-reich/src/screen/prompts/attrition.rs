//! The choices that attrition leaves to each side.

use engine::screen::{ArrowKind, Mark, words::count};
use itertools::Itertools;

use super::replies::choose_units;
use crate::{
    Action, Hex, Posting, UnitId,
    combat::attrition::{self, Pressure},
    screen::{
        desk::{Desk, Draft, Pick, draft, give},
        view,
    },
};

/// Picks among units all over the map: the bar has those that are picked, and those of the hex last tapped.
pub fn pick_on_map(desk: &mut Desk, among: &[UnitId], pick: &Pick, with: impl Fn(Pick) -> Draft) {
    let now = desk.now;
    for hex in among.iter().filter_map(|&id| now.unit(id).hex()).sorted().dedup() {
        let (mark, label) = match pick.units.iter().filter(|&&id| now.unit(id).hex() == Some(hex)).count() {
            0 if pick.open == Some(hex) => (Mark::Selected, String::new()),
            0 => (Mark::Source, String::new()),
            picked => (Mark::Engaged, format!("−{picked}")),
        };
        desk.mark(hex, mark, label, draft(with(Pick { open: Some(hex), ..pick.clone() })));
    }
    let shown = among.iter().copied().filter(|id| pick.units.contains(id) || now.unit(*id).hex() == pick.open);
    desk.pick_units(&shown.collect_vec(), &pick.units, |units| with(Pick { units, ..pick.clone() }));
}

/// One more than is owed takes the place of the earliest.
pub fn pick_so_many(desk: &mut Desk, among: &[UnitId], owed: u8, pick: &Pick) {
    pick_on_map(desk, among, pick, |mut pick| {
        pick.units.drain(..pick.units.len().saturating_sub(owed.into()));
        Draft::Reply(pick)
    });
}

pub fn casualties(desk: &mut Desk, pressure: &Pressure, owed: u8, pick: &Pick) {
    let text =
        format!("Attrition takes {}. The cheapest are proposed: tap a hex to choose others.", count(owed, "unit"));
    desk.say(format!("{} front", pressure.front), text);
    desk.offer.figure("Chosen", format!("{} of {owed}", pick.units.len()));
    pick_so_many(desk, &attrition::victims(desk.now, pressure), owed, pick);
    desk.confirm("Lose these", Action::Lose { units: pick.units.clone(), air: Vec::new() });
}

pub fn claim(desk: &mut Desk, pressure: &Pressure) {
    let text = format!(
        "You may take {}. Tap one: its defenders retreat, and a unit of yours must enter.",
        count(pressure.hexes, "hex")
    );
    desk.say(format!("{} front", pressure.front), text);
    for hex in attrition::claims(desk.now, pressure).iter() {
        desk.mark(hex, Mark::Target, "", give(Action::Claim(hex)));
    }
    desk.finish("Take no more");
}

pub fn retreat(desk: &mut Desk, from: Hex, made: &Draft) {
    let now = desk.now;
    let (postings, held) = match made {
        Draft::Retreat(postings, unit) => (postings.clone(), Some(*unit)),
        _ => (attrition::usual_retreat(now, from), None),
    };
    let held = held.or(postings.first().map(|it| it.0));
    desk.say(
        now.map.name(from),
        "These units fall back one hex. To change the proposal, tap a counter and then its hex.",
    );
    desk.mark(from, Mark::Engaged, "", None);
    for unit in now.stack(from) {
        let to = postings.iter().find(|it| it.0 == unit.id).map(|it| it.1);
        to.into_iter().for_each(|to| desk.arrow(ArrowKind::Voyage, [from, to]));
        let next = to.map(|_| draft(Draft::Retreat(postings.clone(), unit.id)));
        let caption = to.map_or("Lost".into(), |to| format!("to {}", now.map.name(to)));
        desk.offer.piece(view::unit(now, unit), caption, held == Some(unit.id), next);
    }
    if let Some(id) = held {
        let others = postings.iter().copied().filter(|it| it.0 != id).collect_vec();
        for to in attrition::refuges(now, now.unit(id), &others) {
            let changed = others.iter().copied().chain([Posting(id, to)]).collect();
            desk.mark(to, Mark::Destination, "", draft(Draft::Retreat(changed, id)));
        }
    }
    desk.confirm("Retreat", Action::Retreat(postings));
}

pub fn occupy(desk: &mut Desk, pressure: &Pressure, hex: Hex, pick: &Pick) {
    desk.say(desk.now.map.name(hex), "Tap the units that enter the hex. At least one must.");
    desk.mark(hex, Mark::Engaged, "", None);
    choose_units(desk, &attrition::occupiers(desk.now, pressure, hex), pick);
    desk.confirm("Advance", Action::Advance { units: pick.units.clone(), bridgehead: false });
}
