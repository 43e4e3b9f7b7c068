//! Reads the committed data file, and moves over it as units and ships do.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use geography::{HexSet, SheetHex};
use serde::Deserialize;

type Areas = BTreeMap<String, Vec<HexSet>>;

#[derive(Deserialize)]
pub struct Map {
    pub terrain: Areas,
    pub countries: Areas,
    pub regions: Areas,
    pub seas: Areas,
    hexsides: BTreeMap<String, Vec<String>>,
    rails: Vec<String>,
    pub places: Vec<Place>,
}

#[derive(Deserialize)]
pub struct Place {
    pub hex: SheetHex,
    pub name: String,
    pub port: Option<String>,
    #[serde(default)]
    pub manufacturing: bool,
    #[serde(default)]
    pub resources: u8,
    #[serde(default)]
    pub placement: bool,
    #[serde(default)]
    pub personnel: bool,
}

pub static MAP: LazyLock<Map> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../war-in-europe/data/map.json")).expect("the map is well formed")
});

/// Hexsides, each held both ways round.
pub type Sides = BTreeSet<(SheetHex, SheetHex)>;

pub fn hexes(text: &str) -> HexSet {
    text.parse().expect("hex numbers")
}

pub fn union<'a>(sets: impl IntoIterator<Item = &'a HexSet>) -> HexSet {
    let mut all = HexSet::default();
    sets.into_iter().for_each(|set| all.add_all(set));
    all
}

/// The hexes that steps lead to from `start`.
pub fn flood(start: SheetHex, may_step: impl Fn(SheetHex, SheetHex) -> bool) -> HexSet {
    let mut reached = HexSet::from_iter([start]);
    let mut open = vec![start];
    while let Some(hex) = open.pop() {
        for next in hex.neighbours() {
            if !reached.contains(next) && may_step(hex, next) {
                reached.insert(next);
                open.push(next);
            }
        }
    }
    reached
}

fn links<'a>(chains: impl Iterator<Item = &'a str>) -> Sides {
    let mut sides = Sides::new();
    for chain in chains {
        let chain: Vec<SheetHex> = chain.split([' ', '/']).map(SheetHex::named).collect();
        sides.extend(chain.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]));
    }
    sides
}

impl Map {
    pub fn land(&self) -> HexSet {
        union(self.countries.values().flatten())
    }

    pub fn region(&self, name: &str) -> HexSet {
        union(&self.regions[name])
    }

    pub fn hex_of(&self, name: &str) -> SheetHex {
        self.places.iter().find(|place| place.name == name).unwrap_or_else(|| panic!("no place is {name}")).hex
    }

    pub fn sides(&self, kinds: &[&str]) -> Sides {
        links(kinds.iter().flat_map(|&kind| &self.hexsides[kind]).flat_map(|line| line.split(' ')))
    }

    pub fn rails(&self) -> Sides {
        links(self.rails.iter().map(String::as_str))
    }

    /// Where a unit can walk to, without crossing these kinds of hexside.
    pub fn walk(&self, from: &str, barred: &[&str]) -> HexSet {
        let (land, barred) = (self.land(), self.sides(barred));
        flood(self.hex_of(from), |a, b| land.contains(b) && !barred.contains(&(a, b)))
    }

    /// Where a ship can sail to, without entering the closed hexes.
    pub fn sail(&self, from: &str, closed: &HexSet) -> HexSet {
        let (start, sea, waterways) = (self.hex_of(from), union(&self.terrain["sea"]), self.sides(&["waterway"]));
        let banks: HexSet = waterways.iter().map(|&(hex, _)| hex).collect();
        let mut open = union(self.seas.values().flatten());
        open.remove_all(closed);
        flood(start, |a, b| {
            let may_leave = a == start || banks.contains(a);
            open.contains(b) && (sea.contains(a) || (may_leave && (sea.contains(b) || waterways.contains(&(a, b)))))
        })
    }
}
