//! Singapore, Manila and Batavia: Japan's war is lost without them, so they have first call on its forces.

use geography::Hex;

use super::{
    area::Area,
    survey::Survey,
    trooper::{Trooper, density},
};
use crate::{Aircraft, Arm, Nation::Japan, Nations, Situation, air::bases};

const CITIES: [&str; 3] = ["Singapore", "Manila", "Batavia"];
/// What each is worth to Japan, beyond what it is worth to anyone.
pub const WORTH: f32 = 30.0;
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

/// Whether aircraft in a base could support a siege.
pub fn are_in_range(survey: &Survey, aircraft: Aircraft, base: Hex) -> bool {
    survey.sieges().iter().any(|it| it.distance(base) <= aircraft.range().into())
}

/// Whether a siege has too few bases in range for the TAC that it could use.
pub fn want_an_airbase(survey: &Survey) -> bool {
    survey.sieges().iter().any(|&hex| {
        let near = survey.now.map.grid.within(hex, Aircraft::Tac.range()).filter(|&it| survey.own.contains(it));
        near.map(|base| bases::capacity(survey.now, base)).sum::<u32>() < AIR_COVER
    })
}
