//! Japan's way into the war, and out of it (24.1, 24.3, 25.32).

use engine::{Refusal, ensure};

use super::{Event, News, Theatre, Track, china, colonies::INDO_CHINA, embargo, tracks::JAPAN_MAY_FIGHT};
use crate::{
    Attack, Cause,
    Nation::{self, Britain, France, Japan, Siam, UnitedStates, Ussr, Vichy},
    Outcome, Season, Situation,
    economy::{brps, spend},
    markers::Duty,
    politics::{Fact, War, note, surrender, territory, war},
};

/// 25.32
pub const COST_OF_UNLIMITED_WAR: i32 = 10;
/// As much as a war on a minor (5.42).
pub const COST_OF_INDO_CHINA: i32 = 5;
/// 24.31
pub const COST_OF_DEFIANCE: i32 = 25;

/// 24.3, 24.31
pub(super) fn check_declaration(now: &Situation, war: War) -> Result<(), Refusal> {
    for major in war.principals(now).majors().filter(|_| is_restrained(now)) {
        let track = match major {
            Ussr => Track::JapanUssr,
            UnitedStates | Britain | France => Track::JapanWest,
            _ => return Err(Refusal::new("24.3", format!("No entry track allows Japan a war with {major}"))),
        };
        let is_ripe = now.entry(track).is_none_or(|at| at >= JAPAN_MAY_FIGHT);
        ensure!(is_ripe, "24.31", "War with {major} needs the marker for {track} in box {JAPAN_MAY_FIGHT} or higher");
    }
    Ok(())
}

pub fn is_restrained(now: &Situation) -> bool {
    Track::JAPANESE.iter().any(|&track| now.entry(track).is_some())
}

/// 24.32
pub(super) fn cast_off_restraint(now: &Situation) -> Option<Outcome> {
    let is_due = is_restrained(now) && (now.fights_a_major(Japan) || !now.stands(Japan));
    is_due.then(|| Outcome::all(Track::JAPANESE.map(|track| Event::Moved { track, to: None }.into())))
}

/// 24.31: after the turn's declarations.
pub(super) fn ultimatum(now: &Situation) -> Outcome {
    let is_at_the_top = Track::JAPANESE.iter().any(|&track| now.entry(track) == Some(track.top()));

    Outcome::all(match now.since(Fact::Ultimatum) {
        None => is_at_the_top.then(|| note(Fact::Ultimatum)),
        Some(_) => brps(now, Japan, -COST_OF_DEFIANCE, Cause::War).filter(|_| defies_the_ultimatum(now)),
    })
}

/// 24.31: whether Japan is fined if this turn's declarations end as things stand.
pub fn defies_the_ultimatum(now: &Situation) -> bool {
    let is_due =
        |given: crate::Turn| given.plus(1) == now.turn || given < now.turn && now.turn.season == Season::Spring;
    is_restrained(now) && now.since(Fact::Ultimatum).is_some_and(is_due)
}

/// 24.21, 25.32
pub fn wage_unlimited_war(now: &Situation, by: Nation) -> Result<Outcome, Refusal> {
    ensure!(by == Japan && now.pacific.limited_war, "25.32", "Only Japan widens a limited war with China");
    Ok(Outcome::of(Event::UnlimitedWar.into())
        .and_all(spend(now, by, COST_OF_UNLIMITED_WAR, Cause::War)?)
        .and_all(embargo::held_back(now).into_iter().map(|marker| Event::Added(marker).into())))
}

/// A beaten France lets Japan into its colony without a war. The rule is reconstructed.
pub fn demand_indo_china(now: &Situation, by: Nation) -> Result<Outcome, Refusal> {
    let holder = now.map.territory(INDO_CHINA).and_then(|land| now.holder(land));
    let is_helpless = holder.is_some_and(|it| matches!(it, France | Vichy) && !now.wars(Japan).contains(it));
    let may = by == Japan && is_helpless && News::FranceFell.holds(now);
    ensure!(may, "19.6", "Only Japan demands Indo-China, of a France that has fallen and is at peace with it");
    Ok(Outcome::all(spend(now, by, COST_OF_INDO_CHINA, Cause::War)?).with(territory::cede(now, INDO_CHINA, Japan)))
}

/// Siam joins a Japan that holds Indo-China and fights Britain. The rule is reconstructed.
pub(super) fn win_siam(now: &Situation) -> Option<Outcome> {
    let is_due = now.is_neutral(Siam) && now.wars(Japan).contains(Britain) && News::IndoChinaTaken.holds(now);
    is_due.then(|| war::ally(now, Siam, Japan))
}

/// 24.2, Imperial Edict: as a battle begins.
pub fn on_attack(now: &Situation, attack: &Attack) -> Outcome {
    if !now.map.has(Theatre::Pacific) || attack.units.iter().all(|&unit| now.unit(unit).nation != Japan) {
        return Outcome::default();
    }
    let obeys = now.markers.owes(&Duty::ImperialEdict) && now.since(Fact::JapanAttacked) != Some(now.turn);
    Outcome::all(obeys.then(|| note(Fact::JapanAttacked))).then_all(embargo::provoke(now, attack))
}

/// 24.1: one atomic bomb anywhere on the four islands calls for the roll.
pub fn is_bombed(now: &Situation) -> bool {
    now.markers.fallout.iter().any(|&hex| now.map.is_heartland(Japan, hex))
}

/// 24.1
pub fn bombed_cities(now: &Situation) -> usize {
    now.markers
        .fallout
        .iter()
        .filter(|&&hex| now.map.is_heartland(Japan, hex) && now.map.site(hex).city.is_some())
        .count()
}

/// 24.1
pub fn surrender(now: &Situation, conqueror: Nation) -> Outcome {
    surrender::of_major(now, Japan, conqueror).and_all(china::restore(now, Japan))
}
