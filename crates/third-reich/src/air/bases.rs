//! Airbases and their capacity (11.1).

use engine::{Refusal, ensure};
use geography::Hex;

use super::factors;
use crate::{Nation, Nations, Post, Situation, Wing, land::stacking, politics::limits::Passport};

pub const FACTORS_PER_BASE: u32 = 5;

/// A city, a port and a marker each make a base.
pub fn capacity(now: &Situation, hex: Hex) -> u32 {
    if now.map.is_depot(hex) {
        return u32::MAX;
    }
    let site = now.map.site(hex);
    let bases = [site.city.is_some(), site.port.is_some(), now.airbases.contains_key(&hex)];
    bases.into_iter().map(|base| u32::from(base) * FACTORS_PER_BASE).sum()
}

pub fn is_base_of(now: &Situation, friends: Nations, hex: Hex) -> bool {
    // 13.81
    let is_a_foothold =
        || now.map.is_australian_box(hex) && now.airbases.get(&hex).is_some_and(|&it| friends.contains(it));
    capacity(now, hex) > 0 && !now.map.is_depot(hex) && (now.is_held_by(friends, hex) || is_a_foothold())
}

/// The capacity that is left. Aircraft on a mission keep their places.
pub fn room(now: &Situation, hex: Hex) -> u32 {
    let enemies = now.controller(hex).map(|holder| now.enemies(holder)).unwrap_or_default();
    let returning = now.all_flights().filter(|(_, flight)| flight.base() == hex && !flight.mission.leaves_for_good());
    let away = returning.flat_map(|(id, _)| now.air.at(Post::Flight(id)));
    let claims = now.air.based(hex).chain(away).filter(|squadron| !enemies.contains(squadron.nation()));
    capacity(now, hex).saturating_sub(factors(claims))
}

/// Checks that a nation may use a base at all.
pub fn check_welcome(now: &Situation, nation: Nation, hex: Hex) -> Result<(), Refusal> {
    if now.map.is_depot(hex) && now.controller(hex) == Some(nation) || now.is_shared_depot(nation, hex) {
        return Ok(());
    }
    let passport = Passport::new(now, nation);
    let is_base = is_base_of(now, passport.hosts, hex);
    ensure!(is_base, "11.1", "Aircraft land only at a friendly city, port or airbase marker");
    passport.refuse(passport.bar_to_entry(hex), hex)?;
    let present = (now.troops(hex) | now.aircraft(hex)).without(passport.enemies);
    present.iter().try_for_each(|other| stacking::check_neighbours(now, nation, other))
}

/// Checks that aircraft may make a hex their base. Those not at a base now have no `from`.
pub fn check_landing(now: &Situation, air: &[(Wing, u8)], from: Option<Hex>, to: Hex) -> Result<(), Refusal> {
    let strength = |nation: Option<Nation>| -> u32 {
        let counted = air.iter().filter(|(wing, _)| nation.is_none_or(|nation| nation == wing.0));
        counted.map(|&(_, factors)| u32::from(factors)).sum()
    };
    for nation in air.iter().map(|(wing, _)| wing.0).collect::<Nations>().iter() {
        check_welcome(now, nation, to)?;
        Passport::new(now, nation).check_air_quota(strength(Some(nation)), from, to)?;
    }
    let room = room(now, to);
    let (invaders, is_ours) = (now.aircraft(to), |wing: &Wing| now.is_held_by(now.friends(wing.0), to));
    if let Some((wing, _)) = air.first().filter(|(wing, _)| now.map.is_australian_box(to) && !is_ours(wing)) {
        let based = factors(now.air.based(to).filter(|it| (invaders & now.friends(wing.0)).contains(it.nation())));
        ensure!(based + strength(None) <= FACTORS_PER_BASE, "13.81", "An invader has only its airbase marker there");
    }
    ensure!(strength(None) <= room, "11.1", "{} has room for {room} more air factors", now.map.name(to));
    Ok(())
}
