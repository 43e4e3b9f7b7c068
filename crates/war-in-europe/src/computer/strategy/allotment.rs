//! Sharing an army among the theatres.

use strum::{EnumCount, IntoEnumIterator};

use super::{
    aims::Aims,
    theatre::{Theatre, strength},
};
use crate::{Arm, Country, Hex, Mark, Nation, Region, Side, Situation, Unit, Whereabouts};

/// The supply units, and the repair units, that an invasion takes along.
const SERVICES: usize = 3;
/// A unit at sea counts as so many hexes away. If it were the nearest, those that it relieved would put to sea in turn.
const ROUND_THE_CAPE: u32 = 100;

/// The theatre of each of the phasing player's units.
pub struct Allotment(Vec<Option<Theatre>>);

impl Allotment {
    /// Each stays where it is.
    pub fn as_it_stands(now: &Situation) -> Self {
        let mut theatres = vec![None; now.units.len()];
        now.units_of(now.player).for_each(|unit| theatres[usize::from(unit.id.0)] = Theatre::of_unit(now, unit));
        Self(theatres)
    }

    /// A theatre that is short takes the nearest units that another can spare. Being the nearest, they are chosen
    /// again in each turn of their journey.
    pub fn new(now: &Situation, aims: &Aims) -> Self {
        let mut allotment = Self::as_it_stands(now);
        let (mut have, needs) = (aims.all.each_ref().map(|aim| aim.balance.ours.strength), needs(aims));
        let (mut free, services): (Vec<&Unit>, Vec<&Unit>) =
            now.units_of(now.player).filter(|unit| can_be_sent(now, unit)).partition(|unit| unit.is_combat_unit());
        for to in Theatre::iter().filter(|&it| it != aims.main).chain([aims.main]) {
            let aim = aims.of(to);
            free.sort_by_cached_key(|unit| reluctance(now, unit, &aim.objectives, to));
            free.retain(|unit| {
                let (from, strength) = (allotment.of(unit), strength(unit));
                let is_short = have[to as usize] + strength / 2 < needs[to as usize];
                // A margin keeps a unit from being sent back and forth.
                let keeps = |from| needs[from as usize] * if is_short { 4 } else { 5 } / 4;
                let is_spare = from.is_none_or(|from| from != to && have[from as usize] >= keeps(from) + strength);
                let goes = is_spare && (is_short || to == aims.main) && is_suited(now, unit, to);
                if goes {
                    from.into_iter().for_each(|from| have[from as usize] -= strength);
                    have[to as usize] += strength;
                    allotment.send(unit, to);
                }
                !goes
            });
        }
        allotment.share_services(now, aims, &services);
        allotment
    }

    fn share_services(&mut self, now: &Situation, aims: &Aims, services: &[&Unit]) {
        let is_invaded = |theatre| aims.of(theatre).attacks() && aims.of(theatre).balance.ours.strength > 0;
        for unit in services {
            let is_lacking = |&theatre: &Theatre| {
                let there = services.iter().filter(|it| it.counter == unit.counter && self.of(it) == Some(theatre));
                is_invaded(theatre) && (theatre == aims.main || there.count() < SERVICES)
            };
            let to = match self.of(unit) {
                _ if now.player == Side::Axis => Some(aims.main),
                Some(from) if is_invaded(from) => None,
                from => Theatre::iter().find(is_lacking).or(from.or(Some(Theatre::Britain))),
            };
            to.into_iter().for_each(|to| self.send(unit, to));
        }
    }

    pub fn of(&self, unit: &Unit) -> Option<Theatre> {
        self.0.get(usize::from(unit.id.0)).copied().flatten()
    }

    fn send(&mut self, unit: &Unit, to: Theatre) {
        self.0[usize::from(unit.id.0)] = Some(to);
    }
}

/// Where there is too little for all, each theatre goes short alike.
fn needs(aims: &Aims) -> [u32; Theatre::COUNT] {
    let sharing = || aims.all.iter().filter(|aim| aim.need > 0);
    let have: u32 = sharing().map(|aim| aim.balance.ours.strength).sum();
    let needed: u32 = sharing().map(|aim| aim.need).sum();
    aims.all.each_ref().map(|aim| (u64::from(aim.need) * u64::from(have.min(needed)) / u64::from(needed.max(1))) as u32)
}

pub fn is_at_sea(unit: &Unit) -> bool {
    matches!(unit.at, Whereabouts::AtSea { .. })
}

/// The small nations stay where they are, as does whatever the Axis has overseas.
fn can_be_sent(now: &Situation, unit: &Unit) -> bool {
    let is_mobile = unit.face().movement > 0 && (strength(unit) > 0 || matches!(unit.arm(), Arm::Supply | Arm::Repair));
    is_mobile
        && match (unit.nation(), unit.hex()) {
            (Nation::German, Some(hex)) => {
                let is_island = [Region::Sardinia, Region::Corsica].iter().any(|&it| now.map.region(it).contains(hex));
                !is_island && !matches!(Theatre::at(now, hex), Theatre::Africa | Theatre::North | Theatre::Britain)
            }
            // 43.47
            (Nation::Commonwealth, Some(hex)) => !(unit.is(Mark::Reduced) && now.map.is_in(hex, Country::GreatBritain)),
            (Nation::Commonwealth | Nation::Us | Nation::FreeFrench, hex) => hex.is_some() || is_at_sea(unit),
            _ => false,
        }
}

/// A static division guards a coast, and only a whole unit is worth a ship.
fn is_suited(now: &Situation, unit: &Unit, to: Theatre) -> bool {
    match to {
        Theatre::Africa => !unit.is(Mark::Reduced) && unit.face().movement > 3,
        Theatre::East => unit.arm() != Arm::Static,
        Theatre::West | Theatre::Italy => now.player == Side::Axis || !unit.is(Mark::Reduced),
        _ => true,
    }
}

fn reluctance(now: &Situation, unit: &Unit, objectives: &[Hex], to: Theatre) -> u32 {
    let Some(at) = unit.hex() else { return ROUND_THE_CAPE };
    let is_far_round = matches!(to, Theatre::Africa | Theatre::Italy) && Theatre::at(now, at) == Theatre::Britain;
    let is_engaged = now.enemy_zone(now.player).contains(at);
    // The desert is for armour, and the coasts are for whatever is too slow for the east.
    let is_wasted = match (now.player, to) {
        (Side::Axis, Theatre::Africa) => !unit.arm().is_mechanized(),
        (Side::Axis, Theatre::East) => unit.is(Mark::Reduced),
        (Side::Axis, _) => unit.arm().is_mechanized() || unit.arm() == Arm::Security,
        _ => false,
    };
    let distance = objectives.iter().map(|hex| hex.distance(at)).min().unwrap_or(0);
    distance + 30 * u32::from(is_engaged) + 15 * u32::from(is_wasted) + 2 * ROUND_THE_CAPE * u32::from(is_far_round)
}
