//! Corrections to the map itself.

use engine::{Data, screen::readable};
use itertools::Itertools;
use strum::{IntoEnumIterator, VariantArray};

use super::{Pen, Slate, errata};
use crate::{
    Front, Hex, Nation, Situation, Terrain,
    map::{Hexsides, MapFile, Site},
    screen::{inspect::BEARINGS, terms},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Crossing {
    Open,
    River,
    Arrow,
    Water,
    Impassable,
}

pub fn attend(now: &Situation, data: &Data, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    pen.hex = tapped.or(pen.hex);
    let Some(hex) = pen.hex.filter(|&hex| now.map.land.contains(hex)) else {
        return slate.say(
            "Tap a land hex to correct it from your printed map. For coasts and fortresses, load a corrected map.",
        );
    };
    slate.say(errata::source(now.map, hex));
    slate.row(terms::hex(now, hex));
    let old = now.map.site(hex);
    let site = features(old.clone(), slate);
    slate.row("Hexsides");
    let mut side = None;
    for (bearing, next) in BEARINGS.into_iter().zip(hex.sides()) {
        let Some(next) = next.filter(|&next| now.map.land.contains(next)) else { continue };
        let (label, all) = (format!("{bearing} ({next})"), Crossing::VARIANTS.iter().copied());
        side = slate.list(label, crossing(now, hex, next), all, Crossing::to_string).map(|kind| (next, kind)).or(side);
    }
    if site == *old && side.is_none() {
        return;
    }
    let mut file: MapFile = match data.parse("map") {
        Ok(file) => file,
        Err(bad) => return slate.refuse(bad.to_string()),
    };
    let told =
        errata::changes(old, &site).into_iter().chain(side.map(|(next, kind)| format!("side toward {next}: {kind}")));
    slate.change.corrections.push(format!(
        "The map is corrected in {}: {}.",
        terms::hex(now, hex),
        { told }.join("; ")
    ));
    side.into_iter().for_each(|(next, kind)| set_side(&mut file.hexsides, [hex, next], kind));
    file.hexes.iter_mut().filter(|it| it.id == hex).for_each(|it| *it = site.clone());
    slate.change.data.insert("map", readable(&file));
}

fn features(mut site: Site, slate: &mut Slate) -> Site {
    let lands = [Terrain::Clear, Terrain::Mountain, Terrain::Swamp];
    site.terrain = slate.list("Terrain", site.terrain, lands, Terrain::to_string).unwrap_or(site.terrain);
    let countries = Nation::VARIANTS
        .iter()
        .copied()
        .filter(|it| !matches!(it, Nation::Vichy | Nation::Ukraine | Nation::FreeFrance | Nation::UnitedStates));
    let name = |country: &Option<Nation>| country.map_or("None", Nation::name).into();
    site.country = slate.list("Country", site.country, countries.map(Some), name).unwrap_or(site.country);
    site.front = site.front.map(|front| slate.list("Front", front, Front::iter(), Front::to_string).unwrap_or(front));
    if let Some(city) = slate.text("City", site.city.as_deref().unwrap_or_default()) {
        site.city = Some(city).filter(|city| !city.is_empty());
    }
    let (has_city, has_coast) = (site.city.is_some(), !site.seas.is_empty());
    let flags = [
        ("Capital", &mut site.capital, has_city),
        ("Objective", &mut site.objective, has_city),
        ("Port", &mut site.port, has_city && has_coast),
        ("Beach", &mut site.beach, has_coast),
    ];
    for (label, flag, is_possible) in flags {
        *flag = is_possible && slate.switch(label, *flag).unwrap_or(*flag);
    }
    site.small_port &= site.port;
    site
}

fn crossing(now: &Situation, hex: Hex, next: Hex) -> Crossing {
    match now.map.between(hex, next) {
        side if side.arrow => Crossing::Arrow,
        side if side.land && side.river => Crossing::River,
        side if side.land => Crossing::Open,
        side if side.sea => Crossing::Water,
        _ => Crossing::Impassable,
    }
}

/// Where ships may sail along a side stays as it is listed.
fn set_side(lists: &mut Hexsides, [hex, next]: [Hex; 2], kind: Crossing) {
    let Hexsides { river, arrow, water, qattara, .. } = lists;
    for (list, listed) in
        [(river, Crossing::River), (arrow, Crossing::Arrow), (water, Crossing::Water), (qattara, Crossing::Impassable)]
    {
        list.retain(|&pair| pair != [hex, next] && pair != [next, hex]);
        list.extend((listed == kind).then_some([hex, next]));
    }
}
