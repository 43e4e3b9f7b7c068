//! The theatres of a campaign, and the forces in each.

use strum::{EnumCount, EnumIter, IntoEnumIterator};

use crate::{
    Arm,
    Country::{self, *},
    Hex, HexSet, Nation, Region, Side, Situation, Unit,
    campaign::peace,
    map::spread,
    places::{LIEGE, WARSAW},
};

/// An army looks so far beyond the edge of its theatre.
const MARGIN: u8 = 3;

/// In the order in which they are given reserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumCount)]
pub enum Theatre {
    Africa,
    Italy,
    Balkans,
    North,
    Britain,
    West,
    East,
}

impl Theatre {
    /// The whole of Germany is the Allies' to take in the west, and the Soviets' in the east.
    pub fn at(now: &Situation, hex: Hex) -> Self {
        match (now.map.site(hex).country, now.player) {
            (Some(Germany), Side::Axis) if hex.distance(WARSAW) < hex.distance(LIEGE) => Self::East,
            (Some(France), _) if now.map.region(Region::Corsica).contains(hex) => Self::Italy,
            (country, side) => Self::of(country.unwrap_or(Ussr), side),
        }
    }

    fn of(country: Country, side: Side) -> Self {
        match country {
            Germany | Finland | Yugoslavia | Bulgaria if side == Side::Soviet => Self::East,
            Ussr | Poland | Danzig | Estonia | Latvia | Lithuania | Hungary | Rumania => Self::East,
            Germany | France | Belgium | Netherlands | Luxembourg | Denmark | Switzerland | Spain | Portugal => {
                Self::West
            }
            Italy => Self::Italy,
            Yugoslavia | Bulgaria | Albania | Greece | Turkey | Rhodes => Self::Balkans,
            Norway | Sweden | Finland => Self::North,
            GreatBritain | Eire => Self::Britain,
            Libya | SpanishMorocco | Morocco | Algeria | Tunisia | Egypt | Palestine | TransJordan | LevantStates
            | Iraq | Iran | SaudiArabia | Cyprus | Malta | Gibraltar => Self::Africa,
        }
    }

    /// Where one of the phasing player's units serves, unless it is sent elsewhere.
    pub fn of_unit(now: &Situation, unit: &Unit) -> Option<Self> {
        unit.hex().map(|hex| match (now.player, unit.nation()) {
            (Side::Soviet, _) => Self::East,
            (_, Nation::Finnish) => Self::North,
            _ => Self::at(now, hex),
        })
    }

    /// Its land, with a margin.
    pub fn region(self, now: &Situation) -> HexSet {
        let mut land = HexSet::default();
        for country in Country::iter() {
            match country {
                Germany | France => {
                    land.extend(now.map.country(country).iter().filter(|&hex| Self::at(now, hex) == self))
                }
                _ if Self::of(country, now.player) == self => land.add_all(now.map.country(country)),
                _ => {}
            }
        }
        // The margin would otherwise jump the narrow seas.
        let is_near = |hex| now.map.land.contains(hex) && Self::at(now, hex).is_continental() == self.is_continental();
        spread(&land, MARGIN, is_near)
    }

    fn is_continental(self) -> bool {
        !matches!(self, Self::Africa | Self::Britain)
    }
}

/// What a unit adds to a field army. Flak and partisans are not the army's to move.
pub fn strength(unit: &Unit) -> u32 {
    let is_regular = unit.is_combat_unit() && !matches!(unit.arm(), Arm::Flak | Arm::Guerrilla | Arm::Partisan);
    u32::from(is_regular) * u32::from(unit.face().attack.max(unit.face().defence))
}

/// Strength, weighted by the table on which its nation attacks.
pub fn power(now: &Situation, nation: Nation, strength: u32) -> u32 {
    12 * strength / (1 + u32::from(now.charts.table_of(nation, now.date.year())))
}

#[derive(Clone, Copy, Default)]
pub struct Force {
    pub strength: u32,
    pub power: u32,
}

impl Force {
    fn add(&mut self, now: &Situation, unit: &Unit) {
        self.strength += strength(unit);
        self.power += power(now, unit.nation(), strength(unit));
    }
}

/// The phasing player's forces in a theatre, and those against them.
#[derive(Clone, Copy, Default)]
pub struct Balance {
    pub ours: Force,
    pub theirs: Force,
}

impl Balance {
    /// The Axis reckons with the Red Army, at war or not.
    pub fn everywhere(now: &Situation) -> [Self; Theatre::COUNT] {
        let mut all = [Self::default(); Theatre::COUNT];
        for (unit, hex) in now.units.iter().filter_map(|unit| Some((unit, unit.hex()?))) {
            match (now.owner(unit), Theatre::of_unit(now, unit)) {
                (Some(side), Some(theatre)) if side == now.player => all[theatre as usize].ours.add(now, unit),
                (Some(side), _) if now.player == Side::Axis || peace::is_foe(now, now.player, side, unit) => {
                    all[Theatre::at(now, hex) as usize].theirs.add(now, unit);
                }
                _ => {}
            }
        }
        all
    }

    pub fn favours_attack(self) -> bool {
        4 * self.ours.power > 5 * self.theirs.power
    }
}
