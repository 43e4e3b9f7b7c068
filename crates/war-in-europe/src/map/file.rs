//! The map as its data file has it.

use std::collections::BTreeMap;

use engine::Provenance;
use serde::Deserialize;

use super::{Climate, Country, Feature, Fortification, Front, Place, Sea, Terrain};
use crate::{Hex, HexSet};

/// A set of hexes, broken into lines.
pub type Hexes = Vec<HexSet>;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapFile {
    pub provenance: Provenance,
    /// All else is clear.
    pub terrain: BTreeMap<Terrain, Hexes>,
    pub countries: BTreeMap<Country, Hexes>,
    pub regions: BTreeMap<String, Hexes>,
    pub climates: BTreeMap<Climate, Hexes>,
    pub fronts: BTreeMap<Front, Hexes>,
    pub seas: BTreeMap<Sea, Hexes>,
    /// Lines of pairs, such as `C1234/C1235`.
    pub hexsides: BTreeMap<Feature, Vec<String>>,
    /// Each is a chain of hexes.
    pub rails: Vec<String>,
    pub places: Vec<Place>,
    pub forts: Vec<Fortification>,
    /// The hexes that differ from the artwork, and so are drawn over it.
    pub redrawn: Option<HexSet>,
}

pub fn union(lines: &[HexSet]) -> HexSet {
    let mut all = HexSet::default();
    lines.iter().for_each(|line| all.add_all(line));
    all
}

impl MapFile {
    /// Every hexside that has a feature, the railways included.
    pub(super) fn features(&self) -> Result<Vec<(Feature, Hex, Hex)>, String> {
        let read = |field: &str, text: &str| text.parse::<Hex>().map_err(|bad| format!("{field}: {bad}"));
        let mut features = Vec::new();
        for (&feature, lines) in &self.hexsides {
            for pair in lines.iter().flat_map(|line| line.split_whitespace()) {
                let (one, other) =
                    pair.split_once('/').ok_or_else(|| format!("hexsides: \"{pair:.20}\" lacks its /"))?;
                features.push((feature, read("hexsides", one)?, read("hexsides", other)?));
            }
        }
        for line in &self.rails {
            let chain = line.split_whitespace().map(|hex| read("rails", hex)).collect::<Result<Vec<_>, _>>()?;
            features.extend(chain.windows(2).map(|pair| (Feature::Rail, pair[0], pair[1])));
        }
        Ok(features)
    }
}
