//! How far every hex lies from some goal.

use std::collections::{BTreeMap, VecDeque};

use crate::{
    Hex, HexSet, Situation,
    map::{Feature, Hexside},
};

pub struct Field(Vec<u16>);

impl Field {
    pub const FAR: u16 = 999;

    /// `step(to, side)` is what it costs to go into a hex on the way to a goal.
    pub fn new(
        now: &Situation,
        goals: impl IntoIterator<Item = Hex>,
        step: impl Fn(Hex, Hexside) -> Option<u16>,
    ) -> Self {
        let (mut costs, mut open) = (vec![Self::FAR; Hex::INDICES], VecDeque::from_iter(goals));
        open.iter().for_each(|hex| costs[hex.index()] = 0);
        while let Some(hex) = open.pop_front() {
            for (next, side) in now.map.around(hex).filter(|&(next, _)| now.scenario.area.contains(next)) {
                // No step could bring it nearer.
                if costs[next.index()] <= costs[hex.index()] {
                    continue;
                }
                let cost = step(hex, side).map_or(Self::FAR, |step| costs[hex.index()] + step);
                if cost < costs[next.index()] {
                    costs[next.index()] = cost;
                    open.push_back(next);
                }
            }
        }
        Self(costs)
    }

    /// In a foot soldier's movement points, with more for the hexes that `dread` prices.
    pub fn overland(now: &Situation, goals: impl IntoIterator<Item = Hex>, dread: impl Fn(Hex) -> Option<u16>) -> Self {
        let going = now.going();
        Self::new(now, goals, |to, side| Some(u16::from(going.cost(side, now.map.site(to), false)?) + dread(to)?))
    }

    /// In hexes over land, by ways that keep within a region.
    pub fn steps_in(now: &Situation, goals: impl IntoIterator<Item = Hex>, region: &HexSet) -> Self {
        let going = now.going();
        Self::new(now, goals, |to, side| (region.contains(to) && going.passes(side, now.map.site(to))).then_some(1))
    }

    pub fn along_track(
        now: &Situation,
        goals: impl IntoIterator<Item = Hex>,
        price: impl Fn(Hex) -> Option<u16>,
    ) -> Self {
        Self::new(now, goals, |to, side| side.has(Feature::Rail).then(|| price(to))?)
    }

    #[inline]
    pub fn at(&self, hex: Hex) -> u16 {
        self.0[hex.index()]
    }

    #[inline]
    pub fn reaches(&self, hex: Hex) -> bool {
        self.at(hex) < Self::FAR
    }
}

/// Steers many units to many goals. Goals that lie together share a field, and the last hexes go by the crow's flight.
#[derive(Default)]
pub struct Compass(BTreeMap<Hex, Field>);

impl Compass {
    const DISTRICT: u8 = 4;

    /// How far from the goal each hex is, on no particular scale.
    pub fn toward(&mut self, now: &Situation, goal: Hex) -> impl Fn(Hex) -> u32 + use<'_> {
        let shared =
            self.0.iter().find(|(centre, field)| centre.distance(goal) <= Self::DISTRICT.into() && field.at(goal) == 0);
        let field = self.0.entry(shared.map_or(goal, |(&centre, _)| centre)).or_insert_with(|| {
            let is_open = |from, to: Hex| {
                let passes = now.map.between(from, to).is_some_and(|side| now.going().passes(side, now.map.site(to)));
                passes && to.distance(goal) <= Self::DISTRICT.into()
            };
            let hostile = &now.lines(now.player).hostile;
            let dread = |hex| Some(3 * u16::from(hostile.contains(hex)));
            Field::overland(now, crate::map::flood([goal], is_open).iter(), dread)
        });
        move |hex| 3 * u32::from(field.at(hex)) + 2 * hex.distance(goal)
    }
}
