//! The markers that give, take or move forces, and France's new counters.

use engine::screen::{Counter, Mark, Role, Section, Sheet};
use geography::Hex;
use itertools::Itertools;

use super::{cards::card, order};
use crate::{
    Berth, Situation, Unit, UnitId,
    markers::{
        Action, Marker, Piece, empire, french_fleet,
        levy::{Kind, Levy, are_alike},
        pacific, upgrades,
    },
    screen::{counters, desk::Desk, words},
};

fn counter(now: &Situation, piece: Piece) -> Counter {
    match piece {
        Piece::Unit(unit) => counters::unit(now.unit(unit)),
        Piece::Air(squadron) => counters::squadron(squadron),
        Piece::Ships(flotilla) => counters::flotilla(flotilla),
    }
}

fn hex(now: &Situation, piece: Piece) -> Option<Hex> {
    match piece {
        Piece::Unit(unit) => now.unit(unit).hex(),
        Piece::Air(squadron) => squadron.post.base(),
        Piece::Ships(flotilla) => flotilla.berth.port(),
    }
}

/// Lays out pieces to pick one from, in the bar and on the map. Returns the one that is picked.
fn pick_one(desk: &mut Desk, pieces: &[Piece]) -> Option<Piece> {
    let (now, picked) = (desk.now, desk.draft.markers.piece);
    let is_picked = |piece: Piece| picked.is_some_and(|picked| piece.sized(picked.size()) == picked);
    if let Some(hex) = picked.and_then(|piece| hex(now, piece)) {
        desk.mark(hex, Mark::Selected, None);
    }
    for (index, &piece) in pieces.iter().enumerate() {
        if pieces[..index].iter().any(|&other| are_alike(now, other, piece)) {
            continue;
        }
        let pick = |desk: &Desk| desk.edit(|draft| draft.markers.piece = (!is_picked(piece)).then_some(piece));
        let caption = match (hex(now, piece), piece) {
            (Some(hex), _) => now.map.site(hex).name().map_or_else(|| hex.to_string(), Into::into),
            _ if piece.is_pooled(now) => "Force pool".into(),
            (_, Piece::Ships(flotilla)) if !matches!(flotilla.berth, Berth::Arrives(_)) => "At sea".into(),
            _ => "Building".into(),
        };
        desk.offer.piece(counter(now, piece), caption, is_picked(piece), pick(desk));
        if let Some(hex) = hex(now, piece) {
            desk.mark(hex, Mark::Source, pick(desk));
        }
    }
    picked
}

fn pick_unit(desk: &mut Desk, units: impl IntoIterator<Item = UnitId>) -> Option<UnitId> {
    match pick_one(desk, &units.into_iter().map(Piece::Unit).collect_vec())? {
        Piece::Unit(unit) => Some(unit),
        _ => None,
    }
}

pub fn give_up(desk: &mut Desk, levy: &Levy) {
    let name = |kind| match kind {
        Kind::Ground(face) => face.to_string(),
        Kind::Air(aircraft) => format!("{aircraft} factors"),
        Kind::Ships(ship) => format!("{ship} factors"),
    };
    let next =
        levy.owed.first().map(|&(kind, count)| format!("{} to give up: {count}.", name(kind))).unwrap_or_default();
    desk.offer.ask(levy.marker.to_string(), "3.14", format!("{next} Tap what is to leave the game for good."));
    let owed = levy.owed.iter().map(|&(kind, count)| [name(kind), count.to_string()]);
    desk.offer.prompt.card = Some(card(desk.now, levy.marker, [Section::new("Still to give up").rows(owed)]));
    let choices = levy.choices(desk.now);
    if let Some(piece) = pick_one(desk, &choices) {
        let (size, most) =
            (piece.size(), choices.iter().find(|it| it.sized(piece.size()) == piece).map_or(1, |it| it.size()));
        if most > 1 {
            let [less, more] = [size - 1, size + 1].map(|to| {
                (1..=most).contains(&to).then(|| desk.edit(|draft| draft.markers.piece = Some(piece.sized(to))))
            });
            desk.offer.quantity("Factors".into(), size.into(), less, more);
        }
        desk.offer.option("Give it up", Role::Confirm, order(Action::GiveUp(piece)));
    }
    desk.finish("Take the rest from the pool first, then from the rear");
}

pub fn iraq(desk: &mut Desk) {
    let (now, marker) = (desk.now, Marker::CoupInIraq);
    desk.offer.ask(
        marker.to_string(),
        "3.14",
        "Tap the unit that goes to Iraq. It can do nothing else this turn or next.",
    );
    desk.offer.prompt.card = Some(card(desk.now, marker, []));
    if let Some(unit) = pick_unit(desk, empire::garrisons_for_iraq(now)) {
        desk.mark(empire::IRAQ, Mark::Destination, order(Action::Send(unit)));
        desk.offer.option(format!("Send the {}", now.unit(unit)), Role::Confirm, order(Action::Send(unit)));
    }
}

pub fn harbour(desk: &mut Desk) {
    let (now, marker) = (desk.now, Marker::ArmeeNavaleAllies);
    desk.offer.ask(marker.to_string(), "3.14", "Tap the port where the French ships join you.");
    desk.offer.prompt.card = Some(card(desk.now, marker, []));
    for port in french_fleet::harbours(now) {
        desk.mark(port, Mark::Destination, order(Action::Hex(port)));
        desk.offer.option(now.map.name(port), Role::Plain, order(Action::Hex(port)));
    }
}

pub fn siberians(desk: &mut Desk, count: u8) {
    let now = desk.now;
    let marker = now.markers.drawn.last().map_or(Marker::PearlHarbor, |&(marker, _)| marker);
    desk.offer.ask(marker.to_string(), "3.14", "Troops arrive from Siberia at no cost. Tap a city for the next corps.");
    let Some((unit, cities)) = pacific::siberian(now) else { return };
    let corps = (counters::unit(now.unit(unit)), words::count(count, "unit"));
    desk.offer.prompt.card = Some(card(desk.now, marker, [Section::new("To place").counters([corps])]));
    for city in cities {
        desk.mark(city, Mark::Destination, order(Action::Hex(city)));
    }
}

pub fn upgrade(desk: &mut Desk) {
    let (now, nation) = (desk.now, desk.nation);
    desk.offer.ask(
        "They shall not pass",
        "19.8",
        "France may exchange one unit for a better one this turn, free. Tap the unit.",
    );
    let exchanges = upgrades::exchanges(now, nation);
    let newcomers = exchanges.iter().filter_map(|it| {
        let unit = Unit { front: it.to, reduced: false, name: "".into(), ..now.unit(it.units(now).next()?).clone() };
        Some((counters::unit(&unit), format!("For a {}: {} left", it.from, it.left(now))))
    });
    let sections = vec![Section::new("On offer").counters(newcomers)];
    desk.offer.prompt.card = Some(Sheet { title: "France rearms".into(), sections });
    if let Some(unit) = pick_unit(desk, exchanges.iter().flat_map(|it| it.units(now)).sorted().dedup()) {
        for exchange in exchanges.iter().filter(|it| it.from == now.unit(unit).front) {
            desk.offer.option(
                format!("Make it a {}", exchange.to),
                Role::Confirm,
                order(Action::Upgrade { unit, to: exchange.to }),
            );
        }
    }
    desk.finish("No exchange");
}
