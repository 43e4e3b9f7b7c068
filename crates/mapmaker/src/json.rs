//! Writes the data file, one record to a line so that a change to the map makes a readable diff.

use anyhow::Result;
use geography::Hex;
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    board::{Board, Cell},
    recipe::Recipe,
};

pub fn write(recipe: &Recipe, board: &Board) -> Result<String> {
    let countries = recipe.politics.countries.iter().map(|country| {
        record(&[
            ("name", json!(country.name)),
            ("owner", json!(country.owner)),
            ("colony", json!(country.colony)),
            ("free", json!(country.free)),
            ("brps", json!(country.brps)),
            ("keys", json!(*country.keys)),
        ])
    });
    let regions = recipe.politics.regions.iter().map(|region| {
        record(&[
            ("name", json!(region.name)),
            ("owner", json!(region.owner)),
            ("brps", json!(region.brps)),
            ("keys", json!(*region.keys)),
        ])
    });
    let zones = recipe.seas.zones.iter().map(|zone| {
        record(&[
            ("name", json!(zone.name)),
            ("adjacent", json!(zone.adjacent)),
            ("control", json!(zone.control)),
            ("raiding", json!(zone.raiding)),
            ("trade", json!(Some(&zone.trade).filter(|trade| !trade.is_empty()))),
        ])
    });
    let boxes = recipe.chart.as_ref().map(|chart| {
        let records = chart.boxes.iter().map(|found| {
            record(&[("name", json!(found.name)), ("hex", json!(found.hex)), ("links", json!(chart.links(found)))])
        });
        list("boxes", records)
    });
    let sides = &board.hexsides;
    let hexsides = [
        member("river", &sides.river)?,
        member("canal", &sides.canal)?,
        member("strait", &sides.strait)?,
        member("water", &sides.water)?,
        member("qattara", &sides.qattara)?,
    ];
    let mut members = vec![
        member("provenance", &json!({ "kind": "reconstructed", "note": recipe.fit.note }))?,
        member("columns", &board.grid.columns)?,
        member("rows", &board.grid.rows)?,
        list("countries", countries),
        list("regions", regions),
        list("sea_zones", zones),
        list("hexes", board.cells.iter().map(|(&hex, cell)| hex_record(hex, cell, recipe.given.get(&hex)))),
        format!("\"hexsides\":{{\n{}\n}}", hexsides.join(",\n")),
    ];
    members.extend(boxes);
    Ok(format!("{{\n{}\n}}\n", members.join(",\n")))
}

fn hex_record(hex: Hex, cell: &Cell, given: Option<&String>) -> String {
    record(&[
        ("id", json!(hex)),
        ("terrain", json!(cell.terrain)),
        ("country", json!(cell.country.map(|country| &country.name))),
        ("regions", cell.regions.iter().map(|region| region.name.as_str()).collect()),
        ("landmass", json!(cell.landmass)),
        ("city", json!(cell.place.city)),
        ("port_name", json!(cell.place.port_name)),
        ("capital", json!(cell.place.capital)),
        ("objective", json!(cell.place.objective)),
        ("limited_objective", json!(cell.is_limited_objective())),
        ("port", json!(cell.place.port)),
        ("beach", json!(cell.beach)),
        ("fortress", json!(cell.place.fortress)),
        ("zones", json!(cell.zones)),
        ("narrows", json!(cell.narrows)),
        ("ice", json!(cell.ice)),
        ("given", json!(given)),
    ])
}

/// An object with its fields in the order given, less those that are null, false or empty.
pub fn record(fields: &[(&str, Value)]) -> String {
    let is_blank = |value: &Value| value.is_null() || value == false || value.as_array().is_some_and(Vec::is_empty);
    let fields = fields.iter().filter(|(_, value)| !is_blank(value));
    format!("{{{}}}", fields.map(|(name, value)| format!("\"{name}\":{value}")).collect::<Vec<_>>().join(","))
}

pub fn member(name: &str, value: &impl Serialize) -> Result<String> {
    Ok(format!("\"{name}\":{}", serde_json::to_string(value)?))
}

pub fn list(name: &str, records: impl Iterator<Item = String>) -> String {
    format!("\"{name}\":[\n{}\n]", records.collect::<Vec<_>>().join(",\n"))
}
