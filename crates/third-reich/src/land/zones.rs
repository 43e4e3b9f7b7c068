//! Zones of control (8.5).

use geography::PerHex;

use crate::{Arm, Nations, Situation, Weather, politics::limits::Passport};

pub fn survey(now: &Situation) -> PerHex<Nations> {
    let mut zones = PerHex::<Nations>::new(now.map.grid);
    let mut passport: Option<Passport> = None;
    for (_, unit, hex) in now.fielded().filter(|(_, unit, _)| unit.arm() == Arm::Armour) {
        passport.take_if(|passport| passport.nation != unit.nation);
        let passport = passport.get_or_insert_with(|| Passport::new(now, unit.nation));
        for next in now.map.by_land(hex) {
            // 22.43: there are no zones in a severe winter.
            if now.weather_in(next) < Weather::Severe && passport.bar_on_land(next).is_none() {
                zones.set(next, zones.get(next) | unit.nation);
            }
        }
    }
    zones
}
