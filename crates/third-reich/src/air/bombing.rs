//! Strategic bombing (11.7).

use engine::{Refusal, ensure};
use geography::Hex;

use super::{
    flights, landing,
    raid::{self, Salvo},
};
use crate::{
    Aircraft, Cause, Mission, Nation, Nations, Outcome, Port, Post, Situation, Squadron, Volley,
    economy::brps,
    politics::influence,
    sailing::{Event as Sailing, Roll, Routine},
    variants::oil,
};

/// 11.71: from this year every die gains one.
const BETTER_AIM_FROM: u16 = 1942;

/// 11.72
pub fn is_target(now: &Situation, hex: Hex) -> bool {
    let site = now.map.site(hex);
    site.objective || site.port == Some(Port::Shipyard)
}

pub fn check_target(now: &Situation, nations: Nations, hex: Hex) -> Result<(), Refusal> {
    ensure!(is_target(now, hex), "11.72", "Only objectives and shipyards can be bombed");
    let is_hostile = nations.iter().all(|nation| now.is_held_by(now.enemies(nation), hex));
    ensure!(is_hostile, "11.7", "{} is not held by an enemy", now.map.name(hex));
    ensure!(left(now, hex) > 0, "11.72", "Bombing can destroy nothing more in {} this turn", now.map.name(hex));
    Ok(())
}

/// 11.72: the BRPs that bombing can still destroy in a hex this turn. Printed borders set the limit.
pub fn left(now: &Situation, hex: Hex) -> u8 {
    let limit: u8 = match now.map.country(hex).filter(|country| !country.colony).and_then(|country| country.owner) {
        Some(owner) if owner.is_major() && now.map.is_home(owner, hex) => 5,
        Some(_) => 3,
        None => 2,
    };
    limit.saturating_sub(now.sailing.bombed.get(&hex).copied().unwrap_or(0))
}

/// 11.71, 13.5
pub fn salvo(now: &Situation, squadron: Squadron, is_far: bool, intercepted: bool) -> Salvo {
    let hits_on = 5 + u8::from(intercepted) - u8::from(now.turn.year >= BETTER_AIM_FROM);
    Salvo {
        hits_on: if raid::has_guided_bombs(now, squadron.wing) { hits_on.min(4) } else { hits_on },
        per_die: if is_far && squadron.aircraft() != Aircraft::Tac { 2 } else { 1 },
        nation: squadron.nation(),
        factors: u32::from(squadron.factors) << u32::from(squadron.aircraft() == Aircraft::Lsac),
    }
}

pub fn bombers(now: &Situation, hex: Hex) -> impl Iterator<Item = Salvo> {
    salvos(now, Mission::Bomb, hex)
}

pub fn salvos(now: &Situation, mission: Mission, hex: Hex) -> impl Iterator<Item = Salvo> {
    raid::flights(now, mission, hex).flat_map(move |(id, flight)| {
        let intercepted = flights::interceptors(now, id).next().is_some();
        let is_far = move |it: Squadron| flight.base().distance(hex) > it.aircraft().range().into();
        now.air.at(Post::Flight(id)).map(move |squadron| salvo(now, squadron, is_far(squadron), intercepted))
    })
}

pub fn next(now: &Situation) -> Outcome {
    let Some(hex) = raid::next_target(now, Mission::Bomb) else { return Outcome::default() };
    let dice = raid::pooled(bombers(now, hex)).into_iter().map(Salvo::dice).sum();
    Outcome::step(Roll::Bombing(hex).dice(dice)).then(Routine::NextBombing.into())
}

pub fn rolled(now: &Situation, hex: Hex, faces: &[u8]) -> Outcome {
    let home = landing::recall(raid::flights(now, Mission::Bomb, hex).map(|(id, _)| id).collect());
    let Some(victim) = now.controller(hex).filter(|_| !faces.is_empty()) else { return home };
    let volleys = raid::volleys(&raid::pooled(bombers(now, hex)), faces);
    let lost = u8::try_from(volleys.iter().map(Volley::hits).sum::<u32>()).unwrap_or(u8::MAX).min(left(now, hex));
    let total = now.sailing.bombed.get(&hex).map_or(lost, |before| before.saturating_add(lost));
    let bombers: Nations = bombers(now, hex).map(|salvo| salvo.nation).collect();
    let blamed = bombers.majors().filter(|&major| risks_fallout(now, major, hex));
    Outcome::of(Sailing::Bombed { at: hex, volleys, total }.into())
        .and_all(brps(now, victim, -i32::from(lost), Cause::Bombing))
        .and_all(oil::on_bombing(now, hex, lost))
        .then_all(blamed.map(|major| Roll::Fallout(major, hex).dice(1)))
        .with(home)
}

/// 11.73: whether the hex is in a country that an enemy major has conquered.
pub fn risks_fallout(now: &Situation, bomber: Nation, hex: Hex) -> bool {
    let country = now.map.country(hex).filter(|country| !country.colony);
    let conqueror = country.and_then(|country| now.holder(country).filter(|&holder| Some(holder) != country.owner));
    bomber.is_major() && conqueror.is_some_and(|by| by.is_major() && now.enemies(bomber).contains(by))
}

pub fn fallout(now: &Situation, nation: Nation, at: Hex, faces: &[u8]) -> Outcome {
    let face = faces.first().copied().unwrap_or(0);
    let rolled = Outcome::of(Sailing::FalloutRolled { nation, at, face }.into());
    if face == 1 { rolled.with(influence::fallout(now, nation)) } else { rolled }
}
