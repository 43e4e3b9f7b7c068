//! Project F-Go, Japan's atomic bomb (28.7).

use geography::Hex;
use itertools::{Itertools, repeat_n};

use super::{
    Action, Entry, Event, Game, Moment, Order, Question, Roll, Routine, Variant, Wording, heisenberg,
    research::{self, READY, YEARLY_COST},
};
use crate::{
    Berth, Cause, Chit, Flotilla,
    Nation::{Germany, Japan},
    Outcome, Post, Ship, Situation, Step, Theatre,
    map::OffMap,
    markers::{self, Marker, Piece, atomic_bomb, change_base},
    politics::war::eviction,
    sailing::{self, hits::sink},
    sea::Zones,
};

const FIRST_YEAR: u16 = 1943;
const TOTAL: u32 = 20;
pub const URANIUM_ON: u8 = 6;
pub const DESTROYED_ON: u8 = 4;

pub const ENTRY: Entry = Entry {
    id: "project-f-go",
    name: "Project F-Go",
    rule: "28.7",
    explanation: "If Japan and Germany pay for research each Spring, a marker may give Japanese submarines an atomic \
                  bomb from Summer 1945. It includes the Heisenberg Principle.",
    games: &[Game::World],
    starts: 0..=1943,
    review: Some(review),
    ..Entry::USUAL
};

/// Germany's research is part of the project, with or without an option of its own.
fn review(now: &Situation, moment: Moment) -> Outcome {
    let is_open = now.turn.year >= FIRST_YEAR && now.drawn(Marker::ProjectFGo).is_none();
    let is_due = is_open && research::is_due(now, moment, Japan, YEARLY_COST);
    let german = (!now.plays(Variant::Heisenberg)).then(|| heisenberg::review(now, moment));
    Outcome::default()
        .then_all(is_due.then(|| Question::Research(YEARLY_COST).put_to(Japan)))
        .with(german.unwrap_or_default())
}

/// The marker, while it is due in the Pacific cup.
pub fn marker(now: &Situation) -> Option<Marker> {
    (research::bears_fruit(now, Japan, TOTAL) && research::paid(now, Germany) >= heisenberg::TOTAL)
        .then_some(Marker::ProjectFGo)
}

pub(super) fn research_wording(now: &Situation) -> Wording {
    let [japan, germany] =
        [(Japan, TOTAL), (Germany, heisenberg::TOTAL)].map(|(it, total)| research::progress(now, it, total));
    Wording {
        title: "Atomic research",
        rule: "28.7",
        text: format!(
            "Project F-Go is in the cup from {READY}, in any year for which Japan has paid. {japan}, and {germany}."
        ),
        advice: "It is a long shot: the marker must be drawn, and then gives a bomb only on a 6.",
        decline: Some("Pay nothing"),
    }
}

pub fn seek_uranium() -> Outcome {
    Outcome::step(Roll::Uranium.dice(1))
}

/// Once in each Japanese Naval impulse, after its raids.
pub fn offer(now: &Situation) -> Option<Step> {
    let is_armed = now.variants.uranium && (now.active().nation, now.active().chit) == (Japan, Chit::Naval);
    is_armed.then(|| Routine::OfferSuicideAttack.into())
}

pub(super) fn ask(now: &Situation) -> Outcome {
    Outcome::default().then_all((!targets(now).is_empty()).then(|| Question::SuicideAttack.put_to(Japan)))
}

pub(super) fn attack_wording() -> Wording {
    Wording {
        title: "Project F-Go",
        rule: "28.7",
        text: "One SUB factor may carry an atomic bomb to a coast of its sea zone, and is lost. Tap the target.".into(),
        advice: "Strike a crowded port or an objective. The hex is closed for good, to Japan too.",
        decline: Some("No attack"),
    }
}

/// What the owner of a hex would lose from its base.
pub fn toll(now: &Situation, hex: Hex) -> i32 {
    let is_vital = now.map.off_map(hex) == Some(OffMap::WestCoast) || now.map.city("Vladivostok") == Some(hex);
    if is_vital { 15 } else { 5 * i32::from(now.map.site(hex).objective) }
}

/// Each enemy coast in reach, with a submarine that could strike it.
pub(super) fn targets(now: &Situation) -> Vec<Order> {
    let boats = now.navy.iter().filter(|it| (it.nation, it.ship) == (Japan, Ship::Sub)).filter_map(|it| {
        let zones: Zones = match it.berth {
            Berth::Box(sea_box) => sea_box.zone().into(),
            Berth::Ready(port) if now.active().covers(port) => now.map.seas.zones(port),
            _ => return None,
        };
        Some((Flotilla { factors: 1, ..it }, zones))
    });
    let boats = boats.collect_vec();
    let is_fair = |&hex: &Hex| {
        let is_a_place = !now.map.is_depot(hex) || now.map.off_map(hex) == Some(OffMap::WestCoast);
        let is_foreign = now.is_held_by(now.enemies(Japan), hex) && !now.map.is_home(Japan, hex);
        is_a_place && is_foreign && now.theatre_of(hex) == Theatre::Pacific && !now.markers.fallout.contains(&hex)
    };
    let attacks = now.map.grid.hexes().filter(is_fair).filter_map(|at| {
        let &(boat, _) = boats.iter().find(|(_, zones)| zones.meets(now.map.seas.zones(at)))?;
        let label = Some(toll(now, at)).filter(|&toll| toll > 0).map(|toll| format!("-{toll}"));
        Some(Order::at(at, label.unwrap_or_default(), Action::SuicideAttack { boat, at }))
    });
    attacks.collect()
}

/// Each air and naval factor in a hex.
fn exposed(now: &Situation, hex: Hex) -> Vec<Piece> {
    let ships = now.navy.in_port(hex).chain(now.navy.at(Berth::Docked(hex))).map(Piece::Ships);
    let pieces = now.air.based(hex).map(Piece::Air).chain(ships);
    pieces.flat_map(|piece| repeat_n(piece.sized(1), piece.size().into())).collect()
}

pub(super) fn attack(now: &Situation, choice: Option<&Action>) -> Outcome {
    let Some(&Action::SuicideAttack { boat, at }) = choice else { return Outcome::default() };
    let owner = now.controller(at).map(|it| now.paymaster(it));
    let outcome = Outcome::all([Event::SuicideAttack(at).into(), sink(now, boat, Cause::Kamikaze)])
        .and_all(owner.and_then(|owner| change_base(now, owner, -toll(now, at))));
    // The West Coast is far more than one hex.
    if now.map.is_depot(at) {
        return outcome;
    }
    let dice = u32::try_from(exposed(now, at).len()).ok().filter(|&dice| dice > 0);
    outcome
        .and(markers::Event::Detonated(at).into())
        .and_all(atomic_bomb::casualties(now, at))
        .then_all(dice.map(|dice| Roll::Blast(at).dice(dice)))
        .then(Routine::Evacuate(at).into())
}

pub(super) fn blast(now: &Situation, at: Hex, faces: &[u8]) -> Outcome {
    let hit = exposed(now, at).into_iter().zip(faces).filter(|&(_, &face)| face <= DESTROYED_ON);
    let losses = hit.map(|(piece, _)| piece).dedup_with_count().filter_map(|(count, piece)| {
        match piece.sized(u8::try_from(count).ok()?) {
            Piece::Air(squadron) => Some(crate::Event::AirMoved { squadron, to: Post::Pool, cause: Cause::Bombing }),
            Piece::Ships(flotilla) => Some(sink(now, flotilla, Cause::Bombing)),
            Piece::Unit(_) => None,
        }
    });
    Outcome::of(Event::Blast { at, faces: faces.to_vec() }.into()).and_all(losses)
}

/// Whatever aircraft and ships are left must find another base.
pub(super) fn evacuate(now: &Situation, hex: Hex) -> Outcome {
    match now.air.based(hex).next() {
        Some(squadron) => eviction::fly_out(now, squadron, hex).then(Routine::Evacuate(hex).into()),
        None => Outcome::step(sailing::Routine::ClearPorts.into()),
    }
}
