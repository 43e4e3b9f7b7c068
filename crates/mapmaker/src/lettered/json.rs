//! Writes the data file, one hex to a line so that a change to the map makes a readable diff.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;

use super::{Hex, Side, board::Board, recipe::Place};
use crate::json::{list, member, record};

pub fn write(board: &Board) -> Result<String> {
    let Board { recipe, coast, .. } = board;
    let sides = |name, wanted: &dyn Fn(Side) -> bool| {
        member(name, &board.sides().filter(|&side| wanted(side)).collect::<Vec<_>>())
    };
    let rivers = board.rivers();
    let hexsides = [
        sides("river", &|side| rivers.contains(&side))?,
        sides("arrow", &|side| coast.straits.contains(&side))?,
        sides("water", &|side| board.is_between_land(side) && coast.water.contains(&side))?,
        sides("mixed", &|side| board.is_dry(side) && board.is_sailed(side))?,
        sides("qattara", &|side| side.hexes().iter().any(|hex| recipe.terrain.qattara.contains(hex)))?,
        sides("closed", &|side| board.is_closed(side))?,
    ];
    let boxes: BTreeMap<_, _> =
        recipe.boxes.iter().flat_map(|frame| &frame.stands).map(|(key, hex, _)| (key, hex)).collect();
    let members = [
        member("provenance", &json!({ "kind": "reconstructed", "note": recipe.fit.note }))?,
        member("boxes", &boxes)?,
        list("hexes", Hex::all().map(|hex| hex_record(hex, board))),
        format!("\"hexsides\":{{\n{}\n}}", hexsides.join(",\n")),
    ];
    Ok(format!("{{\n{}\n}}\n", members.join(",\n")))
}

fn hex_record(hex: Hex, board: &Board) -> String {
    let nowhere = Place::default();
    let place = board.recipe.places.get(&hex).unwrap_or(&nowhere);
    record(&[
        ("id", json!(hex)),
        ("terrain", json!(board.terrain(hex))),
        ("country", json!(board.countries.get(&hex).map(|country| &country.name))),
        ("front", json!(board.front(hex))),
        ("regions", board.regions(hex).map(|region| region.name.as_str()).collect()),
        ("seas", board.shipping.seas(hex).iter().map(|sea| sea.name.as_str()).collect()),
        ("city", json!(place.city)),
        ("capital", json!(place.capital)),
        ("objective", json!(place.objective)),
        ("port", json!(place.port)),
        ("small_port", json!(place.small_port)),
        ("beach", json!(board.recipe.terrain.beach.contains(&hex))),
        ("island", json!(board.is_island(hex))),
        ("fortress", json!(place.fortress)),
        ("faces", json!(*place.faces)),
        ("given", json!(board.recipe.given.get(&hex))),
    ])
}
