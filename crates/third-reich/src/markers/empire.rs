//! The British Empire's help and troubles: the Dominions, India, Ireland and Iraq (18.31).

use engine::{Refusal, ensure};
use geography::Hex;

use super::{
    Action, Duty, Ending, Marker, Note, Question, Routine,
    counters::{self, infantry},
    effects::{change_base, note, owe},
    levy::{Kind, Levy},
};
use crate::{
    Arm, Cause, Event, Nation::Britain, Origin, Outcome, Place, Situation, Unit, UnitId, economy::brps, land::stacking,
    out_of_place, politics::limits::Passport, redeployment, supply,
};

pub const ANZAC_BRPS: i32 = 5;
pub const INDIAN_BRPS: i32 = 10;
const SOUTH_AFRICAN_BRPS: i32 = 5;
const COST_OF_THE_RISING: i32 = 15;
pub const BELFAST: Hex = Hex::new(3, 14);
pub const SUEZ: Hex = Hex::new(42, 27);
pub const IRAQ: Hex = Hex::new(46, 16);

/// A corps lands at Suez, or beside it if Suez is full. Failing that it waits to be placed like a new unit.
pub fn mobilise(now: &Situation, corps: Unit, base: i32) -> Outcome {
    let is_ours = |hex| now.is_held_by(now.friends(Britain), hex);
    let has_room = |&hex: &Hex| {
        let stack = now.units_in(hex).map(|(_, unit)| unit.arm());
        let welcome = now.troops(hex).iter().all(|other| Situation::cooperate(Britain, other));
        is_ours(hex) && welcome && !stacking::is_over_limit(stack.chain([corps.arm()]))
    };
    let landing = [SUEZ].into_iter().chain(now.map.by_land(SUEZ)).find(has_room).filter(|_| is_ours(SUEZ));
    let place = landing.map_or(Place::Arrives(now.turn.plus(1)), Place::Map);
    Outcome::all(change_base(now, Britain, base)).and(Event::UnitRaised(Unit { place, ..corps }))
}

/// The Indian National Army, which also undoes Martial India.
pub fn mutiny(now: &Situation) -> Outcome {
    let (undoes, corps) = (now.drawn(Marker::MartialIndia).is_some(), counters::indian_corps());
    let is_corps = |unit: &Unit| (unit.origin, &unit.name) == (corps.origin, &corps.name) && unit.place != Place::Lost;
    let disbanded = now.all_units().filter(|(_, unit)| undoes && is_corps(unit));
    let levy = Levy::new(Marker::IndianNationalArmy, Britain, &[(Kind::Ground(infantry(3, 4)), 2)]);
    Outcome::all(undoes.then(|| note(Note::IndiaMutinied)))
        .and_all(change_base(now, Britain, -INDIAN_BRPS * (1 + i32::from(undoes))))
        .and_all(disbanded.map(|(unit, _)| Event::Placed { unit, place: Place::Lost, cause: Cause::Marker }))
        .then(Routine::Levy(levy).into())
}

fn south_africans<'a>(now: &'a Situation) -> impl Iterator<Item = UnitId> + 'a {
    let units =
        now.all_units().filter(|(_, unit)| unit.origin == Some(Origin::SouthAfrica) && unit.place != Place::Lost);
    units.map(|(id, _)| id)
}

/// 18.31: South Africa makes up its mind as Britain first goes to war with a major.
pub fn south_africa_is_undecided(now: &Situation) -> bool {
    let opening = &now.scenario.position;
    (opening.turn.year == 1939 || opening.power(Britain).enemies.is_empty())
        && !now.markers.notes.iter().any(|(note, _)| matches!(note, Note::SouthAfrica { .. }))
        && now.enemies(Britain).majors().next().is_some()
        && south_africans(now).next().is_some()
}

/// 18.31, 18.32
pub fn south_africa_decides(now: &Situation, face: u8) -> Outcome {
    let loyal = face > 2;
    let leaving = south_africans(now).map(|unit| Event::Placed { unit, place: Place::Lost, cause: Cause::Marker });
    let cost = change_base(now, Britain, -SOUTH_AFRICAN_BRPS).into_iter().chain(leaving);
    Outcome::of(note(Note::SouthAfrica { loyal })).and_all(cost.filter(|_| !loyal))
}

pub fn belfast_is_garrisoned(now: &Situation) -> bool {
    let is_fit = |unit: &Unit| unit.nation == Britain && matches!(unit.arm(), Arm::Infantry | Arm::Armour | Arm::Para);
    now.units_in(BELFAST).any(|(_, unit)| is_fit(unit))
}

/// The IRA, at the end of each of its four turns.
pub fn inspect_belfast(now: &Situation, is_last_turn: bool) -> Option<Outcome> {
    if now.controller(BELFAST) != Some(Britain) || now.britain_fell().is_some() {
        Some(Duty::Belfast.close(Ending::Lapsed))
    } else if !belfast_is_garrisoned(now) {
        Some(Duty::Belfast.close(Ending::Failed).and_all(brps(now, Britain, -COST_OF_THE_RISING, Cause::Marker)))
    } else {
        is_last_turn.then(|| Duty::Belfast.close(Ending::Met))
    }
}

/// The British units that could go to Iraq, the weakest first. The hex stands for the whole country, which is reached
/// from off the map, so no route is traced.
pub fn garrisons_for_iraq(now: &Situation) -> Vec<UnitId> {
    let can_go = |id, hex| {
        hex == IRAQ
            || redeployment::left(now, Britain) > 0
                && !now.is_beside(now.enemies(Britain), hex)
                && stacking::check_room(now, &[id], IRAQ).is_ok()
    };
    let may_serve = |id, unit: &Unit| {
        unit.nation == Britain && unit.arm() != Arm::Hq && Passport::of_unit(now, id).bar_on_land(IRAQ).is_none()
    };
    let is_held = now.controller(IRAQ) == Some(Britain);
    let units =
        now.fielded().filter(|&(id, unit, hex)| is_held && may_serve(id, unit) && !unit.spent && can_go(id, hex));
    let mut units: Vec<UnitId> = units.map(|(id, ..)| id).collect();
    let isolated = supply::cut_off(now, units.iter().copied());
    units.retain(|unit| !isolated.contains(unit));
    units.sort_by_key(|&unit| (now.hex_of(unit) != IRAQ, now.unit(unit).strength()));
    units
}

/// As the Strategic Redeployment Segment opens.
pub fn order_to_iraq(now: &Situation) -> Outcome {
    match garrisons_for_iraq(now)[..] {
        [] => Duty::IraqOrders.close(Ending::Lapsed),
        [unit] => send_to_iraq(now, unit),
        _ => Outcome::step(Question::Iraq.put_to(Britain)),
    }
}

pub fn decide_iraq(now: &Situation, action: &crate::Action) -> Result<Outcome, Refusal> {
    let crate::Action::Markers(Action::Send(unit)) = *action else { return Err(out_of_place("3.14")) };
    let reason = "Send a British combat unit that is in supply and not next to the enemy";
    ensure!(garrisons_for_iraq(now).contains(&unit), "3.14", "{reason}");
    Ok(send_to_iraq(now, unit))
}

fn send_to_iraq(now: &Situation, unit: UnitId) -> Outcome {
    let journey = [
        Event::RedeploymentSpent { payer: Britain, in_africa_by: None },
        Event::Placed { unit, place: Place::Map(IRAQ), cause: Cause::Redeployment },
    ];
    Duty::IraqOrders
        .close(Ending::Met)
        .and_all(journey.into_iter().filter(|_| now.hex_of(unit) != IRAQ))
        .and_all([Event::Spent(vec![unit]), owe(Duty::Iraq(unit), Some(now.turn.plus(1)))])
}

pub fn check_free_to_disband(now: &Situation, unit: UnitId) -> Result<(), Refusal> {
    ensure!(!now.markers.owes(&Duty::Iraq(unit)), "3.14", "That unit must stay in Iraq to put down the coup");
    Ok(())
}
