//! The strategic air bases, and the bombers and escorts that they hold (24.2, 24.3).

use engine::ensure;
use itertools::Itertools;

use super::{Base, Event, Status, Wing, total};
use crate::{
    Asset, Cause, Hex, HexSet, Plan, Ruling, Side, Situation, Stock, Terrain,
    position::MOST_POINTS,
    supply::{self, Quality},
};

/// 24.3, in cycles.
const RECOVERY: i16 = 10;

pub fn reserve(asset: Asset) -> Stock {
    Stock::of(Side::Allies, asset)
}

/// 23.11: the bombers and the escorts that are at no base.
pub fn waiting(now: &Situation) -> [u16; 2] {
    [Asset::Bomber, Asset::Escort].map(|asset| now.stock(reserve(asset)))
}

/// All the bombers and all the escorts.
pub fn force(now: &Situation) -> [u16; 2] {
    let (bases, [bombers, escorts]) = (&now.campaign.bombing.bases, waiting(now));
    [bombers + total(bases.iter().map(|base| base.bombers)), escorts + total(bases.iter().map(|base| base.escorts))]
}

/// The bombers and the escorts of these wings.
pub fn strength(wings: &[Wing]) -> [u16; 2] {
    [total(wings.iter().map(|wing| wing.bombers)), total(wings.iter().map(|wing| wing.escorts))]
}

/// Those that are face up, and so can hold points.
pub fn open<'a>(now: &'a Situation) -> impl Iterator<Item = Base> + 'a {
    now.campaign.bombing.bases.iter().copied().filter(|base| base.status == Status::Open)
}

/// 24.27
pub fn is_supplied(now: &Situation, hex: Hex) -> bool {
    now.holds(Side::Allies, hex) && supply::suppliers(now, Side::Allies).any(|it| supply::reaches(now, it, hex))
}

/// Those that can send strikes.
pub fn working<'a>(now: &'a Situation) -> impl Iterator<Item = Base> + 'a {
    open(now).filter(|base| is_supplied(now, base.hex))
}

/// 24.2: where a base could stand, whatever others there are.
pub fn sites(now: &Situation) -> HexSet {
    let supplied = supply::supplied_hexes(now, Side::Allies, Quality::Major);
    supplied.iter().filter(|&hex| now.map.site(hex).terrain == Terrain::Clear).collect()
}

/// Whether these wings share out just so many bombers and escorts among these bases.
pub(super) fn check_wings(wings: &[Wing], hosts: &[Hex], points: [u16; 2]) -> Ruling {
    let are_hosted = wings.iter().all(|wing| hosts.contains(&wing.base));
    ensure!(are_hosted && wings.iter().map(|wing| wing.base).all_unique(), "24.21", "Only an open base holds points");
    let [bombers, escorts] = points;
    ensure!(
        hosts.is_empty() || strength(wings) == points,
        "23.11",
        "Every point needs a base: bombers {bombers}, escorts {escorts}"
    );
    Ok(())
}

/// Moves points from the reserve to their bases.
pub(super) fn receive(plan: &mut Plan, arrivals: &[Wing]) {
    for wing in arrivals {
        let Some(base) = plan.campaign.bombing.base(wing.base) else { continue };
        plan.spend(reserve(Asset::Bomber), wing.bombers, Cause::Choice);
        plan.spend(reserve(Asset::Escort), wing.escorts, Cause::Choice);
        put(plan, Base { bombers: base.bombers + wing.bombers, escorts: base.escorts + wing.escorts, ..base });
    }
}

pub(super) fn put(plan: &mut Plan, base: Base) {
    let base = Base { bombers: base.bombers.min(MOST_POINTS), escorts: base.escorts.min(MOST_POINTS), ..base };
    if plan.campaign.bombing.base(base.hex) != Some(base) {
        plan.emit(Event::Based(base).into());
    }
}

/// 24.21: what was turned face down in the last cycle opens, or leaves the map.
pub(super) fn turn_over(plan: &mut Plan) {
    for base in plan.campaign.bombing.bases.clone() {
        match base.status {
            Status::Building => put(plan, Base { status: Status::Open, ..base }),
            Status::Open => {}
            Status::Closing => {
                plan.emit(Event::BaseRemoved(base.hex).into());
                // It is in hand again only after this cycle.
                plan.schedule(reserve(Asset::AirBase), 1, 1);
            }
        }
    }
}

/// 3.22, 24.27
pub(super) fn lose_overrun(plan: &mut Plan) {
    let is_lost = |base: &Base| plan.holder(base.hex).is_some_and(|holder| plan.are_hostile(Side::Allies, holder));
    for base in plan.campaign.bombing.bases.iter().copied().filter(is_lost).collect_vec() {
        plan.emit(Event::BaseRemoved(base.hex).into());
        await_recovery(plan, base.bombers);
    }
}

pub(super) fn lose(plan: &mut Plan, hex: Hex, bombers: u16, escorts: u16) {
    if let Some(base) = plan.campaign.bombing.base(hex) {
        let (left, escorts) = (base.bombers.saturating_sub(bombers), base.escorts.saturating_sub(escorts));
        put(plan, Base { bombers: left, escorts, ..base });
        await_recovery(plan, bombers);
    }
}

/// 24.3: each takes the first cycle that is free, after the delay.
fn await_recovery(plan: &mut Plan, bombers: u16) {
    let (mut dates, soonest) = (plan.campaign.bombing.recovering.clone(), plan.date.cycles_on(RECOVERY));
    for _ in 0..bombers {
        dates.push(dates.last().map_or(soonest, |last| last.cycles_on(1).max(soonest)));
    }
    dates.truncate(MOST_POINTS.into());
    if bombers > 0 {
        plan.emit(Event::Recovering(dates).into());
    }
}

pub(super) fn recover(plan: &mut Plan) {
    if let Some((_, later)) = plan.campaign.bombing.recovering.split_first().filter(|(due, _)| **due <= plan.date) {
        plan.emit(Event::Recovering(later.to_vec()).into());
        plan.gain(reserve(Asset::Bomber), 1, Cause::Reinforcement);
    }
}
