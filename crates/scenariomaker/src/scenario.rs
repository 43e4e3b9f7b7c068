//! From a recipe to a scenario.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use war_in_europe::{
    Date, Form, Map, Scenario, WarInEurope,
    scenario::{Entry, Gate},
};

use crate::{atlas::Atlas, counters::Counters, layers::Layers, muster::Muster, recipe, spiral, steps, table};

/// All but the units, which need the rules to place them.
pub fn bare(layers: &Layers, map: &Map) -> Result<Scenario> {
    let (form, begins) = (layers.form(), layers.last("date", |it| it.begins)?);
    let players = layers.last("players", |it| it.players.clone())?;
    let area = layers.last("area", |it| Some(it.atlas(map).zone(it.area.as_ref()?)))??;
    let until = |end: Date| Ok(end.weeks_since(begins).context("it begins after its end")? + 1);
    let entries = layers.iter().rev().flat_map(|layer| layer.entries.iter().map(move |it| (it, layer.atlas(map))));
    Ok(Scenario {
        provenance: layers.last("provenance", |it| it.provenance.clone())?,
        name: layers.last("name", |it| it.name.clone())?,
        script: layers.last("script", |it| it.script)?,
        form,
        begins,
        turns: match form {
            Form::Standard => layers.last("turns", |it| it.turns),
            // S0.3, C8.0
            Form::East => until(Date::new(4, 13, 44)),
            Form::West | Form::Europe => until(Date::new(4, 6, 45)),
        }?,
        position: table::lay(layers, map, begins, &players)?,
        players,
        area,
        rail_capacity: layers.last("rail capacity", |it| it.rail_capacity.clone())?,
        deployment: Vec::new(),
        entries: entries.unique_by(|(it, _)| &it.name).map(|(it, atlas)| entry(it, &atlas)).try_collect()?,
    })
}

fn entry(entry: &recipe::Entry, atlas: &Atlas) -> Result<Entry> {
    let gate = |&recipe::Gate { ref hexes, manner, until, after }| {
        let hexes = atlas.zone(&format!("{hexes} & land"))?;
        ensure!(!hexes.is_empty(), "a gate of {} has no hex", entry.name);
        Ok(Gate { hexes, manner, until, after })
    };
    let gates = entry.gates.iter().map(gate).try_collect()?;
    Ok(Entry { name: entry.name.clone(), nations: entry.nations.clone(), gates, infantry_first: entry.infantry_first })
}

pub fn manned(layers: &Layers, counters: &Counters, rules: &WarInEurope) -> Result<Scenario> {
    let (mut position, contingents) = Muster::of(layers, rules, counters)?;
    for layer in layers.iter() {
        for (cycle, list) in &layer.spiral {
            spiral::load(&mut position, counters, cycle, list).with_context(|| format!("{cycle}: {list}"))?;
        }
    }
    // C7.1: a fort has fallen with its hex.
    position.forts.retain(|&hex, _| position.control.axis.contains(hex));
    let deployment = steps::stages(layers, &rules.map, &position, &contingents)?;
    Ok(Scenario { deployment, position, ..rules.scenario.clone() })
}
