//! Peace with Honor: Vichy is founded, and keeps a part of the French forces (19.22).

use geography::Hex;
use itertools::Itertools;

use super::{armistice, resettlement::TAC_IN_EACH_PART, vichy};
use crate::{
    Aircraft, Arm, Berth, Cause, Economy, Event,
    Nation::{self, France, Vichy},
    Outcome, Place, Post, Situation, Squadron, Unit, UnitId, Wing,
    politics::{Event as Politics, Fact, Routine, Test, dice_rolled, note, territory::ceded},
};

/// 19.6
const BASE: i32 = 10;

fn is_kept(unit: &Unit) -> bool {
    matches!(unit.arm(), Arm::Infantry | Arm::Mountain | Arm::Cavalry)
}

/// The units that each take a die.
pub fn at_risk(now: &Situation) -> impl Iterator<Item = UnitId> {
    now.fielded().filter(|(_, unit, _)| unit.nation == France && is_kept(unit)).map(|(id, ..)| id)
}

/// Vichy gets its zone whoever stands there, and Corsica if France still holds it.
fn is_unoccupied(now: &Situation, hex: Hex) -> bool {
    let is_corsica = || now.map.is_home(France, hex) && !now.map.is_heartland(France, hex);
    now.map.is_home(Vichy, hex) || now.controller(hex) == Some(France) && is_corsica()
}

pub fn disarm(now: &Situation, victor: Nation, faces: &[u8]) -> Outcome {
    let zone = now.map.grid.hexes().filter(|&hex| is_unoccupied(now, hex)).collect();
    Outcome::all((!faces.is_empty()).then(|| dice_rolled(Test::Disarmament, France, faces, 0, true)))
        .with(armistice::fall(now, victor, Vichy, |hex| !is_unoccupied(now, hex)))
        .and(Politics::Founded { nation: Vichy, economy: Some(Economy { base: BASE, stockpile: 0 }) }.into())
        .and_all([ceded(Vichy.name(), Vichy), Event::ControlTaken { nation: Vichy, hexes: zone }])
        .and_all(army(now, faces).chain(air_force(now)).chain(navy(now)))
        .and_all([note(Fact::VichyFounded { patron: victor }), Politics::Attitude(Some(vichy::UNDECIDED)).into()])
        .then(Routine::Resettle.into())
}

fn army(now: &Situation, faces: &[u8]) -> impl Iterator<Item = Event> {
    let needs = |unit| if vichy::is_colony(now, now.hex_of(unit)) { 4 } else { 5 };
    let survivors = at_risk(now).zip(faces).filter(|&(unit, &face)| face >= needs(unit)).map(|it| it.0).collect_vec();
    let army = now.all_units().filter(|(_, unit)| unit.nation == France && unit.place != Place::Lost);
    army.map(move |(unit, piece)| match survivors.contains(&unit) || piece.place == Place::Pool && is_kept(piece) {
        true => Event::UnitTransferred { unit, to: Vichy },
        false => Event::Placed { unit, place: Place::Lost, cause: Cause::Surrender },
    })
}

/// What Vichy keeps waits off the map until its bases are known.
fn air_force(now: &Situation) -> impl Iterator<Item = Event> {
    let wing = Wing(France, Aircraft::Tac);
    let all = || now.air.iter().filter(|it| it.nation() == France && it.post != Post::Dormant);
    let tac = all().filter(|it| it.wing == wing && !matches!(it.post, Post::PoolFrom(_)));
    let factors = tac.map(|it| it.factors).fold(0, u8::saturating_add).min(2 * TAC_IN_EACH_PART);
    let kept = Event::AirTransferred { squadron: Squadron { wing, post: Post::Dormant, factors }, to: Vichy };
    let grounded = all().map(|squadron| Event::AirMoved { squadron, to: Post::Dormant, cause: Cause::Surrender });
    grounded.chain((factors > 0).then_some(kept))
}

fn navy(now: &Situation) -> impl Iterator<Item = Event> {
    let fleet = now.navy.iter().filter(|it| it.nation == France && it.berth != Berth::Lost);
    fleet.map(|flotilla| match flotilla.berth.is_afloat() || flotilla.berth == Berth::Pool {
        true => Event::ShipsTransferred { flotilla, to: Vichy, prize: flotilla.prize },
        false => Event::ShipsMoved { flotilla, to: Berth::Lost, cause: Cause::Surrender },
    })
}
