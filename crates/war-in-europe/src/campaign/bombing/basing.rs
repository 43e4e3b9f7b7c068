//! The Allied deployment for the next cycle (24.1 H, 24.21, 24.4).

use std::{cell::LazyCell, collections::BTreeMap};

use engine::ensure;
use itertools::Itertools;

use super::{
    Base, Basing, MOST_BASES, Status, Wing,
    bases::{self, reserve},
    total,
};
use crate::{
    Asset, Cause, Front, Hex, HexSet, Nation, Plan, Ruling, Side, Situation, Stock, air::commitment, campaign::tracks,
};

/// 24.42: how many tactical points may become escorts in this cycle.
pub fn allowance(now: &Situation) -> u16 {
    now.charts.bombing.transfers.on(tracks::reinforcement_date(now))
}

fn piles(now: &Situation, front: Front) -> Vec<Stock> {
    let nations = [Nation::Commonwealth, Nation::Us].into_iter().filter(|&it| now.side_of(it) == Some(Side::Allies));
    nations.map(|nation| Stock::on(front, nation, Asset::Air)).collect()
}

/// The tactical points on a front that could serve as escorts.
pub fn draftable(now: &Situation, front: Front) -> u16 {
    total(piles(now, front).into_iter().map(|pile| now.stock(pile)))
}

/// How many bases can be built in this cycle.
pub fn in_hand(now: &Situation) -> usize {
    usize::from(now.stock(reserve(Asset::AirBase))).min(MOST_BASES.saturating_sub(now.campaign.bombing.bases.len()))
}

/// The bases that hold points once the orders are carried out.
pub fn hosts(now: &Situation, orders: &Basing) -> Vec<Hex> {
    bases::open(now).map(|base| base.hex).filter(|hex| !orders.closed.contains(hex)).collect()
}

/// The bombers and the escorts that there are once the orders are carried out.
pub fn force(now: &Situation, orders: &Basing) -> [u16; 2] {
    let [bombers, escorts] = bases::force(now);
    [bombers, escorts.saturating_add(sum(&orders.drafted)).saturating_sub(sum(&orders.released))]
}

fn sum(points: &BTreeMap<Front, u16>) -> u16 {
    total(points.values().copied())
}

/// Whether a base may be built on one of the `sites`, beside those on the map and these others.
pub fn may_build(now: &Situation, sites: &HexSet, others: &[Hex], hex: Hex) -> Ruling {
    ensure!(others.len() < in_hand(now), "24.2", "You have no base left to build");
    ensure!(sites.contains(hex), "24.2", "A base needs a clear hex of yours in major supply");
    let mut standing = now.campaign.bombing.bases.iter().map(|base| base.hex).chain(others.iter().copied());
    let is_first = standing.all(|other| now.map.site(other).country != now.map.site(hex).country);
    ensure!(is_first, "24.25", "A country has room for one base");
    Ok(())
}

pub fn check(now: &Situation, orders: &Basing) -> Ruling {
    let Basing { wings, built, closed, drafted, released } = orders;
    let sites = LazyCell::new(|| bases::sites(now));
    built.iter().enumerate().try_for_each(|(place, &hex)| may_build(now, &sites, &built[..place], hex))?;
    let are_open = closed.iter().all(|&hex| bases::open(now).any(|base| base.hex == hex));
    ensure!(are_open && closed.iter().all_unique(), "24.21", "Only an open base can be closed");
    let most = allowance(now);
    ensure!(sum(drafted) <= most, "24.42", "In this cycle the tactical points that become escorts are at most {most}");
    for (&front, &points) in drafted {
        ensure!(points <= draftable(now, front), "24.42", "You have too few air points on the {front} front");
        let there = wings.iter().filter(|wing| now.map.site(wing.base).front == front).map(|wing| wing.escorts);
        ensure!(points <= total(there), "24.42", "Points from the {front} front must go to a base on that front");
    }
    ensure!(sum(released) <= bases::force(now)[1], "24.41", "You have too few escorts");
    let fronts = LazyCell::new(|| commitment::open_fronts(now, Side::Allies));
    for (front, &points) in released {
        ensure!(points == 0 || fronts.contains(front), "13.81", "Nothing of yours can fly on the {front} front");
    }
    bases::check_wings(wings, &hosts(now, orders), force(now, orders))
}

/// Makes the wings add up again after another of the orders has changed, moving as few points as it can.
pub fn settle(now: &Situation, orders: &mut Basing) {
    let wing = |base| orders.wings.iter().copied().find(|wing| wing.base == base).unwrap_or(Wing::empty(base));
    let mut wings = hosts(now, orders).into_iter().map(wing).collect_vec();
    let owed = |wing: &Wing| orders.drafted.get(&now.map.site(wing.base).front).copied().unwrap_or(0);
    wings.iter_mut().for_each(|wing| wing.escorts = wing.escorts.max(owed(wing)));
    let [mut bombers, mut escorts] = force(now, orders);
    // Those that must keep new escorts are served first, and the last takes all that is left.
    wings.sort_by_key(|wing| (owed(wing) == 0, wing.escorts));
    let last = wings.len().saturating_sub(1);
    for (place, wing) in wings.iter_mut().enumerate() {
        let kept = |had: u16, left: u16| if place == last { left } else { had.min(left) };
        (wing.bombers, wing.escorts) = (kept(wing.bombers, bombers), kept(wing.escorts, escorts));
        (bombers, escorts) = (bombers - wing.bombers, escorts - wing.escorts);
    }
    orders.wings = wings;
}

pub(super) fn carry_out(plan: &mut Plan, orders: &Basing) {
    let (force, based) = (force(plan, orders), bases::strength(&orders.wings));
    for ((asset, all), based) in [Asset::Bomber, Asset::Escort].into_iter().zip(force).zip(based) {
        let (before, after) = (plan.stock(reserve(asset)), all.saturating_sub(based));
        plan.spend(reserve(asset), before.saturating_sub(after), Cause::Choice);
        plan.gain(reserve(asset), after.saturating_sub(before), Cause::Choice);
    }
    for base in plan.campaign.bombing.bases.clone() {
        let wing = orders.wings.iter().find(|wing| wing.base == base.hex);
        let (bombers, escorts) = wing.map_or((0, 0), |wing| (wing.bombers, wing.escorts));
        let status = if orders.closed.contains(&base.hex) { Status::Closing } else { base.status };
        bases::put(plan, Base { hex: base.hex, bombers, escorts, status });
    }
    for &hex in &orders.built {
        plan.spend(reserve(Asset::AirBase), 1, Cause::Choice);
        bases::put(plan, Base { hex, bombers: 0, escorts: 0, status: Status::Building });
    }
    for (&front, &points) in &orders.drafted {
        let mut owed = points;
        for pile in piles(plan, front).into_iter().sorted_by_key(|&pile| plan.stock(pile)).rev() {
            let taken = owed.min(plan.stock(pile));
            plan.spend(pile, taken, Cause::Choice);
            owed -= taken;
        }
    }
    for (&front, &points) in &orders.released {
        let pile = piles(plan, front).pop().unwrap_or(Stock::on(front, Nation::Commonwealth, Asset::Air));
        plan.gain(pile, points, Cause::Choice);
    }
}

pub(super) fn has_business(now: &Situation) -> bool {
    in_hand(now) > 0 || !now.campaign.bombing.bases.is_empty() || bases::waiting(now)[1] > 0
}
