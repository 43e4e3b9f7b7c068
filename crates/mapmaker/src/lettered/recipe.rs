//! The data files that say what the map holds. Each is described by the comments at its head.

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{Hex, Side};
use crate::recipe::{self, Banks, CoastEdits, Fit, Label, Labels, Spot, read};

type Hexes = recipe::Hexes<Hex>;

pub struct Recipe {
    pub fit: Fit,
    pub coast: CoastEdits<Hex>,
    pub politics: Politics,
    pub places: BTreeMap<Hex, Place>,
    pub terrain: Features,
    pub seas: Seas,
    pub labels: Labels,
    pub boxes: Vec<Frame>,
    pub given: BTreeMap<Hex, String>,
}

impl Recipe {
    pub fn load(folder: &Path) -> Result<Self> {
        Ok(Self {
            fit: read(folder, "fit.toml")?,
            coast: read(folder, "coast.toml")?,
            politics: read(folder, "countries.toml")?,
            places: read(folder, "places.toml")?,
            terrain: read(folder, "terrain.toml")?,
            seas: read(folder, "seas.toml")?,
            labels: read(folder, "labels.toml")?,
            boxes: read::<Boxes>(folder, "boxes.toml")?.boxes,
            given: read(folder, "given.toml")?,
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Politics {
    pub grey: Hexes,
    /// Hexes on another front than the rest of their country.
    pub fronts: BTreeMap<Front, Hexes>,
    pub front_labels: Vec<Label>,
    pub start_line: Banks<Hex>,
    pub countries: Vec<Country>,
    pub regions: Vec<Region>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Front {
    Western,
    Eastern,
    Mediterranean,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Country {
    pub name: String,
    pub front: Front,
    pub tint: String,
    /// The country from which only the Pact line parts it.
    pub part_of: Option<String>,
    /// Whether it lies east of the Pact line.
    #[serde(default)]
    pub soviet_sphere: bool,
    /// Its BRPs, and where to print them.
    pub value: Option<(u16, Spot)>,
    #[serde(default)]
    pub today: Vec<String>,
    #[serde(default)]
    pub hexes: Hexes,
}

/// The listed land hexes, and all those of the listed countries.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub name: String,
    #[serde(default)]
    pub countries: Vec<String>,
    #[serde(default)]
    pub hexes: Hexes,
    #[serde(default)]
    pub outlined: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Place {
    pub city: Option<String>,
    pub capital: bool,
    pub objective: bool,
    pub port: bool,
    pub small_port: bool,
    pub fortress: Option<Fortress>,
    pub faces: Hexes,
    pub industry: bool,
    pub oil: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fortress {
    Permanent,
    City,
    Maginot,
    WestWall,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Features {
    pub mountain: Hexes,
    pub swamp: Hexes,
    pub desert: Hexes,
    pub qattara: Hexes,
    pub beach: Hexes,
    /// Hexes that do not count as one-hex islands, though water surrounds them.
    pub not_islands: Hexes,
    pub rivers: BTreeMap<String, Banks<Hex>>,
    pub canals: BTreeMap<String, Banks<Hex>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seas {
    /// A hex with two coasts, and a neighbour beyond the one that counts.
    pub coasts: BTreeMap<Hex, Hex>,
    /// Sides that ships do not cross, whatever the drawing shows.
    pub closed: Vec<Side>,
    /// Canals that cross a gate, and so lie on no hexside.
    pub cuts: Vec<Vec<Spot>>,
    pub seas: Vec<Sea>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sea {
    pub name: String,
    pub seeds: Hexes,
    pub gates: Hexes,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Boxes {
    boxes: Vec<Frame>,
}

/// A box for counters that are off the map.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frame {
    pub title: String,
    pub middle: Spot,
    /// Each key of the data file, with the hex on which its counters stand and any caption.
    pub stands: Vec<(String, Hex, String)>,
}
