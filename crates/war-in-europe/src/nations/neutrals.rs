//! Neutral countries, and what violating one brings about (6.68, 43.0, 48.0).

use crate::{
    Country::{self, *},
    Event, Fact, Hex, HexSet, Nation, Plan, Script, Side, Situation, Unit,
    campaign::politics::{self, middle_east, violation},
    nations::{surrender, vichy},
    occupation,
};

/// Whether a side would violate a country's neutrality by entering a hex.
pub fn is_violation(now: &Situation, side: Side, hex: Hex) -> bool {
    let is_vichy = || side == Side::Axis && vichy::is_in_limbo(now) && vichy::governs(now, hex);
    // S3.44, 42.0
    let is_welcome = || now.script() == Script::Barbarossa || now.campaign.peace.winter_war;
    let is_guest = side == Side::Axis && now.map.is_in(hex, Finland) && is_welcome();
    let is_neutral = now.map.land.contains(hex) && (now.holder(hex).is_none() || is_vichy());
    is_neutral && !is_guest && !middle_east::is_open_country(now, hex)
}

/// Whether a hex is of a neutral country that the scenario has in play. No ship or aircraft passes through it.
pub fn is_in_play(now: &Situation, hex: Hex) -> bool {
    now.scenario.area.contains(hex) && now.map.land.contains(hex) && now.holder(hex).is_none()
}

/// A party enters or attacks a hex.
pub fn trespass(plan: &mut Plan, by: Side, party: &[Unit], hex: Hex) {
    let Some(country) = plan.map.site(hex).country.filter(|_| is_violation(plan, by, hex)) else { return };
    if politics::is_in_force(plan) {
        return violation::violate(plan, by, party, hex);
    }
    if vichy::governs(plan, hex) {
        return vichy::violate(plan, by, party, hex);
    }
    let foe = plan.opponent(by);
    match (country, by) {
        // 43.36, 48.5
        (Netherlands | Belgium | Luxembourg, Side::Axis) => {
            for country in [country, Belgium] {
                align(plan, country, by, if country == Luxembourg { by } else { foe });
            }
        }
        (Netherlands | Luxembourg, _) => [country, Belgium].into_iter().for_each(|country| submit(plan, country, by)),
        // S3.44: Germans come and go in neutral Finland.
        (Finland, Side::Axis) => {}
        // 42.0, 46.16
        (Italy | Hungary | Rumania | Bulgaria | Finland, Side::Allies | Side::Soviet) => {
            align(plan, country, by, Side::Axis)
        }
        _ => submit(plan, country, by),
    }
}

/// 42.0, 43.0, 48.0: a friend gives way to its invader and loses its army, as does a country that has none.
fn submit(plan: &mut Plan, country: Country, by: Side) {
    if hand_over(plan, country, by, by) {
        army_of(country).into_iter().for_each(|nation| surrender::disarm(plan, nation));
    }
}

fn army_of(country: Country) -> Option<Nation> {
    use Nation::*;
    [Dutch, Belgian, Italian, Hungarian, Rumanian, Bulgarian, Finnish].into_iter().find(|it| it.home() == Some(country))
}

fn align(plan: &mut Plan, country: Country, by: Side, side: Side) {
    if hand_over(plan, country, by, side) {
        army_of(country).into_iter().for_each(|nation| enlist(plan, nation, side));
    }
}

/// Returns whether any of the country was still neutral.
fn hand_over(plan: &mut Plan, country: Country, by: Side, to: Side) -> bool {
    let hexes = neutral_part(plan, country);
    if !hexes.is_empty() {
        plan.emit(Event::Violated { country, by });
        cede(plan, &hexes, to);
    }
    !hexes.is_empty()
}

pub fn neutral_part(now: &Situation, country: Country) -> HexSet {
    now.map.country(country).iter().filter(|&hex| now.holder(hex).is_none()).collect()
}

/// 6.68: land passes to a side with its railways.
pub fn cede(plan: &mut Plan, hexes: &HexSet, side: Side) {
    let mut track = hexes.clone();
    track.keep_only(&plan.map.rails);
    if !hexes.is_empty() {
        plan.emit(Event::Held { side: Some(side), hexes: hexes.clone() });
        plan.emit(Event::Track { side: Some(side), hexes: track });
    }
}

pub fn enlist(plan: &mut Plan, nation: Nation, side: Side) {
    if plan.side_of(nation) != Some(side) && !plan.has_surrendered(nation) {
        plan.emit(Event::Aligned { nation, side: Some(side) });
    }
}

pub fn activate(plan: &mut Plan, nation: Nation) {
    nation.home().into_iter().for_each(|country| cede(plan, &neutral_part(plan, country), Side::Axis));
    enlist(plan, nation, Side::Axis);
}

/// What the calendar brings as a game turn begins.
pub fn keep_appointments(plan: &mut Plan) {
    politics::begin_turn(plan);
    match (plan.script(), plan.turn) {
        // S3.44
        (Script::Barbarossa, 2) => activate(plan, Nation::Finnish),
        // S3.45
        (Script::Barbarossa, 5) => activate(plan, Nation::Hungarian),
        // S8.4
        (Script::France1944, 11) => occupation::unpin(plan),
        // S2.45: the French clock runs from the first turn at the latest.
        (Script::France1940, 1) => plan.note(Fact::WestInvaded),
        _ => {}
    }
}
