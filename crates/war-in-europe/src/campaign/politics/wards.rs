//! The railways of a Yugoslavia or a Turkey that the Soviets control (47.39, 47.49).

use crate::{Arm, Country, Form, Hex, Nation, Side, Situation, Unit};

/// The rail capacity of each.
pub const TRAINS: u16 = 5;

fn is_ward(now: &Situation, nation: Nation) -> bool {
    let is_adopted = || now.side_of(nation) == Some(Side::Soviet) && !now.has_surrendered(nation);
    matches!(nation, Nation::Yugoslav | Nation::Turkish) && now.form() == Form::Europe && is_adopted()
}

pub fn has_own_trains(now: &Situation, unit: &Unit) -> bool {
    unit.arm() != Arm::Partisan && is_ward(now, unit.nation())
}

/// Whether the track there carries only those trains, until the Soviets change its gauge.
pub fn is_reserved(now: &Situation, side: Side, hex: Hex) -> bool {
    let nation = match now.map.site(hex).country {
        Some(Country::Turkey) => Nation::Turkish,
        Some(Country::Yugoslavia) => Nation::Yugoslav,
        _ => return false,
    };
    side == Side::Soviet && is_ward(now, nation) && !now.broad_gauge.contains(hex)
}
