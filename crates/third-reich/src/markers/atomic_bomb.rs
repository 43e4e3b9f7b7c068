//! The Manhattan Project, and the flight of any atomic bomb.

use engine::{Refusal, ensure};
use geography::Hex;

use super::{
    Event, Marker, Note, Question,
    effects::{change_base, note},
};
use crate::{
    Action, Aircraft, Cause, Chit, FlightId, Mission,
    Nation::{Germany, UnitedStates},
    Outcome, Post, Situation, Sortie, Step, Wing,
    air::{FACTORS_PER_COUNTER, factors, missions::Dispatcher},
    out_of_place, supply,
    variants::heisenberg,
};

pub const BASE_LOST: i32 = 15;

/// As an Air Effort turns to its missions.
pub fn offer(now: &Situation) -> Option<Step> {
    let impulse = now.active();
    let has_bomb = match (impulse.nation, impulse.chit) {
        (UnitedStates, Chit::AirEffort) => flown(now) < arsenal(now),
        (Germany, Chit::AirEffort) => now.drawn(Marker::HeisenbergPrinciple).is_some(),
        _ => false,
    };
    (has_bomb && dispatcher(now).has_choice()).then(|| Question::Bomb.put_to(impulse.nation))
}

fn is_german(now: &Situation) -> bool {
    now.active().nation == Germany
}

/// The marker that gives the active nation its bomb.
pub fn marker(now: &Situation) -> Marker {
    if is_german(now) { Marker::HeisenbergPrinciple } else { Marker::ManhattanProject }
}

/// What the owner of a hex would lose from its base.
pub fn toll(now: &Situation, hex: Hex) -> i32 {
    if is_german(now) { heisenberg::toll(now, hex) } else { BASE_LOST * i32::from(now.map.site(hex).objective) }
}

/// Each marker allows one bomb a turn.
fn arsenal(now: &Situation) -> usize {
    now.markers.drawn.iter().filter(|(it, _)| matches!(it, Marker::ManhattanProject | Marker::ManhattanPacific)).count()
}

fn flown(now: &Situation) -> usize {
    now.markers.notes.iter().filter(|&(note, turn)| (note, *turn) == (&Note::BombFlown, now.turn)).count()
}

pub fn dispatcher<'a>(now: &'a Situation<'a>) -> Dispatcher<'a> {
    Dispatcher::new(now, now.active().nation, Mission::AtomicBomb)
}

pub fn check_bomber(now: &Situation, wing: Wing) -> Result<(), Refusal> {
    if is_german(now) {
        return heisenberg::check_bomber(now, wing);
    }
    ensure!(
        wing.0 == UnitedStates && wing.1 != Aircraft::Tac,
        "3.14",
        "Only American SAC and LSAC carry the atomic bomb"
    );
    Ok(())
}

pub fn check_target(now: &Situation, group: &Sortie, target: Hex) -> Result<(), Refusal> {
    ensure!(
        factors(group.squadrons()) <= FACTORS_PER_COUNTER,
        "3.14",
        "One SAC unit carries the bomb: up to five factors"
    );
    ensure!(
        group.nations(now).iter().all(|flier| now.is_held_by(now.enemies(flier), target)),
        "3.14",
        "The bomb falls only on a hex that the enemy holds"
    );
    check_open(now, target)
}

pub fn check_open(now: &Situation, hex: Hex) -> Result<(), Refusal> {
    ensure!(!now.markers.fallout.contains(&hex), "3.14", "An atomic bomb has closed {}", now.map.name(hex));
    Ok(())
}

pub fn decide(now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
    match action {
        Action::Done => Ok(Outcome::default()),
        Action::Fly(sortie) => Ok(dispatcher(now)
            .launch(std::slice::from_ref(sortie))?
            .and_all((!is_german(now)).then(|| note(Note::BombFlown)))),
        _ => Err(out_of_place("3.14")),
    }
}

/// One factor that gets through is enough. A unit with no weaker side is eliminated.
pub fn detonate(now: &Situation, flight: FlightId) -> Outcome {
    if now.air.at(Post::Flight(flight)).next().is_none() {
        return Outcome::default();
    }
    let hex = now.flight(flight).target();

    Outcome::of(Event::Detonated(hex).into())
        .and_all(casualties(now, hex))
        .and_all(now.controller(hex).and_then(|owner| change_base(now, now.paymaster(owner), -toll(now, hex))))
        .and_all(heisenberg::on_detonation(now, hex))
}

pub fn casualties(now: &Situation, hex: Hex) -> Vec<crate::Event> {
    let cause = Cause::Bombing;
    let isolated = supply::cut_off(now, now.units_in(hex).map(|(id, _)| id));
    let losses = now.units_in(hex).map(|(unit, piece)| match piece.can_be_reduced() {
        true => crate::Event::Flipped { unit, reduced: true, cause },
        false => supply::eliminate(now, unit, !isolated.contains(&unit), cause),
    });
    losses.collect()
}
