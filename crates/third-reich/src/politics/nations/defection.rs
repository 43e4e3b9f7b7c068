//! Vichy's forces go over to the Free French (19.71-19.73).

use geography::Hex;
use itertools::Itertools;

use super::{free_french, vichy};
use crate::{
    Berth, Cause, Event,
    Nation::{self, France, FreeFrance, UnitedStates, Vichy},
    Nations, Outcome, Place, Post, Ship, Situation, Squadron, UnitId,
    politics::{Fact, Roll, Routine, Test, dice_rolled, note},
};

/// 19.71: the American strength within three hexes that counts against loyalty.
const OVERAWING: u32 = 20;
/// 19.72
const DEFECTORS_FOR_THE_SCUTTLE: usize = 3;

/// A ground unit, or the aircraft at one base.
#[derive(Clone, Copy)]
enum Force {
    Ground(UnitId),
    Air(Squadron),
}

impl Force {
    fn strength(self, now: &Situation) -> u8 {
        match self {
            Self::Ground(unit) => now.unit(unit).face().strength,
            Self::Air(squadron) => squadron.factors,
        }
    }

    fn remove(self, cause: Cause) -> Event {
        match self {
            Self::Ground(unit) => Event::Placed { unit, place: Place::Lost, cause },
            Self::Air(squadron) => Event::AirMoved { squadron, to: Post::Dormant, cause },
        }
    }
}

fn forces(now: &Situation) -> impl Iterator<Item = (Force, Hex)> {
    let ground = now.fielded().filter(|(_, unit, _)| unit.nation == Vichy).map(|(id, _, hex)| (Force::Ground(id), hex));
    let air = now.air.iter().filter(|it| it.nation() == Vichy);
    ground.chain(air.filter_map(|it| Some((Force::Air(it), it.post.base()?))))
}

/// Twice the strength that a nation has within a distance, if anything is there. SURF and CV count half, and
/// submarines not at all.
fn presence(now: &Situation, nation: Nation, hex: Hex, distance: u32) -> Option<u32> {
    let is_near = |other: Option<Hex>| other.is_some_and(|other| other.distance(hex) <= distance);
    let ground = now.units.iter().filter(|unit| unit.nation == nation && is_near(unit.hex()));
    let air = now.air.iter().filter(|it| it.nation() == nation && is_near(it.post.base()));
    let ships = now.navy.iter().filter(|it| it.nation == nation && it.ship != Ship::Sub && is_near(it.berth.port()));
    (ground.map(|unit| 2 * unit.strength()))
        .chain(air.map(|it| 2 * u32::from(it.factors)))
        .chain(ships.map(|it| u32::from(it.factors) * if it.ship == Ship::Lc { 2 } else { 1 }))
        .reduce(|one, other| one + other)
}

fn waverers(now: &Situation) -> Vec<(Force, Hex)> {
    let is_tempted = |&(_, hex): &(Force, Hex)| presence(now, UnitedStates, hex, 1).is_some();
    vichy::allied_leaning(now).map(|_| forces(now).filter(is_tempted).collect()).unwrap_or_default()
}

fn modifier(now: &Situation, hex: Hex) -> i32 {
    let patron = vichy::patron(now);
    let is_watched = now.fielded().any(|(_, unit, at)| unit.nation == patron && at.distance(hex) <= 2);
    let is_overawed = presence(now, UnitedStates, hex, 3) >= Some(2 * OVERAWING);
    let is_urged = presence(now, FreeFrance, hex, 1).is_some();
    i32::from(is_watched) - i32::from(is_overawed) - i32::from(is_urged)
}

/// 19.71: as an impulse ends.
pub fn test(now: &Situation) -> Outcome {
    let dice = u32::try_from(waverers(now).len()).ok().filter(|&dice| dice > 0);
    Outcome::default().then_all(dice.map(|dice| Roll::Defection.dice(dice)))
}

pub fn rolled(now: &Situation, faces: &[u8]) -> Outcome {
    let leaning = vichy::allied_leaning(now).map_or(0, i32::from);
    let (mut rolls, mut defectors) = (Vec::new(), Vec::new());
    for ((force, hex), &face) in waverers(now).into_iter().zip(faces) {
        let modifier = modifier(now, hex);
        let defects = i32::from(face) + modifier <= leaning;
        rolls.push(dice_rolled(Test::Defection, Vichy, &[face], modifier, defects));
        defectors.extend(defects.then_some(force));
    }
    let scuttles = usize::from(now.politics.defectors) + defectors.len() >= DEFECTORS_FOR_THE_SCUTTLE;
    Outcome::all(rolls).with(go_over(now, &defectors)).then_all(scuttles.then(|| Routine::GreatScuttle.into()))
}

/// Their strength can be exchanged for Free French ground units.
fn go_over(now: &Situation, forces: &[Force]) -> Outcome {
    let points = forces.iter().map(|force| force.strength(now)).fold(0, u8::saturating_add);
    let recruited = free_french::recruit(now, points, forces.len().try_into().unwrap_or(u8::MAX));
    Outcome::all(forces.iter().map(|force| force.remove(Cause::Desertion))).and_all((points > 0).then_some(recruited))
}

/// 19.73: what Germany cannot reach goes over.
pub fn retaliation(now: &Situation, by: Nation) -> Outcome {
    let (caught, free): (Vec<_>, Vec<_>) = forces(now).partition(|&(_, hex)| presence(now, by, hex, 3).is_some());
    Outcome::all(caught.into_iter().map(|(force, _)| force.remove(Cause::Disbanding)))
        .with(go_over(now, &free.into_iter().map(|(force, _)| force).collect_vec()))
        .then(Routine::GreatScuttle.into())
}

/// 19.72: the fleet at home sinks itself, and the rest sails to join the Free French.
pub fn great_scuttle(now: &Situation) -> Outcome {
    let fleet = now.navy.iter().filter(|it| it.nation == Vichy && it.berth.is_afloat());
    let (home, away): (Vec<_>, Vec<_>) =
        fleet.partition(|it| it.berth.port().is_some_and(|port| now.map.is_home(France, port)));
    let scuttled =
        home.into_iter().map(|flotilla| Event::ShipsMoved { flotilla, to: Berth::Lost, cause: Cause::Scuttling });
    if away.is_empty() {
        return Outcome::all(scuttled);
    }
    let ports = away.iter().filter_map(|it| it.berth.port()).sorted().dedup();
    Outcome::all(scuttled)
        .with(free_french::found(now, Nations::NONE))
        .and_all(away.iter().map(|&flotilla| Event::ShipsTransferred { flotilla, to: FreeFrance, prize: true }))
        .and(note(Fact::Regrouping { nation: FreeFrance, ships_only: true }))
        .then_all(ports.map(|port| Routine::Escape { nation: FreeFrance, port }.into()))
        .then(Routine::Settle.into())
}
