//! The Free French, and the counters that their volunteers fill (19.21, 19.7).

use engine::{Refusal, ensure};
use itertools::Itertools;

use crate::{
    Action, Berth, Cause, Event, Face, Flotilla,
    Nation::{self, Britain, France, FreeFrance, UnitedStates},
    Nations, Outcome, Place, Post, Situation, Squadron, Theatre, UnitId, out_of_place,
    politics::{Action::Enlist, Event as Politics, Fact, Question, Routine, forget},
};

/// 19.74
pub const LIMIT: u32 = 15;

/// Britain stands in until the United States is at war.
pub fn patron(now: &Situation) -> Nation {
    if now.us_entered() && now.us_fights_in(Theatre::Europe) { UnitedStates } else { Britain }
}

/// It is born at war with its patron's enemies, and with these.
pub fn found(now: &Situation, foes: Nations) -> Outcome {
    let (minor, patron) = (FreeFrance, patron(now));
    let founding = [
        Politics::Founded { nation: minor, economy: None }.into(),
        Event::Allied(minor, patron),
        Politics::Controlled { minor, by: Some(patron) }.into(),
        Event::WentToWar(minor.into(), (now.wars(patron) | foes).without(France)),
    ];
    Outcome::all(founding.into_iter().filter(|_| !now.stands(minor)))
}

/// 19.75: puts a counter in the force pool with no roll, if the limit allows.
pub fn muster(now: &Situation, face: Face) -> Outcome {
    let unit = counters(now).find(|&unit| now.unit(unit).front == face && has_room_for(now, face));
    let called = unit.map(|unit| Event::Placed { unit, place: Place::Pool, cause: Cause::Reinforcement });
    found(now, Nations::NONE).and_all(called).then(Routine::Settle.into())
}

/// The counters that have not yet been raised.
pub fn counters(now: &Situation) -> impl Iterator<Item = UnitId> {
    now.all_units().filter(|(_, unit)| unit.nation == FreeFrance && unit.place == Place::Dormant).map(|(id, _)| id)
}

/// The strength of every unit that has been raised.
pub fn strength(now: &Situation) -> u32 {
    let raised = now.units.iter().filter(|unit| unit.nation == FreeFrance && unit.place != Place::Dormant);
    raised.map(|unit| u32::from(unit.front.strength)).sum()
}

fn has_room_for(now: &Situation, face: Face) -> bool {
    strength(now) + u32::from(face.strength) <= LIMIT
}

pub fn recruit(now: &Situation, points: u8, defectors: u8) -> Event {
    let state = &now.politics;
    let (points, defectors) = (state.volunteers.saturating_add(points), state.defectors.saturating_add(defectors));
    Politics::Volunteers { points, defectors }.into()
}

/// 19.21: the units from which the surplus over the limit must come.
pub fn surplus(now: &Situation) -> impl Iterator<Item = UnitId> {
    let is_over = strength(now) > LIMIT;
    now.fielded().filter(move |(_, unit, _)| is_over && unit.nation == FreeFrance).map(|(id, ..)| id)
}

pub fn demobilise(now: &Situation) -> Outcome {
    Outcome::default().then_all(surplus(now).next().map(|_| Question::Demobilise.put_to(FreeFrance)))
}

pub fn decide_demobilisation(now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
    match *action {
        Action::Eliminate(unit) if surplus(now).contains(&unit) => Ok(Outcome::all([
            Event::Placed { unit, place: Place::Lost, cause: Cause::Disbanding },
            Event::UnitTransferred { unit, to: France },
        ])
        .then(Routine::Demobilise.into())),
        _ => Err(Refusal::new("19.74", format!("Free France keeps {LIMIT} points at most: choose a unit to give up"))),
    }
}

/// 19.71: what a counter takes from the volunteers.
pub fn check_enlistment(now: &Situation, id: UnitId, reduced: bool) -> Result<u8, Refusal> {
    let unit = now.unit(id);
    ensure!(counters(now).contains(&id), "19.71", "Choose a Free French counter that is not yet in play");
    ensure!(has_room_for(now, unit.front), "19.74", "Free France raises {LIMIT} points at most");
    let points = if reduced { unit.back } else { Some(unit.front.strength) };
    points
        .filter(|&points| points <= now.politics.volunteers)
        .ok_or_else(|| Refusal::new("19.71", "There are too few volunteers for that"))
}

pub fn enlistments(now: &Situation) -> impl Iterator<Item = (UnitId, bool)> {
    let sides = counters(now).filter(|_| now.politics.volunteers > 0).flat_map(|unit| [(unit, false), (unit, true)]);
    sides.filter(|&(unit, reduced)| check_enlistment(now, unit, reduced).is_ok())
}

pub fn offer(now: &Situation) -> Outcome {
    Outcome::default().then_all(enlistments(now).next().map(|_| Question::Enlist.put_to(patron(now))))
}

pub fn decide(now: &Situation, action: &Action) -> Result<Outcome, Refusal> {
    match *action {
        Action::Done => Ok(Outcome::default()),
        Action::Politics(Enlist { unit, reduced }) => {
            let points = now.politics.volunteers - check_enlistment(now, unit, reduced)?;
            let cause = Cause::Reinforcement;
            Ok(found(now, Nations::NONE)
                .and(Politics::Volunteers { points, defectors: now.politics.defectors }.into())
                .and(Event::Placed { unit, place: Place::Pool, cause })
                .and_all(reduced.then_some(Event::Flipped { unit, reduced, cause }))
                .then_all([Routine::Settle, Routine::Enlist].map(Into::into)))
        }
        _ => Err(out_of_place("19.71")),
    }
}

/// 19.21, 19.72: the forces that changed flag last turn sit this one out.
pub fn regroup(now: &Situation) -> Outcome {
    let mut outcome = Outcome::default();
    for &(fact, _) in &now.politics.facts {
        let Fact::Regrouping { nation, ships_only } = fact else { continue };
        let cause = Cause::Mobilisation;
        let rest_ships =
            |it: Flotilla| Some(Event::ShipsMoved { flotilla: it, to: Berth::Spent(it.berth.port()?), cause });
        let rest_air = |it: Squadron| Some(Event::AirMoved { squadron: it, to: Post::Spent(it.post.base()?), cause });
        let ground = now.fielded().filter(|(_, unit, _)| unit.nation == nation && !ships_only).map(|(id, ..)| id);
        outcome = outcome
            .and_all(now.navy.iter().filter(|it| it.nation == nation).filter_map(rest_ships))
            .and_all(now.air.iter().filter(|it| it.nation() == nation && !ships_only).filter_map(rest_air))
            .and_all([Event::Spent(ground.collect()), forget(fact)]);
    }
    outcome
}
