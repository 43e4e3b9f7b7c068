//! Turning an entry on a track into units that are due, and points in hand.

use super::{Event, Item, Kind, Route, allies::US_ENTRY, record};
use crate::{
    Asset, Cause, Counter, Form, Front, Nation, Plan, Side, Situation, Stock, UnitId, Whereabouts, air::commitment,
    campaign::politics, position::MOST_POINTS,
};

/// What the counters cannot cover is lost (21.2).
pub fn take(plan: &mut Plan, nation: Nation, item: Item, route: Option<Route>) {
    if let Kind::Points(asset) = item.kind {
        return gain(plan, nation, asset, item.count.into());
    }
    let Some(counter) = plan.charts.tracks.counter(nation, item.kind) else { return };
    for _ in 0..item.count {
        let raised = raise(plan, counter, route.or(item.suez.then_some(Route::Suez)));
        if let (Some(unit), Kind::Battlegroup(_)) = (raised, item.kind) {
            plan.emit(crate::Event::Reduced { unit, cause: Cause::Reorganization });
        }
    }
}

pub fn raise(plan: &mut Plan, counter: Counter, route: Option<Route>) -> Option<UnitId> {
    let unit = plan.raise(counter, Whereabouts::Due { turn: plan.turn, entry: None }, Cause::Reorganization)?;
    if route.is_some() {
        record(plan, Event::Routed { unit, route });
    }
    Some(unit)
}

/// Makes a unit that is in the game already come in again.
pub fn reroute(plan: &mut Plan, unit: UnitId, route: Route) {
    plan.send(unit, Whereabouts::Due { turn: plan.turn, entry: None }, Cause::Reorganization);
    record(plan, Event::Routed { unit, route: Some(route) });
}

pub fn gain(plan: &mut Plan, nation: Nation, asset: Asset, points: u16) {
    let is_western = matches!(nation, Nation::Commonwealth | Nation::Us);
    let side = plan.side_of(nation).unwrap_or(if is_western { Side::Allies } else { Side::Axis });
    let front = asset.belongs_to_a_front().then(|| usual_front(plan, nation));
    let stock = Stock { nation: if asset.is_common() { side.leader() } else { nation }, asset, front };
    let points = if asset == Asset::Air { points.min(spare_air(plan, nation)) } else { points };
    // 43.5
    if let (Nation::Us, Some(weeks @ 1..)) = (nation, US_ENTRY.weeks_since(plan.date)) {
        return plan.schedule(stock, points, weeks);
    }
    plan.gain(stock, points, Cause::Reinforcement);
    // 23.21: only the Commonwealth's aircraft have no choice of front.
    if is_western && front.is_some() && points > 0 && (nation, asset) != (Nation::Commonwealth, Asset::Air) {
        let before = plan.campaign.tracks.unassigned.get(&stock).copied().unwrap_or(0);
        record(plan, Event::Unassigned { stock, points: (before + points).min(MOST_POINTS) });
    }
}

/// 23.21, 42.23, 43.17, 43.48, E2.13
fn usual_front(now: &Situation, nation: Nation) -> Front {
    match nation {
        _ if now.form() == Form::East => Front::East,
        Nation::Polish => Front::East,
        Nation::Italian => Front::South,
        Nation::Commonwealth | Nation::Us if politics::is_britain_conquered(now) => Front::South,
        _ => Front::West,
    }
}

/// 21.2, E6.0
fn spare_air(now: &Situation, nation: Nation) -> u16 {
    let limit = match (now.form(), nation) {
        (Form::East, Nation::German) => commitment::luftwaffe_limit(now.date),
        _ => now.charts.tracks.air_limits.get(&nation).copied().unwrap_or(u16::MAX),
    };
    limit.saturating_sub(Front::ALL.into_iter().map(|front| now.stock(Stock::on(front, nation, Asset::Air))).sum())
}
