//! The armistice, Vichy and the Free French.

use engine::screen::{Mark, Role, Section, Sheet};
use geography::Hex;

use super::{Draft, fates, order, pick, sheets};
use crate::{
    Action,
    Nation::Vichy,
    Unit,
    politics::{
        self, Terms,
        nations::{armistice, free_french, occupation, resettlement, vichy},
    },
    screen::{
        counters,
        desk::{Desk, Pieces, act},
        words::{count, percent},
    },
};

pub fn terms_name(terms: Terms) -> &'static str {
    match terms {
        Terms::CompleteSurrender => "Complete Surrender",
        Terms::PeaceWithHonor => "Peace with Honor",
    }
}

pub fn terms(desk: &mut Desk) {
    let (now, chosen) = (desk.now, desk.draft.politics.terms);
    let stakes = match armistice::refusals(now) {
        0 => "If it refuses, it may ask once more.",
        _ => "If it refuses again, it fights to the last.",
    };
    let text = format!("Choose what to offer. France accepts on 1 or less. {stakes}");
    desk.offer.ask("France asks for terms", "19.2", text);
    let honour = "You occupy the north and the west coast. The south, the colonies, the fleet and a small \
                  army become neutral Vichy (19.22).";
    let complete = "You occupy all of France, may seize its fleet, and redeploy three units there. The colonies \
                    fight on as Free France (19.21).";
    let mut sections = Vec::new();
    for (terms, text) in [(Terms::PeaceWithHonor, honour), (Terms::CompleteSurrender, complete)] {
        let modifiers = armistice::modifiers(now, terms);
        let chance = percent(f64::from((1 - modifiers.total()).clamp(0, 6)) / 6.0);
        desk.offer.figure(format!("Accepts {}", terms_name(terms)), chance);
        let next = pick(Draft { terms: Some(terms), ..Draft::default() });
        desk.offer.option(terms_name(terms), Role::Toggle(chosen == Some(terms)), next);
        sections.push(sheets::modifiers(Section::new(terms_name(terms)).text(text), &modifiers));
    }
    desk.offer.prompt.card = Some(Sheet { title: "The armistice".into(), sections });
    desk.offer.option("Offer these terms", Role::Confirm, chosen.map(|terms| order(politics::Action::Offer(terms))));
}

pub fn courtship(desk: &mut Desk) {
    let number = vichy::suitor(desk.now).map_or(0, |(_, number)| number);
    let text =
        "You may ask Vichy to join the war as your ally. If it declines, its attitude moves one box away from you.";
    desk.offer.ask("Vichy leans your way", "19.63", text);
    desk.offer.figure(format!("Chance ({number} or less)"), percent(f64::from(number) / 6.0));
    let sections = vec![sheets::tracks(desk.now, |minor| minor == Vichy), sheets::vichy_boxes()];
    desk.offer.prompt.card = Some(Sheet { title: Vichy.to_string(), sections });
    desk.offer.option("Ask Vichy to join", Role::Confirm, order(politics::Action::Accept));
    desk.finish("Wait");
}

/// The order that would take what is picked to a hex.
pub fn placement(desk: &Desk, at: Hex) -> Option<Action> {
    match (&desk.draft.units[..], &desk.draft.air[..], desk.draft.politics.ships) {
        (&[unit], ..) => Some(Action::Place { units: vec![unit], at }),
        (_, &[squadron], _) => Some(Action::PlaceAir { squadron, at }),
        (.., ships) => ships.map(|flotilla| politics::Action::Berth { flotilla, at }.into()),
    }
}

pub fn occupation(desk: &mut Desk, left: u8) {
    let (now, victor, draft) = (desk.now, desk.nation, desk.draft);
    let text =
        "You may redeploy counters into France at once, free of charge: tap a stack or ships, then a marked hex.";
    desk.offer.ask("Occupy France", "19.21", text);
    desk.offer.figure("Moves left", left);
    let (units, air) = (occupation::units(now, victor).collect(), occupation::squadrons(now, victor).collect());
    let pieces = Pieces { units, air, singly: true, ..Pieces::default() };
    desk.show_picked(&pieces, |_| String::new());
    if draft.hex.is_none() {
        fates::pick_ships(desk, occupation::flotillas(now, victor), |ship| now.charts.sea.largest_counter(ship));
    }
    let open = match (&draft.units[..], &draft.air[..], draft.politics.ships) {
        (&[unit], ..) => occupation::stations(now, unit),
        (_, &[squadron], _) => occupation::airfields(now, squadron),
        (.., ships) => ships.map(|flotilla| occupation::harbours(now, flotilla)).unwrap_or_default(),
    };
    for at in open {
        desk.mark(at, Mark::Destination, placement(desk, at).map(act));
    }
    desk.show_sources(&pieces);
    desk.finish("End the occupation");
}

pub fn resettle(desk: &mut Desk) {
    let now = desk.now;
    let text = "Vichy's forces are set out as the terms allow. To move any, tap a stack or ships, then a marked hex.";
    desk.offer.ask("Deploy Vichy", "19.22", text);
    let (abroad, due) = resettlement::colonial_army(now);
    desk.offer.figure("Units overseas", format!("{abroad} of {due}"));
    let pieces = Pieces {
        units: now.fielded().filter(|(_, unit, _)| unit.nation == Vichy).map(|(id, ..)| id).collect(),
        air: now.air.iter().filter(|it| it.nation() == Vichy && it.post.base().is_some()).collect(),
        singly: true,
        ..Pieces::default()
    };
    desk.show_picked(&pieces, |_| String::new());
    if desk.draft.hex.is_none() {
        fates::pick_ships(desk, now.navy.iter().filter(|it| it.nation == Vichy && it.berth.port().is_some()), |_| {
            u8::MAX
        });
    }
    for at in now.map.grid.hexes().filter(|&hex| now.controller(hex) == Some(Vichy)) {
        if let Some(action) = placement(desk, at).filter(|action| resettlement::decide(now, action).is_ok()) {
            desk.mark(at, Mark::Destination, act(action));
        }
    }
    desk.show_sources(&pieces);
    desk.finish_if("End deployment", resettlement::check_finished(now));
}

pub fn demobilise(desk: &mut Desk) {
    let now = desk.now;
    let text = format!("Free France can field {} points. Tap a unit to disband it.", free_french::LIMIT);
    desk.offer.ask("The Free French", "19.74", text);
    desk.offer.figure("Points", free_french::strength(now));
    for unit in free_french::surplus(now) {
        let hex = now.hex_of(unit);
        desk.mark(hex, Mark::Source, None);
        desk.offer.piece(counters::unit(now.unit(unit)), now.map.name(hex), false, act(Action::Eliminate(unit)));
    }
}

pub fn enlist(desk: &mut Desk) {
    let now = desk.now;
    let text =
        "French volunteers can be formed into units of the same strength. Tap a counter to put it in the force pool.";
    desk.offer.ask("The Free French", "19.71", text);
    desk.offer.figure("Volunteers", count(now.politics.volunteers, "point"));
    for (unit, reduced) in free_french::enlistments(now) {
        let side = Unit { reduced, ..now.unit(unit).clone() };
        let next = order(politics::Action::Enlist { unit, reduced });
        desk.offer.piece(counters::unit(&side), count(side.strength(), "point"), false, next);
    }
    desk.finish("Keep them for later");
}
