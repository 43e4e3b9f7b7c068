//! Breaking units down into divisions, and putting them together again (13.72).

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::{Breakdown, Event as Pacific, Question};
use crate::{Cause, Event, Face, Nation, Outcome, Place, Situation, Stage, Unit, UnitId, sailing::voyage::Admiral};

/// The weakest unit that the table of 13.72 lists.
const LEAST_STRENGTH: u8 = 3;
pub const NO_COUNTERS: &str = "The force pool has no two divisions for that unit";

/// Two divisions from the force pool that could stand for a unit: each has half its strength, rounded down.
pub fn spares(now: &Situation, whole: &Unit) -> Option<[UnitId; 2]> {
    let face = Face { strength: whole.front.strength / 2, ..whole.front };
    // 23.6: the American cavalry loses nothing in the split.
    let first = Face { strength: face.strength + u8::from(whole.arm() == crate::Arm::Cavalry), ..face };
    let is_tied = |id| now.pacific.breakdowns.iter().any(|it| it.divisions.contains(&id));
    // An ANZAC under American command still has British counters.
    let is_kin = |it: &Unit| it.origin == whole.origin && (it.nation == whole.nation || it.origin.is_some());
    let pool = |face| {
        let spare = now.all_units().filter(move |&(_, it)| it.division && (it.front, it.place) == (face, Place::Pool));
        spare.filter(|&(id, it)| is_kin(it) && !is_tied(id)).map(|(id, _)| id)
    };
    let one = pool(first).next()?;
    Some([one, pool(face).find(|&other| other != one)?])
}

pub fn breakable(now: &Situation) -> impl Iterator<Item = UnitId> {
    let called = now.fielded().filter(|(_, unit, _)| !unit.spent && now.active().nations.contains(unit.nation));
    called.map(|(id, ..)| id).filter(|&id| is_activating(now, id) && break_down(now, id).is_ok())
}

/// Whether the unit is about to act: by land, or as a passenger.
fn is_activating(now: &Situation, id: UnitId) -> bool {
    let (impulse, port) = (now.active(), now.hex_of(id));
    let can_board = || {
        let admiral = Admiral::new(now, None);
        admiral.troops_in(port).contains(&id) && !admiral.ships_in(port).is_empty()
    };
    let is_called =
        impulse.stage == Stage::Movement && !impulse.exploiting && impulse.active.iter().any(|it| it.unit == id);
    !now.unit(id).spent && (is_called || can_board())
}

pub fn break_down(now: &Situation, unit: UnitId) -> Result<Outcome, Refusal> {
    let whole = now.unit(unit);
    ensure!(is_activating(now, unit), "13.72", "A unit breaks down as it activates, before it does anything else");
    ensure!(!whole.reduced && !whole.division, "13.72", "Only a unit at full strength breaks down");
    ensure!(whole.front.strength >= LEAST_STRENGTH, "13.72", "That unit is too small to break down");
    let divisions = spares(now, whole).ok_or_else(|| Refusal::new("13.72", NO_COUNTERS))?;
    Ok(Outcome::of(Pacific::BrokenDown(Breakdown { unit, divisions }).into()))
}

/// The hex in which both divisions stand.
fn rendezvous(now: &Situation, breakdown: &Breakdown) -> Option<Hex> {
    breakdown.divisions.iter().map(|&it| now.unit(it).hex()).all_equal_value().ok()?
}

/// The units that a nation could put back in place of their divisions.
pub fn reunited(now: &Situation, nation: Nation) -> impl Iterator<Item = UnitId> {
    now.pacific.breakdowns.iter().map(|it| it.unit).filter(move |&unit| recombine(now, nation, unit).is_ok())
}

pub fn recombine(now: &Situation, nation: Nation, unit: UnitId) -> Result<Outcome, Refusal> {
    let own = now.pacific.breakdowns.iter().find(|it| it.unit == unit && now.unit(it.divisions[0]).nation == nation);
    let Some((breakdown, hex)) = own.and_then(|it| Some((it, rendezvous(now, it)?))) else {
        return Err(Refusal::new("13.72", "A unit returns only where both of its own divisions stand together"));
    };
    let (cause, divisions) = (Cause::Breakdown, breakdown.divisions);
    // 12.26, 12.29
    let has_rations = |id: &UnitId| now.unit(*id).dropped || now.sailing.shipped.contains(id);
    Ok(Outcome::of(Pacific::Released(unit).into())
        .and_all(divisions.iter().all(has_rations).then(|| Pacific::Provisioned(unit).into()))
        .and_all(divisions.map(|unit| Event::Placed { unit, place: Place::Pool, cause }))
        .and_all((now.unit(unit).nation != nation).then_some(Event::UnitTransferred { unit, to: nation }))
        .and(Event::Placed { unit, place: Place::Map(hex), cause })
        .and_all(divisions.iter().any(|&it| now.unit(it).spent).then(|| Event::Spent(vec![unit]))))
}

/// A unit whose divisions are both gone follows them to the force pool, or out of the game.
pub(super) fn write_off(now: &Situation) -> impl Iterator<Item = Event> {
    let are_all = |breakdown: &Breakdown, wanted: fn(Place) -> bool| {
        breakdown.divisions.iter().all(|&it| wanted(now.unit(it).place))
    };
    let gone =
        now.pacific.breakdowns.iter().filter(move |it| are_all(it, |place| matches!(place, Place::Pool | Place::Lost)));
    gone.flat_map(move |breakdown @ &Breakdown { unit, .. }| {
        let place = if are_all(breakdown, |place| place == Place::Lost) { Place::Lost } else { Place::Pool };
        let returned =
            (now.unit(unit).place == Place::Aside).then_some(Event::Placed { unit, place, cause: Cause::Breakdown });
        [Pacific::Released(unit).into()].into_iter().chain(returned)
    })
}

/// Breaking down was an activation. Divisions that stand together once one has acted are asked, once in a turn,
/// whether they recombine.
pub fn after_impulse(now: &Situation) -> Outcome {
    let (today, is_spent) = (&now.pacific.today, |id: &UnitId| now.unit(*id).spent);
    let fresh =
        today.divisions.iter().copied().filter(|id| now.unit(*id).hex().is_some() && !is_spent(id)).collect_vec();
    let together =
        now.pacific.breakdowns.iter().filter(|it| rendezvous(now, it).is_some() && !today.met.contains(&it.unit));
    let met = together.filter(|it| it.divisions.iter().any(|id| is_spent(id) || fresh.contains(id))).collect_vec();
    let asked = met.iter().filter(|it| it.divisions.iter().any(is_spent));
    Outcome::all((!fresh.is_empty()).then_some(Event::Spent(fresh)))
        .and_all(write_off(now))
        .and_all(met.iter().map(|it| Pacific::Met(it.unit).into()))
        .then_all(asked.map(|it| Question::Recombine(it.unit).put_to(now.unit(it.divisions[0]).nation)))
}
