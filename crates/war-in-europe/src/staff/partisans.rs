//! A sensible use of the partisans: they gather by the enemy's railways, and then sit on them.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    Arm, Command, Hex, Move, Nation, Phase, Side, Situation, Unit,
    campaign::{
        cycle::Stage,
        partisans::{self, Command::*, resistance, rising, soviet, yugoslav},
    },
    staff::{Staff, passes},
};

/// How far a partisan looks for a railway.
const HORIZON: u8 = 4;

fn from_railway(now: &Situation, hex: Hex) -> u32 {
    let is_enemys = |&near: &Hex| now.enemies(now.player).any(|enemy| now.rails[enemy].contains(near));
    hex.within(HORIZON).filter(is_enemys).map(|near| near.distance(hex)).min().unwrap_or(2 * u32::from(HORIZON))
}

/// The less the better: near a railway, in close country and away from other partisans.
fn drawback(now: &Situation, hex: Hex) -> i32 {
    let others = hex.within(2).flat_map(|near| now.stack(near)).filter(|unit| unit.arm().is_irregular()).count();
    let cover = now.charts.ground(now.map.site(hex).terrain).die;
    2 * from_railway(now, hex) as i32 + i32::from(cover) + 3 * others as i32
}

/// The cadres that it would place now.
pub fn plantings(now: &Situation) -> Vec<Command> {
    let mut staff = Staff::new(now);
    let mut plant = |sites: Vec<Hex>| {
        let mut taken = Vec::<Hex>::new();
        for hex in sites {
            if taken.iter().all(|other| other.distance(hex) > 2) {
                if !staff.give(Command::Partisans(Plant(hex))) {
                    return;
                }
                taken.push(hex);
            }
        }
    };
    if now.phase == Phase::Cycle(Stage::Partisans) {
        let sites =
            soviet::sites(now).sorted_by_cached_key(|&(hex, highest)| drawback(now, hex) - 3 * i32::from(highest));
        plant(sites.map(|site| site.0).collect());
    } else if now.phase == Phase::Reinforcement {
        for country in resistance::open_countries(now) {
            plant(resistance::sites_in(now, country).sorted_by_cached_key(|&hex| drawback(now, hex)).collect());
        }
    }
    staff.commands
}

/// Every cadre that may try with no risk, and of the Yugoslavs those furthest from the enemy.
pub fn risings(now: &Situation) -> Option<Command> {
    let is_watched = |unit: &Unit| unit.hex().is_some_and(|hex| now.lines(now.player).blocks(hex));
    let ready = rising::ready(now).into_iter().sorted_by_key(|unit| is_watched(unit));
    let (yugoslavs, others): (Vec<&Unit>, Vec<_>) = ready.partition(|unit| unit.nation() == Nation::Yugoslav);
    let cadres = yugoslavs.into_iter().take(yugoslav::attempts_left(now).into()).chain(others);
    let ids = cadres.map(|unit| unit.id).collect_vec();
    let safe = ids.iter().zip(rising::prospects(now, &ids)).filter(|(_, prospect)| !prospect.1).map(|(&id, _)| id);
    Some(safe.collect_vec()).filter(|ids| !ids.is_empty()).map(|ids| Command::Partisans(Rouse(ids)))
}

/// The next orders for the partisans in this phase. It is asked again until there are none.
pub fn partisans(now: &Situation) -> Vec<Command> {
    let plantings = if now.player == Side::Axis { return Vec::new() } else { plantings(now) };
    if !plantings.is_empty() || now.phase != Phase::Reinforcement {
        return plantings;
    }
    let promotion = yugoslav::promotable(now).next().map(|(unit, _)| Command::Partisans(Promote(unit.id)));
    risings(now).into_iter().chain(promotion).collect()
}

/// Each partisan unit steals toward the enemy's track. A Soviet one that the army has passed frees its counter.
pub fn raids(now: &Situation) -> Vec<Command> {
    let mut staff = Staff::new(now);
    let bands = now.army(now.player).filter(|(unit, _)| unit.arm().is_irregular()).collect_vec();
    for &(unit, at) in &bands {
        if unit.nation() != Nation::Yugoslav && at.within(3).all(|hex| !now.holds(Side::Axis, hex)) {
            staff.give(Command::Disband(unit.id));
        }
    }
    for (unit, at) in bands.into_iter().filter(|(unit, _)| unit.arm() == Arm::Guerrilla) {
        let plan = &staff.plan;
        let is_taken = |hex| hex != at && partisans::hold(plan, now.player, hex);
        let merit =
            |hex| Reverse((now.lines(now.player).hostile.contains(hex) || is_taken(hex), from_railway(now, hex)));
        let best = passes(plan, plan.unit(unit.id), false).into_iter().max_by_key(|stop| merit(stop.hex));
        let order = best.filter(|stop| merit(stop.hex) > merit(at));
        staff.give_any(order.map(|stop| Command::Move(Move::along(unit.id, stop.path))));
    }
    staff.commands
}
