//! The counters that markers bring, or name.

use crate::{Arm, Face, Nation, Origin, Place, Unit};

pub const fn infantry(strength: u8, movement: u8) -> Face {
    Face { arm: Arm::Infantry, strength, movement }
}

pub const fn armour(strength: u8, movement: u8) -> Face {
    Face { arm: Arm::Armour, strength, movement }
}

/// The reduced side of a counter that has one.
pub fn back(front: Face) -> Option<u8> {
    (front.strength >= 3).then(|| front.strength - 2)
}

fn counter(nation: Nation, front: Face, name: &str, origin: Option<Origin>) -> Unit {
    let (back, name, place) = (back(front), name.into(), Place::Pool);
    Unit { nation, front, back, name, origin, division: false, place, reduced: false, spent: false, dropped: false }
}

pub fn anzac_corps() -> Unit {
    counter(Nation::Britain, infantry(3, 4), "2 AZ", Some(Origin::Anzac))
}

pub fn indian_corps() -> Unit {
    counter(Nation::Britain, infantry(3, 4), "4 Ind", Some(Origin::India))
}

pub fn polish_exiles() -> Unit {
    counter(Nation::Britain, infantry(3, 4), "Pol", Some(Origin::PolishExile))
}

pub fn soviet_poles() -> Unit {
    counter(Nation::Ussr, infantry(3, 3), "1 Pol", None)
}

pub fn ukrainian_corps() -> [Unit; 3] {
    ["1", "2", "3"].map(|name| counter(Nation::Ukraine, infantry(1, 3), name, None))
}
