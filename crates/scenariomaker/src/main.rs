//! Writes scenario files from their recipes: War in Europe's, and those of Third Reich that have the Pacific map. Name
//! some scenarios, or none for all.

mod atlas;
mod counters;
mod json;
mod layers;
mod muster;
mod pacific;
mod posting;
mod recipe;
mod report;
mod scenario;
mod spiral;
mod steps;
mod table;

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use serde::de::DeserializeOwned;
use war_in_europe::{Map, WarInEurope};

use crate::{counters::Counters, layers::Layers};

const HERE: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> Result<()> {
    let (mut ids, pacific) = (std::env::args().skip(1).collect_vec(), recipes_in(pacific::RECIPES)?);
    if ids.is_empty() {
        ids = [recipes_in("recipes")?, pacific.clone()].concat();
    }
    let write = |id: &String| {
        println!("{id}");
        if pacific.contains(id) { pacific::make(id) } else { make(id) }
    };
    let faults = ids.iter().filter_map(|id| write(id).err().map(|fault| format!("{id}: {fault:#}"))).join("\n");
    ensure!(faults.is_empty(), "{faults}");
    Ok(())
}

fn recipes_in(folder: &str) -> Result<Vec<String>> {
    let files: Vec<_> = fs::read_dir(Path::new(HERE).join(folder))?.try_collect()?;
    let ids = files.iter().filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".toml")?.to_owned()));
    Ok(ids.sorted().collect())
}

fn make(id: &str) -> Result<()> {
    let data = Path::new(HERE).join("../war-in-europe/data");
    let layers = Layers::read(id)?;
    let counters: Counters = read_toml("counters.toml")?;
    let map = Map::new(read_json(&data.join("map.json"))?).map_err(|fault| anyhow!("the map: {fault}"))?;
    let table = scenario::bare(&layers, &map)?;
    let mut rules = WarInEurope::new(map, read_json(&data.join("charts.json"))?, table)?;
    rules.scenario = scenario::manned(&layers, &counters, &rules)?;
    let rules = WarInEurope::new(rules.map, rules.charts, rules.scenario)?;
    println!("{}", report::of(&rules));
    Ok(fs::write(data.join(format!("scenarios/{id}.json")), json::readable(&rules.scenario)?)?)
}

fn read_toml<T: DeserializeOwned>(name: &str) -> Result<T> {
    let text = fs::read_to_string(Path::new(HERE).join(name)).with_context(|| name.to_owned())?;
    toml::from_str(&text).with_context(|| name.to_owned())
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    serde_json::from_str(&text).with_context(|| path.display().to_string())
}
