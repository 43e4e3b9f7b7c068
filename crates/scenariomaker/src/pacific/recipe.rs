//! A recipe, or a part that several share. `docs/pacific-scenarios.md` describes them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

type ByNation<T> = BTreeMap<String, T>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    /// The European scenario that it joins.
    pub europe: Option<String>,
    /// Laid down in this order, with the recipe itself on top.
    pub parts: Vec<String>,
    /// Fields of the scenario, and of its position. Lists grow, and figures and words are replaced.
    pub scenario: Map<String, Value>,
    pub position: Map<String, Value>,
    /// Rows that take the place of those in the European victory tables.
    pub tables: Map<String, Value>,
    pub wars: Vec<[Vec<String>; 2]>,
    /// Whole countries and provinces, with their BRPs.
    pub conquered: ByNation<Vec<String>>,
    /// Places and lands, without their BRPs.
    pub occupied: ByNation<String>,
    /// The nations that have forces, in order of setting up.
    pub sets_up: Vec<String>,
    /// By the year in which they join the force pool.
    pub counters: ByNation<BTreeMap<u16, Vec<String>>>,
    /// By place.
    pub forces: ByNation<BTreeMap<String, String>>,
}
