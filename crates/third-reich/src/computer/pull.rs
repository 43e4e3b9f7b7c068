//! Where units are wanted: on the way to the best prize, or at the weakest front.

use std::collections::BinaryHeap;

use geography::{Hex, PerHex};
use itertools::Itertools;

use super::{
    area::Area,
    invasion,
    survey::Survey,
    trooper::{Trooper, best},
};
use crate::{Arm, Nations, Ship};

/// The fields count in tenths of a clear hex.
const HEX: i32 = 10;
/// The height of an even front, and of a prize of no worth.
const PAR: f32 = 500.0;
/// The height of land that has no front, and of its ports while an invasion is being made ready.
const IDLE: i32 = 350;
const EMBARKING: i32 = 460;
/// What it is worth to bring one point of strength one hex nearer.
const PACE: f32 = 0.13;
/// No prize is sought where the foe is stronger than this, next to all that could come up.
const BOLDNESS: f32 = 0.9;

pub struct Pull {
    drive: PerHex<i32>,
    guard: PerHex<i32>,
    goals: Vec<(Hex, i32)>,
}

impl Pull {
    pub fn of(survey: &Survey) -> Self {
        let (now, aims) = (survey.now, survey.aims);
        let roads = survey.ways;
        let own = now.fielded().filter(|(_, unit, _)| aims.friends.contains(unit.nation));
        let own = own.map(|(id, _, hex)| (hex, survey.trooper(id))).collect_vec();

        let mut toll = PerHex::<i32>::new(now.map.grid);
        survey.rough.hexes().for_each(|hex| toll.set(hex, 6));
        for &(hex, trooper) in &survey.foes {
            toll.set(hex, toll.get(hex) + (3.5 * trooper.toughness(survey.cover(hex, false))) as i32);
        }
        let goals = goals(survey, roads, &own);
        let drive = slope(survey, &goals, roads, |hex| HEX + toll.get(hex));
        let mut guard = slope(survey, &fronts(survey, &own), roads, |_| HEX);

        let is_idle = |&hex: &Hex| drive.get(hex) == 0 && guard.get(hex) == 0;
        let idle: Area = survey.own.hexes().filter(is_idle).collect();
        let craft = now.navy.iter().filter(|it| it.ship == Ship::Lc && aims.friends.contains(it.nation));
        let quays = craft.filter_map(|it| it.berth.port()).filter(|_| invasion::is_in_mind(now, survey.nation));
        let embarking = slope(survey, &quays.map(|port| (port, EMBARKING)).collect_vec(), idle, |_| 2 * HEX);
        idle.hexes().for_each(|hex| guard.set(hex, embarking.get(hex).max(IDLE)));
        Self { drive, guard, goals }
    }

    /// The height of a hex for ARM or for infantry, in hexes.
    pub fn height(&self, hex: Hex, is_mobile: bool) -> f32 {
        let (drive, guard) = (self.drive.get(hex), self.guard.get(hex));
        let (drive, guard) = (drive.max(guard - 6 * HEX) as f32, guard.max(drive - 6 * HEX) as f32);
        let dash = if is_mobile { 0.8 } else { 0.5 };
        (dash * drive + (1.0 - dash) * guard) / HEX as f32
    }

    /// The height of a hex on the way to a prize, in hexes.
    pub fn drive(&self, hex: Hex) -> f32 {
        self.drive.get(hex) as f32 / HEX as f32
    }

    pub fn on(&self, trooper: Trooper, hex: Hex) -> f32 {
        let weight = match trooper.face.arm {
            Arm::Hq => 2.0,
            Arm::Garrison => 0.2,
            _ => trooper.might(),
        };
        tune!("PACE", PACE) * weight * self.height(hex, matches!(trooper.face.arm, Arm::Armour | Arm::Hq))
    }

    /// The prize that draws the units in a hex, if they are on the offensive.
    pub fn goal(&self, hex: Hex) -> Option<Hex> {
        let goals = self.goals.iter().map(|&(goal, level)| ((level - HEX * goal.distance(hex) as i32) as f32, goal));
        best(goals).map(|(_, goal)| goal).filter(|_| self.drive.get(hex) > self.guard.get(hex) - 6 * HEX)
    }
}

/// The might in a list, each unit counted less the further it is from a hex.
fn density(units: &[(Hex, Trooper)], centre: Hex, radius: u32) -> f32 {
    let share = |hex: Hex| radius.saturating_sub(hex.distance(centre)) as f32 / radius as f32;
    units.iter().map(|&(hex, trooper)| trooper.might() * share(hex)).sum()
}

fn goals(survey: &Survey, roads: Area, own: &[(Hex, Trooper)]) -> Vec<(Hex, i32)> {
    let (now, aims) = (survey.now, survey.aims);
    let mut armies: Vec<(Area, f32)> = Vec::new();
    let mut army_that_can_reach = |hex| match armies.iter().find(|(land, _)| land.contains(hex)) {
        Some(&(_, army)) => army,
        None => {
            let land = survey.roads.flood(Area::from_iter([hex]), roads);
            let army = own.iter().filter(|&&(at, _)| land.contains(at)).map(|(_, it)| it.might()).sum();
            armies.push((land, army));
            army
        }
    };
    let prizes = now.map.centres().map(|site| site.id).filter(|&hex| roads.contains(hex));
    let prizes = prizes.filter(|&hex| now.is_held_by(aims.enemies | aims.victims, hex));
    let goals = prizes.filter_map(|hex| {
        let army = army_that_can_reach(hex);
        let odds_against = density(&survey.foes, hex, 10) / (density(own, hex, 10) + 0.2 * army);
        let is_aside = now.controller(hex).is_some_and(|it| aims.victims.contains(it) && !it.is_major());
        let worth = survey.worth.get(hex).min(if is_aside { 15.0 } else { 40.0 });
        (army > 0.0 && odds_against <= tune!("BOLDNESS", BOLDNESS))
            .then_some((hex, (PAR + 4.0 * worth - 60.0 * odds_against) as i32))
    });
    goals.collect()
}

/// The hexes near each stack of a foe, the higher the more he outnumbers us there.
fn fronts(survey: &Survey, own: &[(Hex, Trooper)]) -> Vec<(Hex, i32)> {
    let stacks = survey.foes.iter().map(|&(hex, it)| (hex, Nations::from(it.nation))).unique_by(|&(hex, _)| hex);
    let fronts = stacks.flat_map(|(hex, nations)| {
        let want = (6.0 * (density(&survey.foes, hex, 5) - density(own, hex, 5))).clamp(-110.0, 110.0);
        let is_at_peace = !nations.meets(survey.aims.enemies | survey.aims.victims);
        let level = PAR + if is_at_peace { 0.5 * want - 70.0 } else { want };
        let near = survey.roads.within(Area::from_iter([hex]), survey.land, 2 + u8::from(is_at_peace));
        near.hexes().map(move |near| (near, level as i32))
    });
    fronts.collect()
}

/// Falls away from each peak by the cost of the hexes on the way to it. A hex that no way joins to a peak is at 0.
fn slope(survey: &Survey, peaks: &[(Hex, i32)], open: Area, cost: impl Fn(Hex) -> i32) -> PerHex<i32> {
    let (map, mut height) = (survey.now.map, PerHex::<i32>::new(survey.now.map.grid));
    let mut frontier = BinaryHeap::new();
    let mut raise = |frontier: &mut BinaryHeap<_>, hex, level: i32| {
        if open.contains(hex) && level > height.get(hex) {
            height.set(hex, level);
            frontier.push((level, hex));
        }
    };
    peaks.iter().for_each(|&(hex, level)| raise(&mut frontier, hex, level));
    while let Some((level, hex)) = frontier.pop() {
        map.by_land(hex).for_each(|next| raise(&mut frontier, next, (level - cost(hex)).max(1)));
    }
    height
}
