//! The committed data file, read as the game reads it.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use geography::{LetteredHex as Hex, LetteredSet};
use serde::Deserialize;

pub static MAP: LazyLock<Map> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../advanced-third-reich/data/map.json")).expect("the map is well formed")
});

static SITES: LazyLock<BTreeMap<Hex, &Site>> = LazyLock::new(|| MAP.hexes.iter().map(|site| (site.id, site)).collect());

#[derive(Deserialize)]
pub struct Map {
    pub boxes: BTreeMap<String, Hex>,
    pub hexes: Vec<Site>,
    pub hexsides: BTreeMap<String, BTreeSet<[Hex; 2]>>,
}

#[derive(Deserialize)]
pub struct Site {
    pub id: Hex,
    #[serde(flatten)]
    fields: BTreeMap<String, serde_json::Value>,
}

impl Site {
    pub fn has(&self, field: &str) -> bool {
        self.fields.contains_key(field)
    }

    pub fn text(&self, field: &str) -> &str {
        self.fields.get(field).and_then(|value| value.as_str()).unwrap_or_default()
    }

    pub fn list(&self, field: &str) -> Vec<&str> {
        let items = self.fields.get(field).and_then(|value| value.as_array());
        items.into_iter().flatten().filter_map(|item| item.as_str()).collect()
    }

    pub fn is_land(&self) -> bool {
        ["clear", "mountain", "swamp"].contains(&self.text("terrain"))
    }
}

pub fn site(hex: Hex) -> &'static Site {
    SITES[&hex]
}

pub fn at(name: &str) -> &'static Site {
    site(Hex::named(name))
}

pub fn city(name: &str) -> &'static Site {
    MAP.hexes.iter().find(|site| site.text("city") == name).unwrap_or_else(|| panic!("no hex holds {name}"))
}

pub fn set(hexes: &str) -> BTreeSet<Hex> {
    hexes.parse::<LetteredSet>().expect("these are hexes").iter().collect()
}

pub fn hexes(wanted: impl Fn(&Site) -> bool) -> BTreeSet<Hex> {
    MAP.hexes.iter().filter(|site| wanted(site)).map(|site| site.id).collect()
}

pub fn country(name: &str) -> BTreeSet<Hex> {
    hexes(|site| site.text("country") == name)
}

pub fn region(name: &str) -> BTreeSet<Hex> {
    hexes(|site| site.list("regions").contains(&name))
}

/// Reads hexsides written `I30|I31`.
pub fn sides(text: &str) -> BTreeSet<[Hex; 2]> {
    let pairs = text.split_whitespace().filter_map(|word| word.split_once('|'));
    pairs.map(|(a, b)| side(Hex::named(a), Hex::named(b))).collect()
}

fn side(a: Hex, b: Hex) -> [Hex; 2] {
    [a.min(b), a.max(b)]
}

fn is_listed(kinds: &[&str], a: Hex, b: Hex) -> bool {
    kinds.iter().any(|&kind| MAP.hexsides[kind].contains(&side(a, b)))
}

pub fn walks(a: Hex, b: Hex) -> bool {
    site(a).is_land() && site(b).is_land() && !is_listed(&["water", "qattara"], a, b)
}

pub fn sails(sea: &str, a: Hex, b: Hex) -> bool {
    let is_wet = !site(a).is_land() || !site(b).is_land() || is_listed(&["water", "arrow", "mixed"], a, b);
    is_wet && !is_listed(&["closed"], a, b) && [a, b].iter().all(|&hex| site(hex).list("seas").contains(&sea))
}

pub fn reach(start: Hex, step: impl Fn(Hex, Hex) -> bool) -> BTreeSet<Hex> {
    let (mut reached, mut open) = (BTreeSet::from([start]), vec![start]);
    while let Some(hex) = open.pop() {
        open.extend(hex.neighbours().filter(|&next| step(hex, next) && reached.insert(next)));
    }
    reached
}
