//! Chooses a hex for a unit whose set-up is by region.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;
use war_in_europe::{
    Arm, Hex, HexSet, Mark, Nation, Side, Situation, Unit, UnitId, Whereabouts, map::spread, nations::limits, supply,
    zones::zone_of,
};

pub enum Aim {
    /// Massed around a hex.
    Near(Hex),
    /// Spread evenly through a zone.
    Along(HexSet),
    /// The same, outside the enemy's zones of control.
    Hiding(HexSet),
    /// The same, once every hex of the zone is held by infantry or in its zones of control.
    Covering(HexSet),
    /// For a supply unit: toward the hexes of a zone that supply does not reach.
    Feeding(HexSet),
}

/// What is known of the map while one line of an order of battle is placed.
pub struct Ground {
    side: Side,
    supplied: BTreeMap<Nation, HexSet>,
    /// Where the line's earlier units went.
    posts: Vec<Hex>,
}

impl Ground {
    pub fn survey(now: &Situation, side: Side, units: &[Unit], hexes: &HexSet) -> Self {
        let supplied = |nation| hexes.iter().filter(|&hex| supply::reaches(now, nation, hex)).collect();
        let nations = units.iter().map(Unit::nation).sorted().dedup();
        Self { side, supplied: nations.map(|nation| (nation, supplied(nation))).collect(), posts: Vec::new() }
    }

    pub fn choose(&mut self, now: &Situation, unit: &Unit, hexes: impl Iterator<Item = Hex>, aim: &Aim) -> Option<Hex> {
        let open = hexes.filter(|&hex| self.has_room(now, unit, hex)).collect_vec();
        let hex = match aim {
            &Aim::Near(mark) => self.near(now, unit, &open, mark),
            Aim::Along(zone) => self.along(now, unit, &open, zone),
            Aim::Hiding(zone) => {
                let unseen = open.into_iter().filter(|&hex| !now.enemy_zone(self.side).contains(hex)).collect_vec();
                self.along(now, unit, &unseen, zone)
            }
            Aim::Covering(line) => {
                self.stop_a_gap(now, unit, &open, line).or_else(|| self.along(now, unit, &open, line))
            }
            Aim::Feeding(zone) => self.feed(now, unit, &open, zone),
        }?;
        self.posts.push(hex);
        Some(hex)
    }

    fn has_room(&self, now: &Situation, unit: &Unit, hex: Hex) -> bool {
        let clashes =
            |other: &Unit| now.owner(other) != now.owner(unit) || other.is(Mark::Fortified) && unit.is(Mark::Fortified);
        // 24.86, 30.16
        let is_counted = |other: &&Unit| !matches!(other.arm(), Arm::Flak | Arm::ArmsCentre);
        (!is_counted(&unit) || now.stack(hex).filter(is_counted).count() < Situation::stacking_limit(self.side))
            && !now.stack(hex).any(clashes)
            && limits::may_mix(now.stack(hex).chain([unit])).is_ok()
            && (unit.arm() != Arm::Repair || now.rails[self.side].contains(hex))
    }

    fn is_hungry(&self, unit: &Unit, hex: Hex) -> bool {
        self.supplied.get(&unit.nation()).is_none_or(|supplied| !supplied.contains(hex))
    }

    /// Supply is worth a few hexes, and a unit that cannot fight keeps away from the enemy.
    fn near(&self, now: &Situation, unit: &Unit, open: &[Hex], mark: Hex) -> Option<Hex> {
        let is_foreign = |hex: Hex| now.holder(hex).is_some_and(|holder| now.are_hostile(self.side, holder));
        let is_exposed = |hex: Hex| !unit.is_combat_unit() && hex.neighbours().into_iter().any(is_foreign);
        open.iter().copied().min_by_key(|&hex| {
            let penalty = 3 * u32::from(self.is_hungry(unit, hex)) + 3 * u32::from(is_exposed(hex));
            (hex.distance(mark) + penalty, now.stack(hex).count(), now.map.site(hex).terrain)
        })
    }

    /// Takes the least crowded hex, and of those the one that brings the zone as a whole nearest to a unit.
    fn along(&self, now: &Situation, unit: &Unit, open: &[Hex], zone: &HexSet) -> Option<Hex> {
        let within = open.iter().copied().filter(|&hex| zone.contains(hex)).collect_vec();
        let crowd = |hex: &Hex| now.stack(*hex).count() + 2 * usize::from(self.is_hungry(unit, *hex));
        let emptiest = within.into_iter().min_set_by_key(crowd);
        let gaps = emptiest.iter().map(|&hex| (hex, self.posts.iter().map(|it| it.distance(hex)).min())).collect_vec();
        let remoteness = |post: Hex| -> u32 {
            gaps.iter().map(|&(hex, gap)| post.distance(hex).min(gap.unwrap_or(u32::MAX)).pow(2)).sum()
        };
        let company = |hex: Hex| hex.within(2).map(|near| now.stack(near).count()).sum::<usize>();
        let best = emptiest.iter().copied().min_by_key(|&hex| (remoteness(hex), company(hex)));
        best.or_else(|| self.near(now, unit, open, *self.posts.last()?))
    }

    /// Works inward from an end of each gap, which takes the fewest units.
    fn stop_a_gap(&self, now: &Situation, unit: &Unit, open: &[Hex], line: &HexSet) -> Option<Hex> {
        let mut holes = line.clone();
        let is_ours = |other: &&Unit| now.camp(other) == now.camp(unit) && other.arm().is_infantry();
        now.units.iter().filter(is_ours).flat_map(|other| cover(now, other)).for_each(|hex| holes.remove(hex));
        let stopped = |hex: Hex| {
            let there = Unit { at: Whereabouts::Hex(hex), ..*unit };
            (hex, cover(now, &there).filter(|&it| holes.contains(it)).collect_vec())
        };
        let is_near = |hex: &Hex| hex.within(1).any(|near| holes.contains(near));
        let choices = open.iter().copied().filter(is_near).map(stopped).collect_vec();
        let ends = holes.iter().sorted_by_key(|hole| hole.within(2).filter(|&it| holes.contains(it)).count());
        let best_for = |hole: Hex| {
            let useful = choices.iter().filter(|(_, stopped)| stopped.contains(&hole));
            useful
                .min_by_key(|(hex, stopped)| (!line.contains(*hex), Reverse(stopped.len()), self.is_hungry(unit, *hex)))
        };
        ends.into_iter().find_map(best_for).map(|&(hex, _)| hex)
    }

    /// Tries the likeliest hexes against the rules.
    fn feed(&self, now: &Situation, unit: &Unit, open: &[Hex], zone: &HexSet) -> Option<Hex> {
        let hungry = zone.iter().filter(|&hex| !supply::reaches(now, unit.nation(), hex)).collect_vec();
        let is_fed = |&hex: &Hex| !self.is_hungry(unit, hex) && !zone.contains(hex);
        let nearness = |hex: Hex| hungry.iter().map(|it| 7_u32.saturating_sub(it.distance(hex))).sum::<u32>();
        let gain = |hex: Hex| {
            let mut position = (**now).clone();
            position.units.push(Unit { id: UnitId(now.units.len() as u16), at: Whereabouts::Hex(hex), ..*unit });
            let then = now.rules.situation(&position);
            hungry.iter().filter(|&&it| supply::reaches(&then, unit.nation(), it)).count()
        };
        let likely = open.iter().copied().filter(is_fed).filter(|&hex| nearness(hex) > 0);
        let gains = likely.sorted_by_key(|&hex| Reverse(nearness(hex))).take(20).map(|hex| (Reverse(gain(hex)), hex));
        let best = gains.min().filter(|&(Reverse(gain), _)| gain > 0).map(|(_, hex)| hex);
        best.or_else(|| {
            let mut rear = spread(zone, 2, |_| true);
            rear.remove_all(&spread(zone, 1, |_| true));
            self.along(now, unit, open, &rear)
        })
    }
}

fn cover<'a>(now: &'a Situation, unit: &'a Unit) -> impl Iterator<Item = Hex> + 'a {
    zone_of(now, unit).chain(unit.hex())
}
