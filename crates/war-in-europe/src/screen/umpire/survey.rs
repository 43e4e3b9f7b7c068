//! Corrections to the map itself.

use engine::{Data, screen::with_field};
use itertools::Itertools;
use strum::IntoEnumIterator;

use super::{Pen, Slate};
use crate::{
    Hex, HexSet, Situation, Terrain,
    map::{Feature, MapFile},
    screen::terms,
};

/// In the order of [`Hex::neighbours`].
const BEARINGS: [&str; 6] = ["Top", "Upper right", "Lower right", "Bottom", "Lower left", "Upper left"];

enum Correction {
    Terrain(Terrain),
    Side { feature: Feature, next: Hex, on: bool },
}

pub fn attend(now: &Situation, data: &Data, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    pen.hex = tapped.or(pen.hex);
    let Some(hex) = pen.hex.filter(|&hex| now.map.land.contains(hex)) else {
        return slate.say("Tap a land hex to correct its terrain, rivers and railways from your printed map.");
    };
    slate.say("New track is cut until you hand it to a side under Railways. For coasts, borders and places, load a corrected map.");
    slate.row(now.map.name(hex));
    let lands = Terrain::iter().filter(|terrain| terrain.is_land());
    let terrain = slate.list("Terrain", now.map.site(hex).terrain, lands, |&it| terms::terrain(it));
    let mut change =
        terrain.map(|it| (Correction::Terrain(it), format!("it is {}", terms::terrain(it).to_lowercase())));
    for (feature, name) in [(Feature::River, "river"), (Feature::Rail, "railway")] {
        slate.row(format!("A {name} toward"));
        let sides = BEARINGS.into_iter().zip(now.map.around(hex)).filter(|(_, (next, _))| now.map.land.contains(*next));
        for (bearing, (next, side)) in sides {
            if let Some(on) = slate.switch(format!("{bearing} ({next})"), side.has(feature)) {
                let told = format!("it has {} {name} toward {next}", if on { "a" } else { "no" });
                change = Some((Correction::Side { feature, next, on }, told));
            }
        }
    }
    let Some((correction, told)) = change else { return };
    match data.parse("map") {
        Ok(file) => {
            slate.change.data.insert("map", corrected(data.text("map").unwrap_or_default(), file, hex, correction));
            slate.change.corrections.push(format!("The map is corrected in {}: {told}.", now.map.name(hex)));
        }
        Err(bad) => slate.refuse(bad.to_string()),
    }
}

/// The map's text, with only the fields that change written anew.
fn corrected(text: &str, mut file: MapFile, hex: Hex, correction: Correction) -> String {
    let mut redrawn = file.redrawn.take();
    // Only a field that is there can be replaced.
    let text = if redrawn.is_some() { text.to_owned() } else { text.replacen('{', "{\"redrawn\": \"\",", 1) };
    let redrawn = redrawn.get_or_insert_default();
    redrawn.insert(hex);
    let text = match correction {
        Correction::Terrain(terrain) => {
            file.terrain.values_mut().flatten().for_each(|line| line.remove(hex));
            file.terrain.entry(terrain).or_default().push(HexSet::from_iter([hex]));
            file.terrain.values_mut().for_each(|lines| lines.retain(|line| !line.is_empty()));
            with_field(&text, "terrain", &file.terrain)
        }
        Correction::Side { feature, next, on } => {
            redrawn.insert(next);
            set_side(&mut file, feature, [hex, next], on);
            with_field(&with_field(&text, "hexsides", &file.hexsides), "rails", &file.rails)
        }
    };
    with_field(&text, "redrawn", redrawn)
}

fn set_side(file: &mut MapFile, feature: Feature, [hex, next]: [Hex; 2], on: bool) {
    let is_it = |one: &str, other: &str| {
        let pair = one.parse().ok().zip(other.parse().ok());
        pair == Some((hex, next)) || pair == Some((next, hex))
    };
    match (feature, on) {
        (Feature::Rail, true) => return file.rails.push(format!("{hex} {next}")),
        (_, true) => return file.hexsides.entry(feature).or_default().push(format!("{hex}/{next}")),
        (Feature::Rail, false) => {
            let cut = |line: &String| {
                let chain = line.split_whitespace().collect_vec();
                let pieces = chain.chunk_by(|one, other| !is_it(one, other)).filter(|piece| piece.len() > 1);
                pieces.map(|piece| piece.join(" ")).collect_vec()
            };
            file.rails = file.rails.iter().flat_map(cut).collect();
        }
        (_, false) => {}
    }
    for line in file.hexsides.get_mut(&feature).into_iter().flatten() {
        let is_other = |pair: &&str| pair.split_once('/').is_none_or(|(one, other)| !is_it(one, other));
        *line = line.split_whitespace().filter(is_other).join(" ");
    }
}
