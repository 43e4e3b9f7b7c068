//! What becomes of a hex that changes hands, and of what stands in it.

use itertools::Itertools;

use crate::{
    Cause, Event, Fortress, Group, Hex, HexSet, Marker, Nation, Plan, Service, Situation,
    air::bases,
    economy::industry,
    land::{self, stacking},
};

/// How far air factors flee from a lost base.
const FLIGHT: u32 = 8;

/// A ground unit has entered a hex.
pub(crate) fn enter(plan: &mut Plan, nation: Nation, hex: Hex) {
    let camp = plan.camp(nation);
    if plan.holds(camp, hex) {
        return;
    }
    industry::lose(plan, hex);
    // 4.61
    if land::fortress(plan, hex).is_some_and(|fortress| fortress != Fortress::Permanent) {
        plan.emit(Event::Ruined { hex, is_ruined: true });
    }
    let country = if plan.map.country(Nation::Vichy).contains(hex) && plan.is_sovereign(Nation::Vichy) {
        Some(Nation::Vichy)
    } else {
        plan.map.site(hex).country
    };
    let owner = country.map(|country| plan.owner(country)).filter(|&owner| plan.camp(owner) == camp);
    plan.hand_over(HexSet::from_iter([hex]), owner.unwrap_or(plan.lead(nation)));
    plan.emit(Event::Contested(HexSet::from_iter([hex])));
    clear(plan, |at| at == hex);
}

/// After borders or alliances have changed, moves whatever stands in a hex that its camp does not hold.
pub(crate) fn evict(plan: &mut Plan) {
    let strays = plan.fielded().filter(|&(unit, hex)| !plan.holds(plan.camp(unit.nation()), hex));
    for (unit, hex) in strays.map(|(&unit, hex)| (unit, hex)).collect_vec() {
        let is_fit = |&it: &Hex| {
            land::may_enter(plan, unit.nation(), it).is_ok()
                && !plan.lines(plan.camp(unit.nation())).enemies.contains(it)
                && stacking::check_room(plan, &[unit], it).is_ok()
        };
        let near = plan.lines(plan.camp(unit.nation())).held.iter().filter(|it| it.distance(hex) <= FLIGHT);
        match near.sorted_by_key(|it| it.distance(hex)).find(is_fit) {
            Some(refuge) => plan.send(unit.id, refuge, Cause::Displacement),
            None => plan.eliminate(&[unit.id], Cause::Displacement),
        }
    }
    clear(plan, |_| true);
}

/// Removes the markers, and displaces the air and naval factors, that are in hexes which their camp has lost.
fn clear(plan: &mut Plan, is_concerned: impl Fn(Hex) -> bool) {
    let is_lost = |now: &Situation, nation, hex| is_concerned(hex) && !now.holds(now.camp(nation), hex);
    for marker in [Marker::Airbase, Marker::Bridgehead] {
        let lost = plan
            .markers(marker)
            .iter()
            .filter(|&(&hex, &owner)| is_lost(plan, owner, hex))
            .map(|it| *it.0)
            .collect_vec();
        lost.into_iter().for_each(|hex| plan.emit(Event::Marker { marker, hex, owner: None }));
    }
    let based = plan.forces.iter().filter_map(|it| Some((*it, it.at.hex().filter(|&hex| is_concerned(hex))?)));
    for (group, hex) in based.collect_vec() {
        // A base shrinks when its airbase goes with the power that owned it.
        let excess = bases::load(plan, group.service, hex).saturating_sub(bases::capacity(plan, group.service, hex));
        let factors = if is_lost(plan, group.nation, hex) { group.factors } else { excess.min(group.factors) };
        if factors > 0 {
            displace(plan, Group { factors, ..group }, hex);
        }
    }
}

/// Factors go to the nearest bases with room: aircraft within their range, and ships on the same sea.
fn displace(plan: &mut Plan, mut group: Group, from: Hex) {
    let is_in_reach = |hex: Hex| match group.service {
        Service::Air => hex.distance(from) <= FLIGHT,
        _ => plan.map.site(hex).seas.iter().any(|sea| plan.map.site(from).seas.contains(sea)),
    };
    let refuges = bases::of(plan, group.nation, group.service).filter(|&hex| hex != from && is_in_reach(hex));
    for hex in refuges.sorted_by_key(|hex| hex.distance(from)).collect_vec() {
        let factors = group.factors.min(bases::room(plan, group.service, hex));
        plan.shift(Group { factors, ..group }, hex, group.state, Cause::Displacement);
        group.factors -= factors;
    }
    plan.destroy(group, Cause::Displacement);
}
