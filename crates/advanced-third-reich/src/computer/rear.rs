//! The computer's construction and redeployment.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    Arm, Camp, Detachment, Hex,
    Nation::{self, *},
    OffMap, Order, Place, Route, Season, Service, Situation, Unit,
    air::bases,
    computer::{
        Staff, aims, drops,
        survey::{PULL, Survey},
        wings,
    },
    economy::{accounts, construction, grants},
    land::stacking,
    redeployment,
};

/// A unit whose post is worth less than this can be sent elsewhere.
const IDLE: i32 = 18;
/// A power with fewer BRPs than this is helped by its allies.
const POOR: i32 = 80;

/// What a power keeps back for the rest of the year.
fn reserve(survey: &Survey, power: Nation) -> i32 {
    let now = survey.now;
    let turns = Season::Winter as i32 - now.turn.season as i32;
    let is_in_peril = now.map.capital(power).is_some_and(|hex| survey.contact.to(hex).is_some_and(|it| it <= 3))
        && !survey.is_offensive;
    let war = if power == Germany && aims::victims(now, survey.camp).contains(Russia) && now.turn.year >= 1941 {
        35
    } else {
        0
    };
    match () {
        _ if is_in_peril || turns == 0 => 0,
        _ if !survey.is_strong() => now.power(power).total / 3,
        _ => turns * if survey.is_offensive && power != Italy { 22 } else { 6 } + war,
    }
}

/// How much a unit is wanted in a hex, wherever it comes from.
fn merit(survey: &Survey, now: &Situation, unit: &Unit, hex: Hex) -> i32 {
    let need = survey.need(hex, now.stack(hex).filter(|it| it.id != unit.id).count());
    let is_spearhead = unit.arm() == Arm::Armour && survey.is_offensive;
    let pull = if unit.counter.movement == 0 {
        0
    } else {
        PULL * survey.distance(hex).min(if is_spearhead { 30 } else { 6 }) + survey.distance(hex)
    };
    let harbour = survey
        .harbour
        .filter(|_| survey.is_stranded(hex))
        .map_or(0, |port| (12 - 2 * port.distance(hex) as i32).max(0));
    let springboard = 60 * i32::from(drops::is_kept(survey, unit) && drops::is_springboard(survey, hex));
    need / if is_spearhead { 4 } else { 1 } - pull + harbour + springboard + survey.whim(hex)
}

/// The hexes that are worth a closer look, so that a large country is not searched for each unit.
fn likely(survey: &Survey, hexes: impl Iterator<Item = Hex>) -> Vec<Hex> {
    let hexes = hexes.collect_vec();
    let needy = hexes
        .iter()
        .copied()
        .k_largest_by_key(30, |&hex| survey.need(hex, 0) - 4 * survey.lines.occupied.contains(hex) as i32);
    let port = survey.harbour;
    let near =
        hexes.iter().copied().k_smallest_by_key(30, |&hex| (survey.distance(hex), port.map(|it| it.distance(hex))));
    needy.chain(near).sorted().dedup().collect()
}

fn best_of(survey: &Survey, now: &Situation, unit: &Unit, hexes: &[Hex]) -> Vec<(i32, Hex)> {
    let fit = hexes.iter().copied().filter(|&hex| stacking::check_room(now, &[*unit], hex).is_ok());
    fit.map(|hex| (merit(survey, now, unit, hex), hex)).k_largest(6).collect()
}

pub(super) fn build<'a>(survey: &Survey<'a>, staff: &mut Staff<'a>) {
    let now = survey.now;
    let can_afford = |staff: &Staff, nation, cost| {
        let lead = now.lead(nation);
        let is_needed_in_russia = survey.camp == Camp::West && now.is_at_war(Russia) && now.power(Russia).brps < POOR;
        let aid = i32::from(grants::BRPS_A_REDEPLOYMENT) * i32::from(is_needed_in_russia && lead == UnitedStates);
        let has_spare = || accounts::allowance(&staff.plan, lead) >= cost + aid;
        !lead.is_major() || staff.plan.power(lead).brps - cost >= reserve(survey, lead) + aid && has_spare()
    };
    let rank = |unit: &Unit| match unit.arm() {
        Arm::Armour if survey.is_offensive => 0,
        Arm::Infantry if unit.strength() >= 2 || !survey.is_offensive => 1,
        Arm::Armour => 2,
        _ => 4,
    };
    let unbuilt = now.units.iter().filter(|it| {
        it.at == Place::Unbuilt
            && survey.nations.contains(it.nation())
            && (it.arm() != Arm::Airborne || drops::is_kept(survey, it))
    });
    let (first, last): (Vec<_>, Vec<_>) =
        unbuilt.sorted_by_key(|it| (rank(it), Reverse(it.strength()))).partition(|it| rank(it) < 3);
    let raise = |staff: &mut Staff, units: Vec<&Unit>| {
        let mut sites = std::collections::BTreeMap::new();
        for unit in units.into_iter().filter(|unit| construction::price(now, unit).is_ok()) {
            let nation = unit.nation();
            let home = || {
                now.map
                    .country(construction::home(nation))
                    .iter()
                    .filter(|&hex| construction::may_build_in(now, nation, hex.into()).is_ok())
            };
            let sites = sites.entry(nation).or_insert_with(|| likely(survey, home()));
            if can_afford(staff, nation, now.charts.price(unit.counter)) {
                let places = best_of(survey, &staff.plan, unit, sites)
                    .into_iter()
                    .map(|it| Place::Hex(it.1))
                    .chain([OffMap::Us.into()]);
                places.into_iter().any(|to| staff.give(Order::Post { unit: unit.id, to }));
            }
        }
    };
    let commission = |staff: &mut Staff, service: Service, spare: i32| {
        let focus = survey.focus();
        for group in
            survey.nations.majors().flat_map(|it| construction::unbuilt(now, it)).filter(|it| it.service == service)
        {
            let bases = bases::of(now, group.nation, service)
                .sorted_by_key(|&hex| focus.map(|it| wings::remoteness(survey, it, hex)));
            let mut left = group.factors;
            for to in bases.map(Place::Hex).chain([OffMap::Us.into(); 4]) {
                let force = Detachment { factors: left.min(service.counter()), ..group.detachment() };
                let is_affordable = construction::price_of_factors(&staff.plan, service, force)
                    .is_ok_and(|cost| can_afford(staff, group.nation, cost + spare));
                left -= if is_affordable && staff.give(Order::Base { service, force, to }) { force.factors } else { 0 };
            }
        }
    };
    // An attacker needs the air more than all but a few of its ground units.
    let (early, late) = first.split_at(if survey.is_offensive { first.len().min(4) } else { first.len() });
    raise(staff, early.to_vec());
    commission(staff, Service::Air, 0);
    raise(staff, late.to_vec());
    raise(staff, last);
    commission(staff, Service::Fleet, 40);
}

pub(super) fn redeploy<'a>(survey: &Survey<'a>, staff: &mut Staff<'a>) {
    give_aid(survey, staff);
    save_industry(survey, staff);
    garrison_india(survey, staff);
    let now = survey.now;
    let is_idle = |unit: &&Unit| match unit.at {
        Place::Hex(at) => {
            let place = now.stack(at).filter(|it| (it.strength(), it.id) < (unit.strength(), unit.id)).count();
            let is_spearhead = unit.arm() == Arm::Armour && survey.is_offensive && survey.need(at, place) < 70;
            is_spearhead || survey.need(at, place) < if survey.has_two_fronts() { 3 * IDLE } else { IDLE }
        }
        Place::Box(OffMap::SiberiaEast) => {
            now.map.capital(Russia).is_some_and(|hex| survey.contact.to(hex).is_some_and(|it| it <= 3))
        }
        Place::Box(off_map) => off_map != OffMap::India,
        _ => false,
    };
    let urgency =
        |unit: &&Unit| Reverse(unit.strength() as i32 * unit.hex().map_or(40, |at| survey.distance(at).min(20)));
    let idle = now
        .units
        .iter()
        .filter(|it| survey.nations.contains(it.nation()))
        .filter(is_idle)
        .sorted_by_key(urgency)
        .collect_vec();
    // Aircraft and fleets get their share of the capacity, after the first few ground units.
    for (place, unit) in idle.into_iter().enumerate().filter(|it| survey.is_strong() || it.0 < 2) {
        if place == 5 {
            rebase(survey, staff);
        }
        let Ok(reach) = redeployment::reach_of(&staff.plan, unit.id) else { continue };
        let hexes = likely(survey, reach.hexes().iter());
        let least = unit.hex().map_or(i32::MIN, |at| merit(survey, &staff.plan, unit, at) + 12);
        let posts =
            best_of(survey, &staff.plan, unit, &hexes).into_iter().filter(|it| it.0 > least).map(|it| Place::Hex(it.1));
        let railway = (unit.at == OffMap::SiberiaEast.into()).then_some(OffMap::SiberiaWest.into());
        posts.chain(railway).any(|to| staff.give(Order::Post { unit: unit.id, to }));
    }
    rebase(survey, staff);
}

fn rebase<'a>(survey: &Survey<'a>, staff: &mut Staff<'a>) {
    let (now, Some(focus)) = (survey.now, survey.focus().or(survey.harbour)) else { return };
    for service in [Service::Air, Service::Fleet] {
        let goal = if service == Service::Air { focus } else { survey.harbour.unwrap_or(focus) };
        let is_far = |at: Place| match at {
            Place::Hex(base) => {
                service == Service::Air && base.distance(goal) > 10 && wings::is_spare(survey, goal, base)
            }
            _ => at == OffMap::Us.into(),
        };
        let groups = staff.plan.groups(survey.nations, service).copied().filter(|it| is_far(it.at)).collect_vec();
        for group in
            groups.into_iter().flat_map(|it| std::iter::repeat_n(it, it.factors.div_ceil(service.counter()).into()))
        {
            let force = Detachment { factors: group.factors.min(service.counter()), ..group.detachment() };
            let Ok(reach) = redeployment::reach_of_factors(&staff.plan, service, force) else { continue };
            let is_nearer = |hex: &Hex| group.at.hex().is_none_or(|base| hex.distance(goal) + 4 < base.distance(goal));
            let bases = bases::of(now, group.nation, service)
                .filter(is_nearer)
                .sorted_by_key(|&hex| wings::remoteness(survey, goal, hex));
            let to = bases
                .map(Place::Hex)
                .find(|&to| redeployment::check_factors(&staff.plan, &reach, service, force, to).is_ok());
            to.into_iter().for_each(|to| _ = staff.give(Order::Base { service, force, to }));
        }
    }
}

fn save_industry<'a>(survey: &Survey<'a>, staff: &mut Staff<'a>) {
    let now = survey.now;
    let is_doomed = |hex: &Hex| {
        survey.camp == Camp::Russia
            && !survey.is_offensive
            && survey.lines.held.contains(*hex)
            && survey.contact.to(*hex).is_some_and(|it| it <= 3)
    };
    for from in now.industry.iter().filter(is_doomed).take(2) {
        let cities = now.map.cities().map(|it| it.id).filter(|&hex| now.map.country(Russia).contains(hex));
        cities
            .sorted_by_key(|&hex| Reverse(survey.contact.to(hex)))
            .any(|to| staff.give(Order::Industry { from, to: Some(to) }));
    }
}

fn garrison_india<'a>(survey: &Survey<'a>, staff: &mut Staff<'a>) {
    let now = survey.now;
    let is_held = now.units.iter().any(|it| it.at == OffMap::India.into());
    let spare = now.units.iter().filter(|it| {
        it.nation() == Britain
            && it.at.is_in_play()
            && it.arm() == Arm::Infantry
            && it.strength() >= accounts::INDIAN_GARRISON
    });
    let spare = spare
        .filter(|it| it.hex().is_none_or(|at| survey.need(at, 0) < 2 * IDLE))
        .sorted_by_key(|it| it.hex().is_some());
    if survey.nations.contains(Britain) && !is_held && now.turn.plus(2) >= accounts::JAPAN_STRIKES {
        let mut ways = spare.cartesian_product([OffMap::India, OffMap::SouthAfrica]);
        ways.any(|(unit, to)| staff.give(Order::Post { unit: unit.id, to: to.into() }));
    }
}

/// A power that is rich gives to an ally at war that is poor.
fn give_aid<'a>(survey: &Survey<'a>, staff: &mut Staff<'a>) {
    for (from, to) in survey.nations.majors().filter(|&it| it != Germany).cartesian_product([Russia, Britain, Germany])
    {
        let (plan, route) = (&staff.plan, if to == Russia { Route::Murmansk } else { Route::Direct });
        if plan.power(to).brps < POOR && plan.power(from).brps >= plan.power(to).brps.max(0) + POOR / 2 {
            staff.give(Order::Grant { from, to, brps: grants::BRPS_A_REDEPLOYMENT, route });
        }
    }
}
