//! Zones of control (8.5).

use geography::{Hex, PerHex};

use crate::{Arm, Nation, Nations, Situation, Weather, politics::limits::Passport};

/// The nations with ARM next to each hex by land. 13.73: a division has no zone.
pub fn survey_armour(now: &Situation) -> PerHex<Nations> {
    let mut near = PerHex::<Nations>::new(now.map.grid);
    for (_, unit, hex) in now.fielded().filter(|(_, unit, _)| unit.arm() == Arm::Armour && !unit.division) {
        now.map.by_land(hex).for_each(|next| near.set(next, near.get(next) | unit.nation));
    }
    near
}

/// Whether a nation's ARM next to a hex has a zone there. 22.43: there are none in a severe winter.
pub fn extends_into(now: &Situation, nation: Nation, hex: Hex) -> bool {
    now.weather_in(hex) < Weather::Severe && Passport::new(now, nation).bar_on_land(hex).is_none()
}
