//! Reads a committed Third Reich map on its own terms, so that these tests need neither the geodata nor the game.

#![allow(dead_code, reason = "each map's tests read only some of this")]

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Index,
};

use geography::{Grid, Hex};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Map {
    columns: u8,
    rows: u8,
    pub countries: Vec<Country>,
    pub regions: Vec<Country>,
    pub sea_zones: Vec<Zone>,
    #[serde(default)]
    pub boxes: Vec<OffMapBox>,
    pub hexes: Vec<Cell>,
    pub hexsides: BTreeMap<String, Vec<[Hex; 2]>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Country {
    pub name: String,
    pub owner: String,
    pub brps: u32,
    pub keys: BTreeSet<Hex>,
}

#[derive(Deserialize)]
pub struct Zone {
    pub name: String,
    pub adjacent: Vec<String>,
    pub control: Option<Hex>,
    pub raiding: Option<Hex>,
    #[serde(default)]
    pub trade: BTreeMap<String, u32>,
}

#[derive(Deserialize)]
pub struct OffMapBox {
    pub name: String,
    pub hex: Hex,
    pub links: BTreeMap<String, u32>,
}

#[derive(Deserialize)]
pub struct Cell {
    pub id: Hex,
    #[serde(flatten)]
    facts: Facts,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Facts {
    pub terrain: String,
    pub country: String,
    pub regions: Vec<String>,
    pub landmass: String,
    pub city: String,
    pub port_name: String,
    pub capital: bool,
    pub objective: bool,
    pub limited_objective: bool,
    pub port: String,
    pub beach: bool,
    pub zones: Vec<String>,
    pub ice: bool,
    pub fortress: bool,
    pub narrows: bool,
    pub given: String,
}

pub fn hex(number: &str) -> Hex {
    number.parse().expect("a hex number")
}

pub fn hexes(numbers: &str) -> BTreeSet<Hex> {
    numbers.split(' ').map(hex).collect()
}

impl Index<Hex> for Map {
    type Output = Facts;

    fn index(&self, hex: Hex) -> &Facts {
        &self.hexes[self.grid().index(hex).expect("a hex on the map")].facts
    }
}

impl Map {
    pub fn load() -> Self {
        serde_json::from_str(include_str!("../../../third-reich/data/europe.json")).expect("a valid map")
    }

    pub fn pacific() -> Self {
        serde_json::from_str(include_str!("../../../third-reich/data/pacific.json")).expect("a valid map")
    }

    pub fn grid(&self) -> Grid {
        Grid::new(self.columns, self.rows)
    }

    pub fn all(&self, wanted: impl Fn(&Facts) -> bool) -> BTreeSet<Hex> {
        self.hexes.iter().filter(|cell| wanted(&cell.facts)).map(|cell| cell.id).collect()
    }

    pub fn city(&self, name: &str) -> Hex {
        self.all(|cell| cell.city == name).pop_first().unwrap_or_else(|| panic!("no city is called {name}"))
    }

    /// The hex of a city or port.
    pub fn place(&self, name: &str) -> Hex {
        self.all(|cell| cell.port_name == name).pop_first().unwrap_or_else(|| self.city(name))
    }

    pub fn region(&self, name: &str) -> BTreeSet<Hex> {
        self.all(|cell| cell.regions.iter().any(|region| region == name))
    }

    pub fn is_land(&self, hex: Hex) -> bool {
        !self[hex].country.is_empty()
    }

    pub fn hexside(&self, a: Hex, b: Hex) -> Option<&str> {
        self.hexsides.iter().find(|(_, sides)| sides.contains(&[a.min(b), a.max(b)])).map(|(kind, _)| kind.as_str())
    }

    pub fn walks(&self, a: Hex, b: Hex) -> bool {
        a.touches(b) && self.is_land(a) && self.is_land(b) && !matches!(self.hexside(a, b), Some("water" | "qattara"))
    }

    /// Where a unit can walk from `start` through hexes that are `open`.
    pub fn reach(&self, start: Hex, open: impl Fn(Hex) -> bool) -> BTreeSet<Hex> {
        self.grid().flood([start], |from, to| self.walks(from, to) && open(to)).marked().collect()
    }
}
