//! A scenario as its recipe has it.

use std::collections::BTreeMap;

use engine::Provenance;
use serde::Deserialize;
use war_in_europe::{BySide, Date, Form, Map, Nation, Script, Side, Stock, scenario::Manner};

use crate::atlas::Atlas;

/// A set of hexes, in the words that [`crate::atlas`] reads.
pub type Zone = String;

/// One file. It is laid over its parts, and [`crate::layers`] says how.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    /// Files of `recipes/parts`, or other scenarios' recipes.
    pub parts: Vec<String>,
    /// The forces of its parts that it leaves out.
    pub without: Vec<String>,
    pub provenance: Option<Provenance>,
    pub name: Option<String>,
    pub script: Option<Script>,
    pub form: Option<Form>,
    pub begins: Option<Date>,
    /// Only a standard scenario has this. A campaign runs to the last date of its form.
    pub turns: Option<u16>,
    pub players: Option<Vec<Side>>,
    pub rail_capacity: Option<BySide<u16>>,
    pub nations: BySide<Vec<Nation>>,
    pub surrendered: BTreeMap<Nation, Date>,
    pub area: Option<Zone>,
    pub control: BySide<Zone>,
    /// Where the track is each side's. A side that is left out has all the track in its land.
    pub rails: BySide<Option<Zone>>,
    pub broad_gauge: Zone,
    pub forts: Zone,
    pub ruins: Zone,
    /// Its units that start here are held in place by S8.4.
    pub pinned: Zone,
    pub zones: BTreeMap<String, Zone>,
    /// These add to its parts' points.
    pub stocks: BTreeMap<Stock, u16>,
    /// These replace them.
    pub restated: BTreeMap<Stock, u16>,
    /// Points, and the turns on each of which they come.
    pub deliveries: BTreeMap<Stock, Vec<(u16, String)>>,
    /// What each cycle completes, in the words that [`crate::spiral`] reads.
    pub spiral: BTreeMap<String, String>,
    /// Any other fields of the position, as the scenario's file has them.
    pub position: serde_json::Map<String, serde_json::Value>,
    pub entries: Vec<Entry>,
    /// The entries that a campaign keeps, with the units that are due by them.
    pub keeps: Vec<String>,
    pub forces: Vec<Force>,
    pub steps: Vec<Step>,
}

impl Recipe {
    pub fn atlas<'a>(&'a self, map: &'a Map) -> Atlas<'a> {
        Atlas { map, zones: &self.zones }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: String,
    #[serde(default)]
    pub nations: Vec<Nation>,
    pub gates: Vec<Gate>,
    #[serde(default)]
    pub infantry_first: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    pub hexes: Zone,
    pub manner: Manner,
    pub until: Option<Nation>,
    pub after: Option<Nation>,
}

/// Units that share a set-up area. Without one they stand where they are put.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Force {
    pub name: String,
    pub hexes: Option<Zone>,
    #[serde(default)]
    pub singly: bool,
    /// Another recipe, whose force of this name it is.
    pub from: Option<String>,
    /// Who sets up a neutral force, if the Axis does not.
    pub by: Option<Side>,
    /// What its infantry must hold or control.
    #[serde(default)]
    pub line: Zone,
    /// Lines that [`crate::muster`] reads.
    #[serde(default)]
    pub units: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub side: Side,
    pub note: String,
    /// By default, all of the side's forces that have an area. In a campaign, each starting sequence keeps to its own.
    pub forces: Option<Vec<String>>,
    pub only: Option<Kind>,
    #[serde(default)]
    pub line: Zone,
    #[serde(default)]
    pub fortifies: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Fortifiable,
    Infantry,
    NotInfantry,
    Regular,
    Neutral,
    Partisan,
}

/// Reads `2 5-7 9-17/4`: single turns, runs, and every so many turns of a run.
pub fn turns(text: &str) -> anyhow::Result<Vec<u16>> {
    let mut turns = Vec::new();
    for word in text.split_whitespace() {
        let (run, step) = word.split_once('/').unwrap_or((word, "1"));
        let (first, last) = run.split_once('-').unwrap_or((run, run));
        turns.extend((first.parse::<u16>()?..=last.parse()?).step_by(step.parse::<std::num::NonZeroUsize>()?.get()));
    }
    Ok(turns)
}
