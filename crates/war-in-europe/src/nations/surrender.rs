//! When each nation gives up.

use itertools::Itertools;

use crate::{
    Cause, Country, Date, Event, Fort, Front, Hex, HexSet, Mark, Nation, Plan, Port, Region, Script, Side, Situation,
    Stock, Unit, Whereabouts,
    campaign::politics::{self, armistice},
    nations::neutrals,
    places::*,
    supply::{self, Quality},
};

/// 42.38, 42.48, 42.58: these give up with their capitals, and do not wait for the end of the game turn.
pub fn check_capitals(plan: &mut Plan) {
    for (nation, capital) in [(Nation::Hungarian, BUDAPEST), (Nation::Rumanian, BUCHAREST), (Nation::Bulgarian, SOFIYA)]
    {
        let is_fighting = plan.side_of(nation) == Some(Side::Axis) && !plan.has_surrendered(nation);
        if is_fighting && (plan.is_occupied_against(Side::Axis, capital) || politics::has_lost_heart(plan, nation)) {
            surrender(plan, nation);
        }
    }
}

/// At the end of a game turn.
pub fn check(plan: &mut Plan) {
    use Nation::*;
    for nation in [Polish, Dutch, Belgian, French, Hungarian, Rumanian, Bulgarian, Finnish, Italian, German, Soviet] {
        let side = plan.side_of(nation).filter(|_| !plan.has_surrendered(nation));
        if side.is_some_and(|side| must_surrender(plan, nation, side)) {
            surrender(plan, nation);
        }
    }
    if plan.is_standard(Script::France1940) && plan.side_of(Italian).is_none() && is_near_paris(plan) {
        neutrals::activate(plan, Italian);
    }
    politics::end_turn(plan);
}

/// 42.26
pub fn is_near_paris(now: &Situation) -> bool {
    now.army(Side::Axis).any(|(unit, hex)| hex.distance(PARIS) <= 1 && supply::has_communications(now, unit))
}

fn must_surrender(now: &Situation, nation: Nation, side: Side) -> bool {
    let has_lost = |hex| now.is_occupied_against(side, hex);
    match nation {
        Nation::Polish => has_lost(WARSAW),
        Nation::Dutch => has_lost(ROTTERDAM),
        Nation::Belgian => has_lost(BRUSSELS) && has_lost(ANTWERP),
        Nation::French => {
            !armistice::is_accepted(now) && has_lost(PARIS) && now.map.find("Bordeaux").is_some_and(has_lost)
        }
        Nation::Soviet => now.map.personnel_centres().map(has_lost).all_equal_value() == Ok(true),
        _ if side != Side::Axis => false,
        Nation::Hungarian => has_lost(BUDAPEST),
        Nation::Rumanian => has_lost(BUCHAREST) || has_lost_bessarabia(now),
        Nation::Bulgarian => has_lost(SOFIYA) || now.has_surrendered(Nation::Rumanian),
        Nation::Finnish => {
            finnish_losses(now) >= 5 && now.map.personnel_centres().filter(|&hex| now.holds(side, hex)).count() < 3
        }
        Nation::Italian => italy_is_beaten(now),
        Nation::German => germany_is_beaten(now),
        _ => false,
    }
}

/// 42.48
fn has_lost_bessarabia(now: &Situation) -> bool {
    let is_supplied = |hex| now.holds(Side::Axis, hex) && supply::reaches(now, Nation::Rumanian, hex);
    now.script().is_eastern()
        && now.date >= Date::new(1, 1, 43)
        && !now.map.region(Region::Bessarabia).iter().any(is_supplied)
}

/// 46.18
pub fn finnish_losses(now: &Situation) -> usize {
    let is_hurt = |unit: &&Unit| unit.at == Whereabouts::Dead || unit.is_alive() && unit.is(Mark::Reduced);
    now.units.iter().filter(|unit| unit.nation() == Nation::Finnish).filter(is_hurt).count()
}

pub fn is_mainland_italy(now: &Situation, hex: Hex) -> bool {
    now.map.is_in(hex, Country::Italy)
        && [Region::Sicily, Region::Sardinia].iter().all(|&it| !now.map.region(it).contains(hex))
}

fn italy_is_beaten(now: &Situation) -> bool {
    let is_clear = |region| now.army(Side::Axis).all(|(_, hex)| !now.map.region(region).contains(hex));
    // S7.4: ground that the Allies hold is ground that they have entered.
    if now.is_standard(Script::Italy) {
        return is_clear(Region::Sicily) && now.control.allies.iter().any(|hex| is_mainland_italy(now, hex));
    }
    // 42.28
    if politics::is_in_force(now) && politics::points(now) >= politics::ITALY_HOLDS {
        return false;
    }
    let is_foothold = |(unit, hex): (&Unit, Hex)| {
        let is_port = is_mainland_italy(now, hex) && now.map.site(hex).port == Some(Port::Major);
        is_port && supply::reaches_with(now, unit.nation(), hex, Quality::Major)
    };
    let is_in_africa =
        |(unit, hex): (&Unit, Hex)| now.map.region(Region::Africa).contains(hex) && supply::is_supplied(now, unit);
    let has_foothold = now.army(Side::Allies).any(is_foothold);
    let conditions = [is_clear(Region::Sicily), is_clear(Region::Sardinia), has_foothold];
    let is_invaded = now.control.allies.iter().any(|hex| now.map.is_in(hex, Country::Italy));
    is_invaded && conditions.into_iter().filter(|&it| it).count() >= 2 && !now.army(Side::Axis).any(is_in_africa)
}

/// 42.18: the manufacturing centres in which an enemy unit stands.
pub fn german_centres_lost(now: &Situation) -> Vec<Hex> {
    now.map.german_centres().filter(|&hex| now.is_occupied_against(Side::Axis, hex)).collect()
}

fn germany_is_beaten(now: &Situation) -> bool {
    let lost = german_centres_lost(now);
    lost.len() >= german_limit(now, &lost)
}

/// 42.18: how many centres Germany must lose, given those that it has lost.
pub fn german_limit(now: &Situation, lost: &[Hex]) -> usize {
    if now.map.find("Berlin").is_some_and(|berlin| lost.contains(&berlin)) { 11 } else { 15 }
}

fn surrender(plan: &mut Plan, nation: Nation) {
    let is_turned = matches!(nation, Nation::Finnish | Nation::Rumanian)
        && plan.script().is_eastern()
        && !plan.is_occupied_against(Side::Axis, BUCHAREST);
    match nation {
        Nation::German | Nation::Soviet => plan.emit(Event::Surrendered { nation, date: plan.date }),
        // S7.4: Italians still come to both sides.
        Nation::Italian => {
            plan.emit(Event::Surrendered { nation, date: plan.date });
            remove(plan, nation, |_, unit| unit.hex().is_some() || unit.at == Whereabouts::Dead);
            drop_points(plan, |stock| stock.nation == nation);
        }
        // 43.68: the forces overseas fight on.
        Nation::French => {
            plan.emit(Event::Surrendered { nation, date: plan.date });
            remove(plan, nation, |now, unit| unit.hex().is_none_or(|hex| now.map.is_in(hex, Country::France)));
            drop_points(plan, |stock| stock.nation == nation && stock.front == Some(Front::West));
            if plan.is_campaign() {
                ruin_forts(plan, nation);
            }
        }
        Nation::Finnish => change_sides(plan, nation, HELSINKI),
        Nation::Rumanian if is_turned => change_sides(plan, nation, BUCHAREST),
        _ => disarm(plan, nation),
    }
}

/// A nation leaves the war with all its forces.
pub fn disarm(plan: &mut Plan, nation: Nation) {
    plan.emit(Event::Surrendered { nation, date: plan.date });
    remove(plan, nation, |_, _| true);
    drop_points(plan, |stock| stock.nation == nation);
    plan.emit(Event::Aligned { nation, side: None });
    ruin_forts(plan, nation);
}

/// 16.15
fn ruin_forts(plan: &mut Plan, nation: Nation) {
    let is_its_own = |hex: Hex| plan.map.site(hex).country == nation.home() && plan.fort(hex) == Some(Fort::Maginot);
    let forts = plan.map.forts.iter().map(|fort| fort.hex).filter(|&hex| is_its_own(hex)).collect_vec();
    forts.into_iter().for_each(|hex| plan.emit(Event::Ruined(hex)));
}

/// 42.48, 46.18: the units at home go over to the Soviets, unless they share a hex with their old allies.
fn change_sides(plan: &mut Plan, nation: Nation, capital: Hex) {
    plan.emit(Event::Surrendered { nation, date: plan.date });
    remove(plan, nation, |now, unit| {
        unit.hex().is_none_or(|hex| {
            now.map.site(hex).country != nation.home() || now.stack(hex).any(|it| it.nation() != nation)
        })
    });
    plan.emit(Event::Aligned { nation, side: Some(Side::Soviet) });
    let army = plan
        .army(Side::Soviet)
        .filter(|(unit, _)| unit.nation() == nation)
        .map(|(unit, hex)| (unit.id, hex))
        .collect_vec();
    plan.mark(army.iter().map(|&(id, _)| id), Mark::Entrained, false);
    // The capital goes on supplying them, unless the Axis stands in it.
    let capital = Some(capital).filter(|&hex| plan.crowd(Side::Axis, hex) == 0);
    let hexes: HexSet = army.iter().map(|&(_, hex)| hex).chain(capital).collect();
    plan.emit(Event::Held { side: Some(Side::Soviet), hexes });
}

pub fn remove(plan: &mut Plan, nation: Nation, is_removed: impl Fn(&Situation, &Unit) -> bool) {
    let units = plan
        .units
        .iter()
        .filter(|unit| unit.nation() == nation && unit.at != Whereabouts::Gone && is_removed(plan, unit));
    units
        .map(|unit| unit.id)
        .collect_vec()
        .into_iter()
        .for_each(|id| plan.send(id, Whereabouts::Gone, Cause::Surrender));
}

pub fn drop_points(plan: &mut Plan, is_lost: impl Fn(&Stock) -> bool) {
    let piles = plan.stocks.iter().filter(|(stock, _)| is_lost(stock)).map(|(&stock, &points)| (stock, points));
    piles.collect_vec().into_iter().for_each(|(stock, points)| plan.spend(stock, points, Cause::Surrender));
    let due = plan.deliveries.iter().copied().filter(|delivery| is_lost(&delivery.stock)).collect_vec();
    due.into_iter().for_each(|delivery| plan.emit(Event::Delivered(delivery)));
    crate::air::cancel_unflown(plan);
}
