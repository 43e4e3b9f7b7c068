//! A scenario as its recipe has it.

use std::collections::BTreeMap;

use engine::Provenance;
use serde::Deserialize;
use war_in_europe::{BySide, Date, Form, Nation, Script, Side, Stock, scenario::Manner};

/// A set of hexes, in the words that [`crate::atlas`] reads.
pub type Zone = String;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub provenance: Provenance,
    /// A file of zones and entries that several scenarios share.
    pub theatre: Option<String>,
    pub name: String,
    pub script: Script,
    #[serde(default)]
    pub form: Form,
    pub begins: Date,
    pub turns: u16,
    pub players: Vec<Side>,
    pub rail_capacity: BySide<u16>,
    pub nations: BySide<Vec<Nation>>,
    #[serde(default)]
    pub surrendered: BTreeMap<Nation, Date>,
    pub area: Zone,
    pub control: BySide<Zone>,
    /// Where the track is each side's. A side that is left out has all the track in its land.
    #[serde(default)]
    pub rails: BySide<Option<Zone>>,
    #[serde(default)]
    pub broad_gauge: Zone,
    #[serde(default)]
    pub forts: Zone,
    #[serde(default)]
    pub ruins: Zone,
    /// Units that start here are held in place by S8.4.
    #[serde(default)]
    pub pinned: Zone,
    #[serde(default)]
    pub zones: BTreeMap<String, Zone>,
    pub stocks: BTreeMap<Stock, u16>,
    /// Points, and the turns on each of which they come.
    #[serde(default)]
    pub deliveries: BTreeMap<Stock, Vec<(u16, String)>>,
    #[serde(default)]
    pub entries: Vec<Entry>,
    pub forces: Vec<Force>,
    #[serde(default)]
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theatre {
    zones: BTreeMap<String, Zone>,
    entries: Vec<Entry>,
}

impl Recipe {
    pub fn adopt(&mut self, theatre: Theatre) {
        for (name, zone) in theatre.zones {
            self.zones.entry(name).or_insert(zone);
        }
        self.entries.extend(theatre.entries);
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
    /// Lines that [`crate::muster`] reads.
    pub units: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub side: Side,
    pub note: String,
    /// By default, all of the side's forces that have an area.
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
