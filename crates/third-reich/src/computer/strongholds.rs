//! Singapore, Manila and Batavia: Japan's war is lost without them, so they have first call on its forces.

use geography::{Hex, PerHex};

use super::{
    aims::Aims,
    area::Area,
    survey::Survey,
    trooper::{Trooper, density},
};
use crate::{
    Aircraft, Arm,
    Nation::Japan,
    Nations, Situation,
    air::bases,
    sea::{Zones, ports},
};

const CITIES: [&str; 3] = ["Singapore", "Manila", "Batavia"];
/// What each is worth to Japan, beyond what it is worth to anyone.
const WORTH: f32 = 30.0;
/// The same for a base from which TAC could reach one that is still to be taken.
const AIRFIELD: f32 = 8.0;
/// Troops this near to one by land are its besiegers.
const APPROACHES: u8 = 7;
/// 8.4: the units that attack from one hex. A fortress may have no other neighbour.
const STORMING_PARTY: usize = 2;
/// The TAC that fill an attack by them, after a battle in the air.
const AIR_COVER: u32 = 8;

/// The strongholds, for a side that includes Japan.
pub fn of(now: &Situation, side: Nations) -> Vec<Hex> {
    CITIES.iter().filter(|_| side.contains(Japan)).filter_map(|city| now.map.city(city)).collect()
}

/// Those that are still to be taken.
pub fn wanted(now: &Situation, aims: Aims) -> impl Iterator<Item = Hex> {
    of(now, aims.friends).into_iter().filter(move |&it| now.is_held_by(aims.enemies | aims.victims, it))
}

pub fn appraise(now: &Situation, aims: Aims, worth: &mut PerHex<f32>) {
    let near = wanted(now, aims).flat_map(|it| {
        now.map.grid.within(it, Aircraft::Tac.range()).filter(move |&base| base != it && are_in_one_land(now, it, base))
    });
    let airfields = near.filter(|&it| bases::capacity(now, it) > 0).map(|it| (it, AIRFIELD));
    for (hex, more) in of(now, aims.friends).into_iter().map(|it| (it, WORTH)).chain(airfields) {
        worth.set(hex, worth.get(hex) + more);
    }
}

fn are_in_one_land(now: &Situation, one: Hex, other: Hex) -> bool {
    now.map.country(one).is_some_and(|land| now.map.site(other).lies_in(&land.name))
}

pub fn approaches(survey: &Survey, stronghold: Hex) -> Area {
    survey.roads.within(Area::from_iter([stronghold]), survey.land, APPROACHES)
}

fn besiegers<'a>(survey: &'a Survey, stronghold: Hex) -> impl Iterator<Item = Trooper> + 'a {
    let near = approaches(survey, stronghold);
    survey.friends.iter().filter(move |&&(at, it)| near.contains(at) && it.can_attack()).map(|&(_, it)| it)
}

/// Those that the enemy defends, and that our troops could march on.
pub fn besieged(survey: &Survey) -> Vec<Hex> {
    let defended = survey.strongholds.iter().copied().filter(|&it| survey.enemy_troops.contains(it));
    defended.filter(|&it| besiegers(survey, it).next().is_some()).collect()
}

/// Whether a siege has all the infantry that it can use.
pub fn is_invested(survey: &Survey, hex: Hex) -> bool {
    survey.sieges().contains(&hex) && density(&survey.friends, hex, 8) > 2.0 * density(&survey.foes, hex, 8)
}

/// Whether one that we hold near this hex has too few troops about it to be safe.
pub fn is_in_peril(survey: &Survey, near: Hex) -> bool {
    let mut held = survey.strongholds.iter().copied().filter(|&it| survey.own.contains(it) && it.distance(near) <= 4);
    held.any(|it| density(&survey.friends, it, 8) < 2.0 * density(&survey.foes, it, 8))
}

/// 9.6, 9.7: ARM hits twice as often as INF, and attacks twice in an offensive.
pub fn want_armour(survey: &Survey) -> bool {
    let armour = |hex| besiegers(survey, hex).filter(|it| it.is(Arm::Armour) && it.strength() > 1.0).count();
    survey.sieges().iter().any(|&hex| armour(hex) < STORMING_PARTY)
}

/// Whether TAC in a base could support a siege.
pub fn are_in_range(survey: &Survey, base: Hex) -> bool {
    survey.sieges().iter().any(|it| it.distance(base) <= Aircraft::Tac.range().into())
}

/// Whether a siege has too few bases in range for the TAC that it could use.
pub fn want_an_airbase(survey: &Survey) -> bool {
    survey.sieges().iter().any(|&hex| {
        let near = survey.now.map.grid.within(hex, Aircraft::Tac.range()).filter(|&it| survey.own.contains(it));
        near.map(|base| bases::capacity(survey.now, base)).sum::<u32>() < AIR_COVER
    })
}

/// 7.24, 12.4: the waters by which the enemy could bring troops and supply to a stronghold, or to a port near one.
pub fn sea_lanes(now: &Situation, aims: Aims) -> Zones {
    let strongholds = of(now, aims.friends);
    let serves = |port: Hex, it: Hex| it.distance(port) <= APPROACHES.into() && are_in_one_land(now, it, port);
    let hostile = ports::all(now).filter(|&port| now.is_held_by(aims.enemies, port));
    let near = hostile.filter(|&port| strongholds.iter().any(|&it| serves(port, it)));
    near.fold(Zones::NONE, |all, port| all | now.map.seas.zones(port))
}
