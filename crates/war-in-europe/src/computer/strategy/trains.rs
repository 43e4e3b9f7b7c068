//! Who goes by rail.

use std::cell::OnceCell;

use crate::{
    Hex, HexSet, Mark, Nation, Phase, Situation, Unit,
    map::{Feature, flood},
    rail,
    staff::Staff,
};

/// A train must save so many hexes to be worth the turn that it takes.
const SAVING: u32 = 9;

pub struct Trains<'a> {
    now: &'a Situation<'a>,
    track: OnceCell<HexSet>,
    /// The separate systems into which the enemy and the sea divide it, as far as they have been found.
    systems: Vec<HexSet>,
    seats: u16,
}

impl<'a> Trains<'a> {
    pub fn new(now: &'a Situation<'a>) -> Self {
        Self { now, track: OnceCell::new(), systems: Vec::new(), seats: rail::spare_capacity(now) }
    }

    /// Returns whether a unit goes by rail. In initial movement it waits for its train.
    pub fn take(&mut self, staff: &mut Staff, unit: &Unit, at: Hex, to: Hex) -> bool {
        if !unit.is(Mark::Entrained) {
            // The small nations' trains would be stopped at some border.
            let is_major = matches!(
                unit.nation(),
                Nation::German | Nation::Soviet | Nation::French | Nation::Commonwealth | Nation::Us
            );
            let is_time = matches!(self.now.phase, Phase::Movement | Phase::Rail) && !unit.is(Mark::Marched);
            let is_far = at.distance(to) > SAVING.max(unit.face().movement.into());
            if !(is_major && is_time && is_far && unit.bulk() <= self.seats && self.helps(at, to)) {
                return false;
            }
            self.seats -= unit.bulk();
        }
        if self.now.phase == Phase::Rail {
            staff.travel(self.now, self.track.get_or_init(|| rail::working_track(self.now)), unit, to);
        }
        true
    }

    fn helps(&mut self, at: Hex, to: Hex) -> bool {
        let (now, lines) = (self.now, self.now.lines(self.now.player));
        let track = self.track.get_or_init(|| rail::working_track(now));
        let is_clear = |hex| track.contains(hex) && !lines.zone.contains(hex) && !lines.barred.contains(hex);
        if is_clear(at) && !self.systems.iter().any(|system| system.contains(at)) {
            self.systems.push(flood([at], |from, to| is_clear(to) && now.map.has_between(from, to, Feature::Rail)));
        }
        let mut stations = self.systems.iter().filter(|system| system.contains(at)).flat_map(HexSet::iter);
        stations.any(|hex| hex.distance(to) + SAVING <= at.distance(to))
    }
}
