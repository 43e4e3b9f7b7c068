//! Writes the data file in short lines, so that a change to the map makes a readable diff.

use std::collections::BTreeSet;

use anyhow::Result;
use geography::HexSet;
use serde_json::json;

use super::{
    board::{Areas, Board, Place},
    edge::Edge,
    recipe::{Forts, Recipe},
    shore::Surface,
    terrain::Terrain,
};
use crate::json::{list, member, record};

const LINE: usize = 110;

pub fn write(recipe: &Recipe, board: &Board) -> Result<String> {
    let ground = |terrain| board.landscape.hexes_of(terrain);
    let terrain = [
        ("sea", board.shore.sea.clone()),
        ("lake", board.shore.lake.clone()),
        ("broken", ground(Terrain::Broken)),
        ("woods", ground(Terrain::Woods)),
        ("swamp", ground(Terrain::Swamp)),
        ("arctic_swamp", ground(Terrain::ArcticSwamp)),
        ("rough", ground(Terrain::Rough)),
        ("mountain", ground(Terrain::Mountain)),
    ];
    let countries = recipe.politics.countries.iter().map(|country| country.name.as_str());
    let seas: BTreeSet<&str> = board.shipping.areas.values().copied().collect();
    let rails = board.rails.chains(|_| false).into_iter().map(|chain| json!(words(chain)).to_string());
    let members = [
        member("provenance", &json!({ "kind": "reconstructed", "note": recipe.fit.note }))?,
        areas("terrain", &terrain.into()),
        areas("countries", &countries.map(|name| (name, board.politics.hexes_of(name))).collect()),
        areas("regions", &board.regions),
        areas("climates", &board.climates),
        areas("fronts", &board.fronts),
        areas("seas", &seas.into_iter().map(|name| (name, board.shipping.hexes_of(name))).collect()),
        hexsides(board),
        list("rails", rails),
        list("places", board.places.iter().map(place)),
        forts(&recipe.places.forts),
    ];
    Ok(format!("{{\n{}\n}}\n", members.join(",\n")))
}

fn hexsides(board: &Board) -> String {
    let wet = |wanted| {
        let edges = board.shore.wet.iter().filter(move |&(_, &surface)| surface == wanted).map(|(edge, _)| edge);
        words(edges.filter(|edge| !board.crossings.contains(edge)))
    };
    let listed = |edges: &BTreeSet<Edge>| words(edges);
    let kinds = [
        ("river", listed(&board.drainage.rivers)),
        ("sea", wet(Surface::Sea)),
        ("lake", wet(Surface::Lake)),
        ("blocked", listed(&board.landscape.blocked)),
        ("crossing", listed(board.crossings)),
        ("waterway", listed(&board.shipping.waterways)),
    ];
    object("hexsides", kinds.iter().map(|(name, text)| wrapped(name, text)))
}

fn place(&Place { name, hex, traits, .. }: &Place) -> String {
    record(&[
        ("hex", json!(hex)),
        ("name", json!(name)),
        ("city", json!(traits.city)),
        ("capital", json!(traits.capital)),
        ("port", json!(traits.port)),
        ("manufacturing", json!(traits.manufacturing)),
        ("resources", json!(Some(traits.resources).filter(|&count| count > 0))),
        ("placement", json!(traits.placement)),
        ("personnel", json!(traits.personnel)),
    ])
}

fn forts(forts: &Forts) -> String {
    let fort = |hex, kind, front: &HexSet| {
        record(&[("hex", json!(hex)), ("kind", json!(kind)), ("front", json!(front.iter().collect::<Vec<_>>()))])
    };
    let maginot = forts.maginot.iter().map(|(&hex, front)| fort(hex, "maginot", front));
    let others = [("west_wall", &forts.west_wall), ("redoubt", &forts.redoubt), ("tobruk", &forts.tobruk)];
    let others =
        others.into_iter().flat_map(|(kind, hexes)| hexes.iter().map(move |hex| fort(hex, kind, &HexSet::default())));
    list("forts", maginot.chain(others))
}

fn areas(name: &str, areas: &Areas) -> String {
    object(name, areas.iter().map(|(name, hexes)| wrapped(name, &hexes.to_string())))
}

fn object(name: &str, members: impl Iterator<Item = String>) -> String {
    format!("\"{name}\":{{\n{}\n}}", members.collect::<Vec<_>>().join(",\n"))
}

fn words(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// A list of strings that hold the text's words, a line to each.
fn wrapped(name: &str, text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    list(name, lines.iter().map(|line| json!(line).to_string()))
}
