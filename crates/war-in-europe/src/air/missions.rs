//! Port suppression, ground support and interdiction (13.31, 13.4, 13.5).

use std::collections::BTreeSet;

use engine::ensure;
use itertools::Itertools;

use crate::{
    Event, Front, Hex, Plan, Roll, Routine, Ruling, Side, Situation, Tally, Terrain, Venture,
    air::{self, range},
    nations::limits::Bar,
    sea::hazard::MOST_POINTS,
    supply::Quality,
};

/// The enemy ports and beachheads that the phasing player's sea missions can attack.
pub fn ports_in_reach(now: &Situation) -> Vec<Hex> {
    let side = now.player;
    let is_target = |&hex: &Hex| {
        let is_enemys = now.holder(hex).is_some_and(|holder| now.are_hostile(side, holder));
        is_enemys && now.flying(side, now.map.site(hex).front).sea > 0 && now.scenario.area.contains(hex)
    };
    let ports = now.map.hexes_of(|place| place.port.is_some()).chain(now.beachheads.keys().copied());
    let cover = std::cell::LazyCell::new(|| range::cover(now, side, Quality::Any));
    ports.filter(is_target).filter(|&hex| cover.contains(hex)).sorted().dedup().collect()
}

pub fn check_suppression(now: &Situation, raids: &[(Hex, u16)]) -> Ruling {
    let (side, in_reach) = (now.player, ports_in_reach(now));
    let are_distinct = (1..=in_reach.len()).contains(&raids.len()) && raids.iter().map(|raid| raid.0).all_unique();
    ensure!(are_distinct, "13.31", "Each port is attacked once at most");
    for &(hex, points) in raids {
        ensure!(in_reach.contains(&hex), "13.31", "{} is no enemy port within range", now.map.name(hex));
        ensure!((1..=MOST_POINTS).contains(&points), "13.31", "One to five air points attack a port");
    }
    let major = range::cover(now, side, Quality::Major);
    for front in Front::ALL {
        let there = raids.iter().filter(|raid| now.map.site(raid.0).front == front);
        let flying = now.flying(side, front).sea;
        ensure!(
            there.clone().map(|raid| raid.1).sum::<u16>() <= flying,
            "13.31",
            "Only {flying} points fly sea missions on the {front} front"
        );
        let far = there.clone().filter_map(|&(hex, points)| Some((points, range::without_the_homebound(now, hex)?)));
        let sent: u16 = far.clone().map(|(points, _)| points).sum();
        for (_, (others, Bar(rule, reason))) in far {
            ensure!(sent <= others, rule, "{reason}");
        }
        let mut thin = there.filter(|raid| !major.contains(raid.0));
        let points: u16 = thin.clone().map(|raid| raid.1).sum();
        ensure!(
            thin.all(|raid| points <= range::thin_capacity(now, side, raid.0)),
            "14.63",
            "A minor port supplies only five air points"
        );
    }
    Ok(())
}

pub fn suppress(plan: &mut Plan, raids: &[(Hex, u16)]) -> Ruling {
    check_suppression(plan, raids)?;
    for &(hex, points) in raids {
        plan.emit(Event::Declared { venture: Venture::Raid(points), hexes: vec![hex] });
    }
    plan.roll(raids.len(), Roll::Suppression(raids.to_vec()));
    plan.then(Routine::Close);
    Ok(())
}

pub fn suppression_rolled(plan: &mut Plan, raids: &[(Hex, u16)], faces: &[u8]) {
    let by = plan.player;
    for (&(hex, points), &die) in raids.iter().zip(faces) {
        let result = plan.charts.sea_result(points, die);
        plan.emit(Event::SeaStrike { by, port: Some(hex), unit: None, points, die, result });
        if result.hits() {
            plan.emit(Event::Suppressed(hex));
        }
        if result.costs_a_point() {
            air::lose_at_sea(plan, by, plan.map.site(hex).front, true);
        }
    }
}

/// Whether the phasing player has a point on ground missions that can reach a hex.
pub fn may_strike(now: &Situation, hex: Hex) -> Ruling {
    let (side, front, [major, minor]) = (now.player, now.map.site(hex).front, &now.air_range);
    ensure!(
        now.flying(side, front).ground > 0,
        "13.41",
        "No air point is left for ground missions on the {front} front"
    );
    if !major.contains(hex) {
        ensure!(minor.contains(hex), "13.43", "{} is beyond the range of your aircraft", now.map.name(hex));
        let is_based = now.tally(Tally::ThinlyBased(front)) < range::thin_capacity(now, side, hex);
        ensure!(is_based, "14.63", "A minor port supplies only five air points");
    }
    if let Some((others, Bar(rule, reason))) = range::without_the_homebound(now, hex) {
        ensure!(now.tally(Tally::BeyondFrance(front)) < others, rule, "{reason}");
    }
    Ok(())
}

pub(crate) fn fly(plan: &mut Plan, hex: Hex) {
    let front = plan.map.site(hex).front;
    air::refit(plan, plan.player, front, |missions| missions.ground = missions.ground.saturating_sub(1));
    if !plan.air_range[0].contains(hex) {
        plan.count(Tally::ThinlyBased(front), 1);
    }
    if range::without_the_homebound(plan, hex).is_some() {
        plan.count(Tally::BeyondFrance(front), 1);
    }
}

pub fn may_interdict(now: &Situation, hex: Hex) -> Ruling {
    ensure!(now.map.site(hex).terrain != Terrain::Sea, "13.51", "Only land can be interdicted");
    let is_free = Side::ALL.iter().all(|&side| !now.interdiction[side].contains(&hex));
    ensure!(is_free, "13.51", "A hex holds only one interdiction marker");
    may_strike(now, hex)
}

pub fn interdict(plan: &mut Plan, hex: Hex) -> Ruling {
    may_interdict(plan, hex)?;
    fly(plan, hex);
    let hexes = plan.interdiction[plan.player].iter().copied().chain([hex]).collect();
    plan.emit(Event::Interdicted { side: plan.player, hexes });
    Ok(())
}

/// 4.2
pub fn clear_interdiction(plan: &mut Plan) {
    if !plan.interdiction[plan.player].is_empty() {
        plan.emit(Event::Interdicted { side: plan.player, hexes: BTreeSet::new() });
    }
}
