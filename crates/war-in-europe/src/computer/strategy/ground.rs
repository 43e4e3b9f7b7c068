//! The survey of one theatre.

use engine::computer::Character;
use itertools::Itertools;

use super::{
    aims::{self, Aim, Posture},
    axis::LOW_COUNTRIES,
    theatre::Theatre,
};
use crate::{
    Country, Hex, HexSet, Nation, Side, Situation, Unit,
    campaign::peace,
    computer::survey::{Brief, Survey},
    map::spread,
    nations::{neutrals, vichy},
    rail, victory,
    zones::is_solid,
};

/// A Red Army that is the weaker keeps so far from the enemy, which is more than his infantry can march and fight.
const OUT_OF_REACH: u16 = 5;
const FROM_THE_RAILHEAD: u8 = 8;

/// The land that an army neither enters nor attacks: that of neutrals and associates, but for its victims.
pub fn closed(now: &Situation, aim: &Aim) -> HexSet {
    let (side, mut closed) = (now.player, now.map.land.clone());
    closed.remove_all(&now.control[side]);
    if aim.posture != Posture::Wait {
        now.enemies(side).for_each(|enemy| closed.remove_all(&now.control[enemy]));
    }
    if side == Side::Axis && vichy::is_in_limbo(now) {
        closed.extend(now.control.allies.iter().filter(|&hex| neutrals::is_violation(now, side, hex)));
    }
    // The French stay behind their forts.
    if side == Side::Allies && !aim.attacks() && aims::resists(now, Nation::French) {
        closed.extend(now.map.country(Country::Germany).iter().filter(|&hex| !now.holds(side, hex)));
    }
    aim.victims.iter().for_each(|&country| closed.remove_all(now.map.country(country)));
    closed
}

pub fn survey<'a>(now: &'a Situation<'a>, character: Character, aim: &Aim) -> Survey<'a> {
    let (side, region, closed) = (now.player, aim.theatre.region(now), closed(now, aim));
    let is_massing = aim.posture == Posture::Wait;
    let is_enemy = |&(unit, hex): &(&Unit, Hex)| {
        let is_in = |countries: &[Country]| now.map.site(hex).country.is_some_and(|it| countries.contains(&it));
        let is_hostile = match now.owner(unit) {
            Some(owner) => owner != side && (is_massing || peace::is_foe(now, side, owner, unit)),
            None => is_in(&aim.victims) || is_massing && is_in(&LOW_COUNTRIES),
        };
        is_hostile && unit.is_combat_unit() && is_solid(now, unit)
    };
    let there = now.units.iter().filter_map(|unit| Some((unit, unit.hex().filter(|&hex| region.contains(hex))?)));
    let enemies = there.filter(is_enemy).collect_vec();
    let (keeps, goals): (Vec<_>, Vec<_>) = aim.objectives.iter().partition(|&&hex| now.holds(side, hex));
    let mut goals = goals.into_iter().filter(|&hex| aim.attacks() && !closed.contains(hex)).collect_vec();
    if goals.is_empty() && aim.attacks() {
        goals.extend(enemies.iter().map(|&(_, hex)| hex));
    }
    let is_outgunned = side == Side::Soviet && aim.balance.theirs.power > aim.balance.ours.power;
    // S3.46: at first it cannot afford to give so much ground.
    let stand_off = if is_outgunned { OUT_OF_REACH - u16::from(victory::collapse_at(now).is_some()) } else { 2 };
    let tether = tether(now, aim, &region);
    let brief = Brief { is_offensive: aim.attacks(), stand_off, goals, keeps, enemies, region, closed, tether };
    let is_quiet = brief.enemies.is_empty() && brief.goals.is_empty();
    let mut survey = Survey::with(now, character, brief);
    survey.is_broad = aim.posture == Posture::Advance;
    survey.posts = if is_quiet { stations(now, aim, &survey) } else { front(&survey, aim.theatre) };
    survey
}

/// In Russia the Axis keeps near its railways. Supply units would take it further, but not through the winter (15.1).
fn tether(now: &Situation, aim: &Aim, region: &HexSet) -> HexSet {
    let is_in_russia = now.player == Side::Axis && aim.theatre == Theatre::East && peace::eastern_war(now).is_some();
    if !is_in_russia {
        return region.clone();
    }
    let mut near = spread(&rail::working_track(now), FROM_THE_RAILHEAD, |hex| now.map.land.contains(hex));
    near.keep_only(region);
    near
}

/// Where a theatre that has no enemy keeps its troops.
fn stations(now: &Situation, aim: &Aim, survey: &Survey) -> Vec<Hex> {
    let garrisons = aim.garrisons.iter().copied().filter(|&hex| now.holds(now.player, hex)).collect_vec();
    if garrisons.is_empty() { survey.keeps.clone() } else { garrisons }
}

/// The supplied hexes just short of the enemy, or as near to him as supply and the borders allow.
fn front(survey: &Survey, theatre: Theatre) -> Vec<Hex> {
    let (now, hostile) = (survey.now, &survey.now.lines(survey.side).hostile);
    let is_fit = |hex: Hex| {
        survey.hunger.at(hex) == 0 && !survey.is_off_limits(hex) && !hostile.contains(hex) && !survey.is_abroad(hex)
    };
    let is_foremost = |hex: Hex| {
        let contact = survey.contact.at(hex);
        let is_ahead = |&next: &Hex| survey.contact.at(next) < contact && is_fit(next);
        contact == survey.stand_off || contact > survey.stand_off && !hex.neighbours().iter().any(is_ahead)
    };
    // No German marches to the front in Finland.
    let is_cut_off = |hex| theatre == Theatre::East && Theatre::at(now, hex) == Theatre::North;
    let near = survey.region.iter().filter(|&hex| survey.contact.reaches(hex) && is_fit(hex));
    near.filter(|&hex| is_foremost(hex) && !is_cut_off(hex)).collect()
}
