//! The Free French (19.21, 19.7).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::vichy;
use crate::{
    Action, Berth, Cause, Event, Face,
    Nation::{self, Britain, France, FreeFrance, UnitedStates, Vichy},
    Outcome, Place, Post, Ship, Situation, Squadron, UnitId, Wing,
    air::factors,
    out_of_place,
    politics::{self, Action::Enlist, Fact, Question, Roll, Routine, Test, note},
};

/// 19.74
pub const LIMIT: u32 = 15;
/// 19.72
const DEFECTORS_FOR_THE_SCUTTLE: u8 = 3;

/// Britain stands in until the United States is at war.
pub fn patron(now: &Situation) -> Nation {
    if now.us_entered() { UnitedStates } else { Britain }
}

pub fn found(now: &Situation) -> Outcome {
    let (minor, patron) = (FreeFrance, patron(now));
    let founding = [
        politics::Event::Founded { nation: minor, economy: None }.into(),
        Event::Allied(minor, patron),
        politics::Event::Controlled { minor, by: Some(patron) }.into(),
    ];
    Outcome::all(founding.into_iter().filter(|_| !now.stands(minor)))
}

/// 19.75: puts a counter in the force pool with no roll, if the limit allows.
pub fn muster(now: &Situation, face: Face) -> Outcome {
    let unit =
        counters(now).find(|&unit| now.unit(unit).front == face && strength(now) + u32::from(face.strength) <= LIMIT);
    let called = unit.map(|unit| Event::Placed { unit, place: Place::Pool, cause: Cause::Reinforcement });
    found(now).and_all(called).then(Routine::Settle.into())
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

pub fn recruit(now: &Situation, points: u8, defectors: u8) -> Event {
    let state = &now.politics;
    let (points, defectors) = (state.volunteers.saturating_add(points), state.defectors.saturating_add(defectors));
    politics::Event::Volunteers { points, defectors }.into()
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
    ensure!(
        strength(now) + u32::from(unit.front.strength) <= LIMIT,
        "19.74",
        "Free France raises {LIMIT} points at most"
    );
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
            Ok(found(now)
                .and(politics::Event::Volunteers { points, defectors: now.politics.defectors }.into())
                .and(Event::Placed { unit, place: Place::Pool, cause })
                .and_all(reduced.then_some(Event::Flipped { unit, reduced, cause }))
                .then_all([Routine::Settle, Routine::Enlist].map(Into::into)))
        }
        _ => Err(out_of_place("19.71")),
    }
}

#[derive(Clone, Copy)]
enum Force {
    Ground(UnitId),
    Air(Squadron),
}

fn vichy_forces(now: &Situation) -> impl Iterator<Item = (Force, Hex)> {
    let ground = now.fielded().filter(|(_, unit, _)| unit.nation == Vichy).map(|(id, _, hex)| (Force::Ground(id), hex));
    ground.chain(
        now.air.iter().filter(|it| it.nation() == Vichy).filter_map(|it| Some((Force::Air(it), it.post.base()?))),
    )
}

/// Twice the strength that a nation has within a distance. Surface ships count half, and submarines not at all.
fn presence(now: &Situation, nation: Nation, hex: Hex, distance: u32) -> Option<u32> {
    let is_near = |other: Option<Hex>| other.is_some_and(|other| other.distance(hex) <= distance);
    let ground =
        now.units.iter().filter(|unit| unit.nation == nation && is_near(unit.hex())).map(|unit| 2 * unit.strength());
    let air = now
        .air
        .iter()
        .filter(|it| it.nation() == nation && is_near(it.post.base()))
        .map(|it| 2 * factors([it].into_iter()));
    let ships = now.navy.iter().filter(|it| it.nation == nation && it.ship != Ship::Sub && is_near(it.berth.port()));
    let ships = ships.map(|it| u32::from(it.factors) * if it.ship == Ship::Lc { 2 } else { 1 });
    ground.chain(air).chain(ships).reduce(|one, other| one + other)
}

fn waverers(now: &Situation) -> Vec<(Force, Hex)> {
    let is_tempted = |&(_, hex): &(Force, Hex)| presence(now, UnitedStates, hex, 1).is_some();
    vichy::allied_leaning(now).map(|_| vichy_forces(now).filter(is_tempted).collect()).unwrap_or_default()
}

/// 19.71
pub fn defections(now: &Situation) -> Outcome {
    let dice = u32::try_from(waverers(now).len()).ok().filter(|&dice| dice > 0);
    Outcome::default().then_all(dice.map(|dice| Roll::Defection.dice(dice)))
}

pub fn defections_rolled(now: &Situation, faces: &[u8]) -> Outcome {
    let patron = vichy::patron(now);
    let modifier = |hex: Hex| {
        let is_watched = now.fielded().any(|(_, unit, at)| unit.nation == patron && at.distance(hex) <= 2);
        let is_overawed = presence(now, UnitedStates, hex, 3) >= Some(2 * 20);
        i32::from(is_watched) - i32::from(is_overawed) - i32::from(presence(now, FreeFrance, hex, 1).is_some())
    };
    let leaning = vichy::allied_leaning(now).map_or(0, i32::from);
    let (mut outcome, mut defectors) = (Outcome::default(), Vec::new());
    for ((force, hex), &face) in waverers(now).into_iter().zip(faces) {
        let (test, modifier) = (Test::Defection, modifier(hex));
        let passed = i32::from(face) + modifier <= leaning;
        outcome =
            outcome.and(politics::Event::Rolled { test, nation: Vichy, faces: vec![face], modifier, passed }.into());
        defectors.extend(passed.then_some(force));
    }
    let scuttles = usize::from(now.politics.defectors) + defectors.len() >= DEFECTORS_FOR_THE_SCUTTLE.into();
    outcome.with(go_over(now, &defectors)).then_all(scuttles.then(|| Routine::GreatScuttle.into()))
}

/// Ground units become volunteers, and aircraft join the Free French force pool.
fn go_over(now: &Situation, forces: &[Force]) -> Outcome {
    if forces.is_empty() {
        return Outcome::default();
    }
    let cause = Cause::Desertion;
    let events = forces.iter().flat_map(|&force| match force {
        Force::Ground(unit) => vec![Event::Placed { unit, place: Place::Lost, cause }],
        Force::Air(squadron) => {
            let taken = Squadron { wing: Wing(FreeFrance, squadron.aircraft()), ..squadron };
            vec![
                Event::AirTransferred { squadron, to: FreeFrance },
                Event::AirMoved { squadron: taken, to: Post::Pool, cause },
            ]
        }
    });
    let points =
        forces.iter().map(|&force| if let Force::Ground(unit) = force { now.unit(unit).face().strength } else { 0 });
    let recruited = recruit(now, points.fold(0, u8::saturating_add), forces.len().try_into().unwrap_or(u8::MAX));
    found(now).and_all(events).and(recruited)
}

/// 19.73: what Germany cannot reach goes over.
pub fn retaliation(now: &Situation, by: Nation) -> Outcome {
    let (caught, free): (Vec<_>, Vec<_>) = vichy_forces(now).partition(|&(_, hex)| presence(now, by, hex, 3).is_some());
    let cause = Cause::Surrender;
    let disarmed = caught.into_iter().map(|(force, _)| match force {
        Force::Ground(unit) => Event::Placed { unit, place: Place::Lost, cause },
        Force::Air(squadron) => Event::AirMoved { squadron, to: Post::Dormant, cause },
    });
    Outcome::all(disarmed)
        .with(go_over(now, &free.into_iter().map(|it| it.0).collect_vec()))
        .then(Routine::GreatScuttle.into())
}

/// 19.72: the fleet at home sinks itself, and the rest sails to join the Free French.
pub fn great_scuttle(now: &Situation) -> Outcome {
    let fleet = now.navy.iter().filter(|it| it.nation == Vichy && it.berth.is_afloat()).collect_vec();
    if fleet.is_empty() {
        return Outcome::default();
    }
    let fates = fleet.into_iter().map(|flotilla| match flotilla.berth.port() {
        Some(port) if now.map.is_home(France, port) => {
            Event::ShipsMoved { flotilla, to: Berth::Lost, cause: Cause::Scuttling }
        }
        _ => Event::ShipsTransferred { flotilla, to: FreeFrance, prize: true },
    });
    found(now)
        .and_all(fates)
        .and(note(Fact::Regrouping { nation: FreeFrance, ships_only: true }))
        .then(Routine::Settle.into())
}
