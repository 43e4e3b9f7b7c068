//! Flak units, which stack apart from all others (24.86, 25.11, 37.51).

use engine::ensure;

use crate::{Arm, Hex, Mark, Nation, Ruling, Situation, Unit};

pub const MOST_IN_A_HEX: usize = 6;

pub fn count(now: &Situation, hex: Hex) -> usize {
    now.stack(hex).filter(|unit| unit.arm() == Arm::Flak).count()
}

/// Whether a hex has room for the flak among these units, which are not there yet.
pub fn may_join<'a>(now: &Situation, units: impl IntoIterator<Item = &'a Unit>, hex: Hex) -> Ruling {
    let coming = units.into_iter().filter(|unit| unit.arm() == Arm::Flak).count();
    ensure!(coming == 0 || coming + count(now, hex) <= MOST_IN_A_HEX, "24.86", "A hex holds six flak units");
    Ok(())
}

/// The points that fire at a raid on a hex. Guns on a train do not.
pub fn points(now: &Situation, hex: Hex) -> u16 {
    let is_soviet_gun =
        |unit: &Unit| unit.nation() == Nation::Soviet && unit.arm() == Arm::Artillery && !unit.is(Mark::Reduced);
    let guns =
        now.stack(hex).filter(|unit| (unit.arm() == Arm::Flak || is_soviet_gun(unit)) && !unit.is(Mark::Entrained));
    guns.take(MOST_IN_A_HEX).count() as u16
}

/// Orders the hexes for a new flak unit, with the best first: resources before factories, and a pair at each before more.
pub fn rank(now: &Situation, hex: Hex) -> u32 {
    let (there, is_resource) = (count(now, hex) as u32, now.map.places.get(&hex).is_some_and(|it| it.resources > 0));
    2 * (there / 2 + 2 * u32::from(!is_resource)) + u32::from(there % 2 == 0)
}
