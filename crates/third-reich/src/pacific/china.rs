//! The two Chinas and their provinces (5.45, 25).

use std::collections::BTreeMap;

use engine::{Refusal, ensure};
use geography::Hex;
use itertools::Itertools;

use super::colonies::INDO_CHINA;
use crate::{
    Cause, Event,
    Nation::{self, Britain, CommunistChina, Japan, NationalistChina, UnitedStates, Ussr},
    Nations, Outcome, Season, Situation, Territory, Unit, UnitId,
    economy::{conquests::Line, funds, spend},
    map::CHINA,
    markers,
};

pub const FACTIONS: [Nation; 2] = [NationalistChina, CommunistChina];
/// 25.22: the provinces whose capitals lie off the map.
const WASTES: [&str; 3] = ["Chinghai", "Suiyuen", "Anwhei"];
pub const COST_OF_TRAINING: i32 = 3;

/// 25.1
pub fn patron(faction: Nation) -> Option<Nation> {
    match faction {
        NationalistChina => Some(UnitedStates),
        CommunistChina => Some(Ussr),
        _ => None,
    }
}

/// Manchukuo is no part of it.
pub fn contains(now: &Situation, hex: Hex) -> bool {
    now.map.is_home(NationalistChina, hex)
}

pub fn is_province(now: &Situation, territory: &Territory) -> bool {
    territory.keys.first().map_or(WASTES.contains(&territory.name.as_str()), |&capital| contains(now, capital))
}

pub fn provinces<'a>(now: &'a Situation) -> impl Iterator<Item = &'a Territory> {
    now.map.regions.iter().filter(|region| is_province(now, region))
}

/// The faction that gets a Chinese hex which it, or an ally of it, has taken.
pub fn liberator(now: &Situation, captor: Nation, hex: Hex) -> Option<Nation> {
    let allied = FACTIONS.into_iter().filter(|&faction| contains(now, hex) && now.friends(captor).contains(faction));
    allied.min_by_key(|&faction| (faction != captor, patron(faction) != Some(captor)))
}

/// 5.45
pub fn check_limited_war(now: &Situation, attacker: Nation, target: Hex) -> Result<(), Refusal> {
    let is_abroad = attacker == Japan && now.troops(target).iter().any(Nation::is_chinese) && !contains(now, target);
    ensure!(
        !(is_abroad && now.pacific.limited_war),
        "5.45",
        "In a limited war, Japan attacks Chinese units only in China"
    );
    Ok(())
}

/// 25.31
pub fn may_enter(now: &Situation, faction: Nation, land: &str) -> bool {
    let is_conquered =
        || now.map.territory(land).and_then(|it| now.holder(it)).is_some_and(|it| now.wars(faction).contains(it));
    let is_in_the_south = matches!(land, "Burma" | "Siam") || land == INDO_CHINA && is_conquered();
    [CHINA, "Manchukuo", "Chosen"].contains(&land)
        || faction == NationalistChina && now.wars(Britain).contains(Japan) && is_in_the_south
}

fn strength(now: &Situation, nations: Nations, province: &Territory) -> u32 {
    let present = now
        .fielded()
        .filter(|&(_, unit, hex)| nations.contains(unit.nation) && now.map.site(hex).lies_in(&province.name));
    present.map(|(_, unit, _)| unit.strength()).sum()
}

/// 25.21: what a province brings a nation in the Spring. A major must outnumber its enemies there.
pub fn revenue(now: &Situation, nation: Nation, province: &Territory) -> i32 {
    let has_capital = province.keys.first().map(|&capital| now.controller(capital) == Some(nation));
    let is_pacified = || strength(now, now.enemies(nation), province) < strength(now, now.friends(nation), province);
    let pays = now.holder(province) == Some(nation)
        && (nation.is_chinese() || has_capital.is_none_or(|held| held && is_pacified()));
    let capital = has_capital == Some(true) && (pays || nation.is_chinese());
    i32::from(pays) * i32::from(province.brps) + i32::from(capital)
}

pub fn income(now: &Situation, nation: Nation) -> Vec<Line> {
    let lines = provinces(now).map(|province| (province.name.clone(), revenue(now, nation, province)));
    lines.filter(|&(_, brps)| brps > 0).collect()
}

/// 25.22: before the Spring's income, each goes to the greatest strength in it. A tie changes nothing.
pub(super) fn settle_the_wastes(now: &Situation) -> impl Iterator<Item = Event> {
    let wastes =
        WASTES.into_iter().filter(|_| now.turn.season == Season::Spring).filter_map(|name| now.map.territory(name));
    wastes.filter_map(|province| {
        let rivals = Nations::ALL.majors().chain(FACTIONS).map(|it| (it, strength(now, it.into(), province)));
        let (by, _) = rivals.max_set_by_key(|&(_, strength)| strength).into_iter().exactly_one().ok()?;
        (now.holder(province) != Some(by)).then(|| Event::Conquered { territory: province.name.clone(), by })
    })
}

/// What a fallen major held of China goes back to the faction that first had it, or else to the Nationalists.
pub(super) fn restore(now: &Situation, loser: Nation) -> Vec<Event> {
    let heir = |owner: Option<Nation>| owner.filter(|it| it.is_chinese()).unwrap_or(NationalistChina);
    let mut returned = BTreeMap::<Nation, Vec<Hex>>::new();
    for hex in now.map.grid.hexes().filter(|&hex| contains(now, hex) && now.controller(hex) == Some(loser)) {
        returned.entry(heir(now.map.owner(hex))).or_default().push(hex);
    }
    let titles = provinces(now).filter(|it| now.holder(it) == Some(loser));
    let titles = titles.map(|it| Event::Conquered { territory: it.name.clone(), by: heir(it.owner) });
    titles.chain(returned.into_iter().map(|(nation, hexes)| Event::ControlTaken { nation, hexes })).collect()
}

/// 25.6: the 6th and 7th Armies are the only Nationalist counters with two sides.
pub fn needs_training(unit: &Unit) -> bool {
    unit.nation == NationalistChina && unit.back.is_some()
}

/// The armies that the United States could pay to train.
pub fn recruits(now: &Situation) -> impl Iterator<Item = UnitId> {
    let can_pay = funds(now, UnitedStates) >= COST_OF_TRAINING;
    now.fielded().filter(move |(_, unit, _)| can_pay && needs_training(unit) && unit.reduced).map(|(id, ..)| id)
}

pub(super) fn train(now: &Situation, unit: UnitId) -> Result<Outcome, Refusal> {
    Ok(Outcome::all([Event::Flipped { unit, reduced: false, cause: Cause::Marker }, Event::Spent(vec![unit])])
        .and_all(spend(now, UnitedStates, COST_OF_TRAINING, Cause::Marker)?)
        .then(markers::Routine::Train.into()))
}
