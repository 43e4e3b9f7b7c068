//! Third Reich's scenarios that have the Pacific map. One of the whole world builds on a European scenario's file.

mod draft;
mod forces;
mod lands;
mod recipe;

use std::{fs, path::Path};

use anyhow::{Context, Result};

use self::{draft::Draft, lands::Lands, recipe::Recipe};
use crate::{HERE, json, read_json, read_toml};

pub const RECIPES: &str = "recipes/third-reich";

pub fn make(id: &str) -> Result<()> {
    let data = Path::new(HERE).join("../third-reich/data");
    let lands: Lands = read_json(&data.join("pacific.json"))?;
    let recipe: Recipe = read_toml(&format!("{RECIPES}/{id}.toml"))?;
    let mut draft = match &recipe.europe {
        Some(europe) => Draft::from_europe(read_json(&data.join(format!("scenarios/{europe}.json")))?),
        None => Draft::alone(&lands),
    };
    let parts = recipe.parts.iter().map(|part| read_toml(&format!("{RECIPES}/parts/{part}.toml")));
    let mut layers = parts.collect::<Result<Vec<Recipe>>>()?;
    layers.push(recipe);
    layers.iter().try_for_each(|layer| draft.lay(layer, &lands))?;
    for (nation, counters) in layers.iter().flat_map(|layer| &layer.counters) {
        for (&year, line) in counters.iter().flat_map(|(year, lines)| lines.iter().map(move |line| (year, line))) {
            draft.position.add(nation, year, line).with_context(|| format!("{nation}, {line}"))?;
        }
    }
    for nation in layers.iter().flat_map(|layer| &layer.sets_up) {
        for (place, pieces) in layers.iter().filter_map(|layer| layer.forces.get(nation)).flatten() {
            draft.post(nation, place, pieces, &lands).with_context(|| format!("{nation} in {place}"))?;
        }
    }
    Ok(fs::write(data.join(format!("scenarios/{id}.json")), json::readable(&draft.finish(&lands))?)?)
}
