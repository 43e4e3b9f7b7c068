//! Corrections to the map itself.

use std::collections::BTreeSet;

use engine::{Data, screen::readable};
use geography::Hex;
use itertools::Itertools;

use super::{Pen, Slate, name_or};
use crate::{
    Hexside, Port, Site, Situation, Terrain,
    data::PACIFIC,
    map::{BEARINGS, MapFile, changes},
};

const TERRAINS: [Terrain; 7] =
    [Terrain::Clear, Terrain::Desert, Terrain::Mountain, Terrain::Swamp, Terrain::Qattara, Terrain::Lake, Terrain::Sea];
const SIDES: [Hexside; 6] =
    [Hexside::Open, Hexside::River, Hexside::Canal, Hexside::Strait, Hexside::Water, Hexside::Qattara];

pub fn attend(now: &Situation, data: &Data, pen: &mut Pen, tapped: Option<Hex>, slate: &mut Slate) {
    pen.hex = tapped.or(pen.hex);
    let Some(hex) = pen.hex else { return slate.say("Tap a hex to correct it from your printed map.") };
    if let Some(name) = now.map.off_map(hex) {
        return slate.say(format!("The {name} box is no part of the map. Tap another hex."));
    }
    slate.say(now.map.source(hex));
    slate.row(now.map.name(hex));
    let (old, mut site) = (now.map.site(hex), now.map.site(hex).clone());
    features(now, &mut site, slate);
    let side = hexsides(now, hex, slate);
    if site == *old && side.is_none() {
        return;
    }
    let part = if hex.is_annexed() { PACIFIC } else { "map" };
    let corrected = data.parse::<MapFile>(part).map_err(|bad| bad.to_string()).and_then(|mut file| {
        let site = now.map.fit_in(site)?;
        let sides = side.map(|(next, kind)| format!("the side toward {next} is {kind}"));
        let told = changes(old, &site).into_iter().chain(sides).join("; ");
        file.correct(site, side);
        Ok((readable(&file), told))
    });
    match corrected {
        Ok((text, told)) => {
            slate.change.data.insert(part, text);
            slate.change.corrections.push(format!("The map is corrected in {}: {told}.", now.map.name(hex)));
        }
        Err(reason) => slate.refuse(reason),
    }
}

fn features(now: &Situation, site: &mut Site, slate: &mut Slate) {
    let is_annexed = site.id.is_annexed();
    let terrains = TERRAINS.map(|it| if is_annexed && it == Terrain::Qattara { Terrain::Jungle } else { it });
    site.terrain = slate.list("Terrain", site.terrain, terrains, |&it| <&str>::from(it).into()).unwrap_or(site.terrain);
    if site.terrain.is_water() {
        return;
    }
    let countries = now.map.countries.iter().map(|it| &it.name).filter(|name| *name != "United States");
    // Each map's file lists its own countries.
    let sites = now.map.sites().iter().filter(|it| it.id.is_annexed() == is_annexed);
    let listed: BTreeSet<_> = sites.filter_map(|it| it.country.as_ref()).collect();
    let countries = countries.filter(|name| !now.map.is_world() || listed.contains(name));
    if let Some(country) =
        slate.list("Country", site.country.clone(), countries.sorted().cloned().map(Some), name_or("None"))
    {
        site.country = country;
    }
    if let Some(city) = slate.text("City", site.city.as_deref().unwrap_or_default()) {
        site.city = (!city.is_empty()).then_some(city);
    }
    let ports = [None, Some(Port::Minor), Some(Port::Major), Some(Port::Shipyard)];
    site.port = slate.list("Port", site.port, ports, name_or("none")).unwrap_or(site.port);
    let has_city = site.city.is_some();
    let flags = [
        ("Capital", &mut site.capital, has_city),
        ("Objective", &mut site.objective, has_city),
        ("Fortress", &mut site.fortress, true),
        // 10.21: on the Pacific map the terrain decides.
        ("Beach", &mut site.beach, !is_annexed),
    ];
    for (name, flag, _) in flags.into_iter().filter(|&(.., is_offered)| is_offered) {
        *flag = slate.switch(name, *flag).unwrap_or(*flag);
    }
}

fn hexsides(now: &Situation, hex: Hex, slate: &mut Slate) -> Option<(Hex, Hexside)> {
    let is_land = |hex| !now.map.site(hex).terrain.is_water() && !now.map.is_depot(hex);
    let sides =
        BEARINGS.into_iter().zip(hex.neighbours()).filter(|&(_, next)| is_land(hex) && is_land(next)).collect_vec();
    if !sides.is_empty() {
        slate.row("Hexsides");
    }
    sides.into_iter().fold(None, |changed, (bearing, next)| {
        let kind = now.map.side(hex, next).unwrap_or_default();
        slate.list(format!("{bearing} ({next})"), kind, SIDES, Hexside::to_string).map(|kind| (next, kind)).or(changed)
    })
}
