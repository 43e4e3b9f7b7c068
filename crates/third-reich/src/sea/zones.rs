//! Sea zones as the map gives them (6.1).

use std::ops::{BitAnd, BitOr};

use geography::{Hex, PerHex};
use strum::VariantArray;

use crate::{
    Zone,
    map::{SeaZone, Site},
};

/// A set of sea zones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Zones(u16);

impl Zones {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Zone::VARIANTS.len()) - 1);

    pub fn of(zones: &[Zone]) -> Self {
        zones.iter().copied().collect()
    }

    pub fn contains(self, zone: Zone) -> bool {
        self.meets(zone.into())
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[must_use]
    pub fn without(self, other: impl Into<Self>) -> Self {
        Self(self.0 & !other.into().0)
    }

    pub fn iter(self) -> impl Iterator<Item = Zone> + Clone {
        Zone::VARIANTS.iter().copied().filter(move |&zone| self.contains(zone))
    }
}

impl From<Zone> for Zones {
    fn from(zone: Zone) -> Self {
        Self(1 << zone as u8)
    }
}

impl<T: Into<Self>> BitOr<T> for Zones {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl BitAnd for Zones {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Zone> for Zones {
    fn from_iter<I: IntoIterator<Item = Zone>>(zones: I) -> Self {
        zones.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

/// The map's zones and ports, indexed once.
pub struct Seas {
    zones: PerHex<Zones>,
    adjacent: [Zones; Zone::VARIANTS.len()],
    ports: Vec<Hex>,
    west_edge: Zones,
}

impl Seas {
    /// A zone that the rules do not know is left out.
    pub(crate) fn survey(grid: geography::Grid, sites: &[Site], listed: &[SeaZone]) -> Self {
        let named = |names: &[String]| names.iter().filter_map(|name| name.parse::<Zone>().ok()).collect::<Zones>();
        let mut zones = PerHex::new(grid);
        sites.iter().for_each(|site| zones.set(site.id, named(&site.zones)));
        let adjacent = std::array::from_fn(|index| {
            let entry = listed.iter().find(|zone| zone.name.parse() == Ok(Zone::VARIANTS[index]));
            entry.map_or(Zones::NONE, |zone| named(&zone.adjacent))
        });
        let ports = sites.iter().filter(|site| site.port.is_some()).map(|site| site.id).collect();
        let edge = sites.iter().filter(|site| site.id.column == 1 && site.terrain.is_water());
        let west_edge = edge.fold(Zones::NONE, |all, site| all | zones.get(site.id));
        Self { zones, adjacent, ports, west_edge }
    }

    /// The zones of a sea or coastal hex. A boundary hex has several.
    pub fn zones(&self, hex: Hex) -> Zones {
        self.zones.get(hex)
    }

    pub fn adjacent(&self, zone: Zone) -> Zones {
        self.adjacent[zone as usize]
    }

    pub fn west_edge(&self) -> Zones {
        self.west_edge
    }

    /// The printed ports, and the US box.
    pub fn ports(&self) -> &[Hex] {
        &self.ports
    }
}
