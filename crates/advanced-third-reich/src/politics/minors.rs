//! The armies of minor countries.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    Camp, Cause, Event, Fact, Group, Hex,
    Nation::{self, *},
    Place, Plan, Roll, Season, Service, Situation, State, Status, Trial, Turn, Unit,
    air::bases,
    land::{occupation, stacking},
    map::Distances,
};

pub const IRAQ_STIRS: Turn = Turn { year: 1941, season: Season::Spring };
pub const IRAQ_REVOLTS_ON: u8 = 5;

/// Those that have been invaded in this phase (9.22).
pub(crate) fn muster_invaded(plan: &mut Plan) {
    let is_new = |&minor: &Nation| {
        plan.since(Fact::Invaded(minor)) == Some(plan.turn)
            && matches!(plan.status(minor), Status::Invaded(by) if by.side() == plan.side)
    };
    plan.minors.keys().copied().filter(is_new).collect_vec().into_iter().for_each(|minor| muster(plan, minor));
}

/// Puts a country's forces in a sound set-up, which its player may then change.
pub(crate) fn muster(plan: &mut Plan, minor: Nation) {
    enlist(plan, minor);
    let units = plan.units.iter().copied().filter(|unit| unit.nation() == minor && unit.at == Place::Unbuilt);
    for unit in units.sorted_by_key(|unit| Reverse(unit.strength())).collect_vec() {
        best_post(plan, &unit).into_iter().for_each(|hex| plan.send(unit.id, hex, Cause::Muster));
    }
    let (capital, cities) = (plan.map.capital(minor), plan.map.cities().map(|site| site.id));
    let cities = cities.filter(|&hex| plan.holder(hex) == Some(minor));
    let cities = cities.sorted_by_key(|&hex| capital.map(|capital| capital.distance(hex))).collect_vec();
    for (service, hex) in [Service::Air, Service::Fleet].into_iter().cartesian_product(cities) {
        let group = Group { at: Place::Unbuilt, nation: minor, service, state: State::Ready, factors: 0 };
        let factors = plan.factors(&group).min(bases::room(plan, service, hex));
        plan.shift(Group { factors, ..group }, hex, State::Ready, Cause::Muster);
    }
    if plan.fielded().any(|(unit, _)| unit.nation() == minor) {
        plan.emit(Event::Mustering(plan.mustering | minor));
    }
}

/// A country that has no counters yet takes them from the chart.
fn enlist(plan: &mut Plan, minor: Nation) {
    let is_new =
        plan.units.iter().all(|unit| unit.nation() != minor) && plan.forces.iter().all(|it| it.nation != minor);
    let Some(chart) = plan.charts.minors.get(&minor).filter(|_| is_new) else { return };
    for (&counter, &count) in &chart.units {
        (0..count).for_each(|_| plan.emit(Event::Raised(counter)));
    }
    for (service, factors) in
        [(Service::Air, chart.air), (Service::Fleet, chart.fleet)].into_iter().filter(|it| it.1 > 0)
    {
        plan.emit(Event::Formed(Group {
            at: Place::Unbuilt,
            nation: minor,
            service,
            state: State::Ready,
            factors: factors.into(),
        }));
    }
}

/// The capital comes first, then the hexes between it and the enemy.
fn best_post(now: &Situation, unit: &Unit) -> Option<Hex> {
    let (minor, capital) = (unit.nation(), now.map.capital(unit.nation()));
    let enemies = &now.lines(now.camp(minor)).enemies;
    let from_enemy = Distances::new(enemies.iter(), u8::MAX, |hex| now.map.by_land(hex));
    let is_disputed = |hex| now.status(minor) == Status::Invaded(Russia) && now.map.site(hex).country != Some(minor);
    let merit = |&hex: &Hex| {
        let (crowd, from_capital) = (now.stack(hex).count() as u32, capital.map_or(0, |it| it.distance(hex)));
        let danger = u32::from(from_enemy.to(hex).unwrap_or(0));
        (Some(hex) != capital || crowd > 0, !is_disputed(hex), 3 * from_capital + 2 * danger + 4 * crowd)
    };
    now.control.get(&minor)?.iter().filter(|&hex| stacking::check_room(now, &[*unit], hex).is_ok()).min_by_key(merit)
}

/// Takes all of a nation's counters out of the game.
pub(crate) fn disarm(plan: &mut Plan, nation: Nation) {
    stand_down(plan, nation, Place::Gone);
}

fn stand_down(plan: &mut Plan, nation: Nation, to: Place) {
    let is_left = |at| at != Place::Gone && at != to;
    let units = plan.units.iter().filter(|unit| unit.nation() == nation && is_left(unit.at));
    units.map(|unit| unit.id).collect_vec().into_iter().for_each(|id| plan.send(id, to, Cause::Surrender));
    let groups = plan.forces.iter().copied().filter(|it| it.nation == nation && is_left(it.at)).collect_vec();
    groups.into_iter().for_each(|group| plan.shift(group, to, State::Ready, Cause::Surrender));
    for marker in [crate::Marker::Airbase, crate::Marker::Bridgehead] {
        let hexes = plan.markers(marker).iter().filter(|it| *it.1 == nation).map(|it| *it.0).collect_vec();
        hexes.into_iter().for_each(|hex| plan.emit(Event::Marker { marker, hex, owner: None }));
    }
}

/// The country is neutral again, with all that it still owns.
pub(crate) fn make_peace(plan: &mut Plan, minor: Nation) {
    stand_down(plan, minor, Place::Unbuilt);
    plan.emit(Event::Aligned { minor, status: Status::Neutral });
    for country in plan.possessions(minor).collect_vec() {
        let mut lost = plan.map.country(country).clone();
        plan.control.get(&minor).into_iter().for_each(|held| lost.remove_all(held));
        plan.hand_over(lost, minor);
    }
    occupation::evict(plan);
}

/// Whether Iraq may rise in the coming diplomatic phase, for want of a garrison.
pub fn is_iraq_restless(now: &Situation) -> bool {
    now.turn >= IRAQ_STIRS
        && !now.scenario.spares_neutrals
        && !now.knows(Fact::IraqiRevolt)
        && now.owner(Iraq) == Britain
        && now.is_at_war(Britain)
        && now.map.capital(Iraq).is_some_and(|capital| now.holds(Camp::West, capital))
        && now.factors_in(now.members(Camp::West), now.map.country(Iraq)).0 == 0
}

pub(crate) fn stir_iraq(plan: &mut Plan) {
    if is_iraq_restless(plan) {
        plan.roll(1, Roll::IraqiRevolt);
    }
}

pub(crate) fn revolt_rolled(plan: &mut Plan, die: u8) {
    plan.tried(Trial::IraqiRevolt, Germany, &[die], die >= IRAQ_REVOLTS_ON);
    if die >= IRAQ_REVOLTS_ON {
        plan.note(Fact::IraqiRevolt);
        plan.emit(Event::Owned { country: Iraq, by: Iraq });
        plan.emit(Event::Aligned { minor: Iraq, status: Status::Associated(Germany) });
        let mut land = plan.map.country(Iraq).clone();
        land.keep_only(&plan.lines(Camp::West).held);
        plan.hand_over(land, Iraq);
        occupation::evict(plan);
        muster(plan, Iraq);
    }
}
