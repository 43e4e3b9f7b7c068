//! A camp's ground, its enemy's, and the zones of control between them.

use std::cell::OnceCell;

use crate::{Arm, Camp, Fortress, Hex, HexSet, Mark, Nation, Nations, Situation, economy::year};

pub struct Lines {
    pub members: Nations,
    pub foes: Nations,
    /// The hexes that it controls, and those that its enemies do.
    pub held: HexSet,
    pub hostile: HexSet,
    /// The hexes with its ground units, and those with its enemies'.
    pub occupied: HexSet,
    pub enemies: HexSet,
    /// 4.44: the hexes adjacent to those.
    pub contact: HexSet,
    /// The enemy's zones of control.
    pub zone: HexSet,
    /// What supply reaches by land, for each major power and then for a minor country.
    pub(crate) networks: [OnceCell<HexSet>; Nation::MAJORS.len() + 1],
}

impl Lines {
    pub(crate) fn new(now: &Situation, camp: Camp) -> Self {
        let (members, foes) = (now.members(camp), now.enemies(camp));
        let (held, hostile, occupied, enemies, contact, zone, networks) = Default::default();
        let mut lines = Self { members, foes, held, hostile, occupied, enemies, contact, zone, networks };
        for (&nation, hexes) in &now.control {
            if members.contains(nation) {
                lines.held.add_all(hexes);
            } else if foes.contains(nation) {
                lines.hostile.add_all(hexes);
            }
        }
        for (unit, hex) in now.fielded() {
            if members.contains(unit.nation()) {
                lines.occupied.insert(hex);
            } else if foes.contains(unit.nation()) {
                lines.enemies.insert(hex);
                lines.contact.extend(now.map.beside(hex));
                if unit.arm() == Arm::Armour && !unit.is(Mark::Unsupplied) {
                    // 4.45, 4.67
                    lines.zone.extend(now.map.beside(hex).filter(|&next| !is_faced(now, next, hex)));
                }
            }
        }
        lines
    }
}

/// 4.61 to 4.63: the fortress in a hex, while it stands.
pub fn fortress(now: &Situation, hex: Hex) -> Option<Fortress> {
    now.map.site(hex).fortress.filter(|&fortress| match fortress {
        Fortress::Permanent => true,
        Fortress::WestWall if now.turn.year < year::WEST_WALL => false,
        _ => !now.ruins.contains(hex),
    })
}

/// 4.64: whether a hex is a fortress toward its neighbour.
pub fn is_faced(now: &Situation, hex: Hex, from: Hex) -> bool {
    fortress(now, hex).is_some_and(|fortress| match fortress {
        Fortress::Maginot | Fortress::WestWall => now.map.site(hex).faces.contains(&from),
        Fortress::Permanent | Fortress::City => true,
    })
}
