//! Project F-Go, Japan's atomic bomb (28.7), and the German research that it draws on.

use geography::Hex;
use itertools::{Itertools, repeat_n};

use super::{Action, Entry, Event, Game, Moment, Order, Question, Roll, Routine, Variant, Wording};
use crate::{
    Berth, Cause, Chit, Flotilla,
    Nation::{self, Germany, Japan},
    Outcome, Post, Season, Ship, Situation, Step, Theatre, Turn,
    economy::{brps, funds},
    map::OffMap,
    markers::{self, Marker, Piece, atomic_bomb, change_base},
    politics::war::eviction,
    sailing::{self, hits::sink},
    sea::Zones,
};

const READY: Turn = Turn { year: 1945, season: Season::Summer };
const YEARLY_COST: u8 = 10;
/// What each must have paid in all.
const TOTALS: [(Nation, u32); 2] = [(Japan, 20), (Germany, 30)];
pub const URANIUM_ON: u8 = 6;
pub const DESTROYED_ON: u8 = 4;

pub const ENTRY: Entry = Entry {
    id: "project-f-go",
    name: "Project F-Go",
    rule: "28.7",
    explanation: "If Japan and Germany pay for research each Spring, a marker may give Japanese submarines an atomic \
                  bomb from Summer 1945.",
    games: &[Game::World],
    starts: 0..=1943,
    review: Some(review),
    ..Entry::USUAL
};

pub fn paid(now: &Situation, nation: Nation) -> u32 {
    now.variants.research.iter().filter(|it| it.0 == nation).map(|it| u32::from(it.2)).sum()
}

fn has_paid_in(now: &Situation, nation: Nation, year: u16) -> bool {
    now.variants.research.iter().any(|&(payer, when, _)| (payer, when) == (nation, year))
}

/// This Spring's payment, if the nation has one to make. Germany's are those of the Heisenberg Principle.
fn instalment(now: &Situation, nation: Nation) -> Option<u8> {
    let is_open = now.stands(Japan) && now.stands(nation) && now.drawn(Marker::ProjectFGo).is_none();
    let cost = match (nation, now.turn.year) {
        (Japan, 1943..) => YEARLY_COST,
        (Germany, 1944) => 2 * YEARLY_COST,
        (Germany, 1945..) if (1..TOTALS[1].1).contains(&paid(now, nation)) => YEARLY_COST,
        _ => return None,
    };
    (is_open && now.turn.season == Season::Spring && funds(now, nation) >= cost.into()).then_some(cost)
}

fn review(now: &Situation, moment: Moment) -> Outcome {
    let payers = [Japan, Germany].into_iter().filter(|_| moment == Moment::AfterIncome);
    Outcome::default().then_all(payers.filter_map(|it| Some(Question::Research(instalment(now, it)?).put_to(it))))
}

/// The marker, while it is due in the Pacific cup.
pub fn marker(now: &Situation) -> Option<Marker> {
    let is_funded =
        || TOTALS.iter().all(|&(it, total)| paid(now, it) >= total) && has_paid_in(now, Japan, now.turn.year);
    (now.plays(Variant::ProjectFGo) && now.turn >= READY && is_funded()).then_some(Marker::ProjectFGo)
}

pub(super) fn research_wording(now: &Situation) -> Wording {
    let [japan, germany] = TOTALS.map(|(nation, total)| format!("{nation} has paid {} of {total}", paid(now, nation)));
    Wording {
        title: "Atomic research",
        rule: "28.7",
        text: format!(
            "Project F-Go is in the cup from {READY}, in any year for which Japan has paid. {japan}, and {germany}."
        ),
        advice: "It is a long shot: the marker must be drawn, and then gives a bomb only on a 6. Germany gets none.",
        decline: Some("Pay nothing"),
    }
}

pub(super) fn research_choices(cost: u8) -> Vec<Order> {
    vec![Order::button(format!("Pay {cost} BRPs"), Action::FundResearch)]
}

pub(super) fn fund(now: &Situation, nation: Nation, cost: u8) -> Outcome {
    Outcome::of(Event::Researched { nation, brps: cost }.into()).and_all(brps(
        now,
        nation,
        -i32::from(cost),
        Cause::Marker,
    ))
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
