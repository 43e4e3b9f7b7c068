//! The off-map chart: a corner of the grid that is given up to boxes and the links between them.

use std::collections::BTreeMap;

use geography::Hex;
use serde::Deserialize;

use crate::recipe::Label;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chart {
    /// Its top left and bottom right hexes.
    corners: [Hex; 2],
    pub labels: Vec<Label>,
    pub boxes: Vec<OffMapBox>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OffMapBox {
    pub name: String,
    pub hex: Hex,
    /// A box in no country is open sea.
    pub country: Option<String>,
    /// The sea zone that it contains.
    pub zone: Option<String>,
    /// The distance in sea zones to other boxes, or to zones of the map. A recipe lists each link once.
    #[serde(default)]
    pub links: BTreeMap<String, u8>,
}

impl Chart {
    pub fn covers(&self, hex: Hex) -> bool {
        let [first, last] = self.corners;
        (first.column..=last.column).contains(&hex.column) && (first.row..=last.row).contains(&hex.row)
    }

    pub fn box_at(&self, hex: Hex) -> Option<&OffMapBox> {
        self.boxes.iter().find(|found| found.hex == hex)
    }

    pub fn box_named(&self, name: &str) -> Option<&OffMapBox> {
        self.boxes.iter().find(|found| found.name == name)
    }

    /// A box's links, whichever end lists them.
    pub fn links<'a>(&'a self, from: &'a OffMapBox) -> BTreeMap<&'a str, u8> {
        let inward = self.boxes.iter().filter_map(|other| Some((&other.name, other.links.get(&from.name)?)));
        from.links.iter().chain(inward).map(|(name, &distance)| (name.as_str(), distance)).collect()
    }
}
