//! What can be bombed, and from where (24.6, 37.5).

use std::iter::repeat_n;

use engine::{Refusal, ensure};
use itertools::Itertools;

use super::{Damage, Event, MOST_BASES, MOST_STRIKES, Route, Targeting, bases};
use crate::{Arm, Hex, Phase, Plan, Routine, Ruling, Side, Situation, campaign::cycle::Stage};

/// 24.0
pub const BOMBER_RANGE: u32 = 50;

/// 24.4
pub fn escort_range(now: &Situation) -> u32 {
    now.charts.bombing.escort_range.on(now.date).into()
}

pub fn is_escorted(now: &Situation, route: Route) -> bool {
    route.base.distance(route.target) <= escort_range(now)
}

/// The centres in a hex, each as the hit that stops it: resources first, then factories and Soviet arms centres.
pub fn centres(now: &Situation, hex: Hex) -> Vec<Damage> {
    let (resources, factory) = now.map.places.get(&hex).map_or((0, false), |it| (it.resources, it.manufacturing));
    let arms = now.stack(hex).filter(|unit| unit.arm() == Arm::ArmsCentre).count();
    let factories = usize::from(factory && !now.holds(Side::Soviet, hex)) + arms;
    let centres = repeat_n(Damage::Resource, resources.into()).chain(repeat_n(Damage::Manufacturing, factories));
    centres.take(u8::MAX.into()).collect()
}

/// Every hex with a centre that the Allies' enemies hold.
pub fn industry(now: &Situation) -> Vec<Hex> {
    let arms = now.army(Side::Soviet).filter(|(unit, _)| unit.arm() == Arm::ArmsCentre).map(|(_, hex)| hex);
    let hexes = now.map.hexes_of(|place| place.manufacturing || place.resources > 0).chain(arms);
    hexes.filter(|&hex| may_bomb(now, hex).is_ok()).sorted().dedup().collect()
}

fn may_bomb(now: &Situation, hex: Hex) -> Ruling {
    let holder = now.holder(hex).filter(|&it| now.are_hostile(Side::Allies, it) && now.scenario.area.contains(hex));
    let holder = holder.ok_or_else(|| Refusal::new("24.6", format!("No enemy holds {}", now.map.name(hex))))?;
    if centres(now, hex).is_empty() {
        ensure!(holder == Side::Axis, "37.5", "Only the Soviets' oil and arms centres can be bombed");
        ensure!(now.map.rails.contains(hex), "24.1", "{} has no centre and no railway", now.map.name(hex));
    }
    Ok(())
}

/// Whether a base could strike a hex, whatever else it does.
pub fn may_strike(now: &Situation, Route { base, target }: Route) -> Ruling {
    ensure!(bases::open(now).any(|it| it.hex == base), "24.21", "{} has no open base", now.map.name(base));
    ensure!(bases::is_supplied(now, base), "24.27", "The base in {} is out of supply", now.map.name(base));
    may_bomb(now, target)?;
    ensure!(base.distance(target) <= BOMBER_RANGE, "24.0", "Bombers reach {BOMBER_RANGE} hexes from their base");
    Ok(())
}

/// The bombers that a base has, with its share of the arrivals.
pub fn bombers_at(now: &Situation, targeting: &Targeting, base: Hex) -> u16 {
    let arrived = targeting.arrivals.iter().find(|wing| wing.base == base).map_or(0, |wing| wing.bombers);
    now.campaign.bombing.base(base).map_or(0, |base| base.bombers).saturating_add(arrived)
}

pub fn check(now: &Situation, targeting: &Targeting) -> Ruling {
    let Targeting { arrivals, routes } = targeting;
    let is_time = now.phase == Phase::Cycle(Stage::Targets) && now.campaign.bombing.raids.is_empty();
    ensure!(is_time, "24.1", "Targets are announced once, as the bombing begins");
    bases::check_wings(arrivals, &bases::open(now).map(|base| base.hex).collect_vec(), bases::waiting(now))?;
    ensure!(!routes.is_empty(), "24.6", "No target is chosen");
    ensure!(routes.len() <= MOST_BASES * MOST_STRIKES, "24.24", "A base sends at most three strikes");
    ensure!(routes.iter().map(|route| route.target).all_unique(), "24.73", "A hex is struck once in a cycle");
    for &route in routes {
        may_strike(now, route)?;
        let strikes = routes.iter().filter(|other| other.base == route.base).count();
        ensure!(strikes <= MOST_STRIKES, "24.24", "A base sends at most three strikes");
        let has_bombers = strikes <= bombers_at(now, targeting, route.base).into();
        ensure!(has_bombers, "24.74", "{} has too few bombers to give each strike one", now.map.name(route.base));
    }
    Ok(())
}

pub(super) fn announce(plan: &mut Plan, targeting: &Targeting) -> Ruling {
    check(plan, targeting)?;
    bases::receive(plan, &targeting.arrivals);
    plan.emit(Event::Announced(targeting.routes.clone()).into());
    plan.then(Routine::Close);
    Ok(())
}

pub(super) fn has_business(now: &Situation) -> bool {
    let are_waiting = bases::waiting(now)[0] > 0;
    now.enemies(Side::Allies).next().is_some() && bases::working(now).any(|base| base.bombers > 0 || are_waiting)
}
