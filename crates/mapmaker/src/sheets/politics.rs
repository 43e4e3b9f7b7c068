//! The countries of 1939, and the areas that the recipe describes by them.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use geography::{HexSet, SheetHex};

use super::{
    atlas::Atlas,
    recipe::{Country, Patch},
    search::cheapest,
    shore::blank,
};
use crate::{areas::raster::CELL, shapes::samples};

pub struct Politics<'a> {
    atlas: &'a Atlas,
    /// The code of each land hex's present-day country.
    today: BTreeMap<SheetHex, &'a str>,
    pub owners: BTreeMap<SheetHex, &'a Country>,
}

impl<'a> Politics<'a> {
    pub fn new(countries: &'a [Country], atlas: &'a Atlas, land: &HexSet) -> Result<Self> {
        let today = present_day(atlas, land);
        let mut owners = BTreeMap::new();
        for hex in land.iter() {
            let code = today.get(&hex).with_context(|| format!("{hex} is in no present-day country"))?;
            let heir = countries.iter().find(|country| country.today.iter().any(|listed| listed == code));
            owners.insert(hex, heir.with_context(|| format!("no country takes {code}, which holds {hex}"))?);
        }
        let mut politics = Self { atlas, today, owners };
        for country in countries {
            let claimed = politics.select(&country.claims)?;
            politics.owners.extend(claimed.iter().filter(|&hex| land.contains(hex)).map(|hex| (hex, country)));
        }
        for country in countries {
            politics.owners.extend(country.hexes.iter().map(|hex| (hex, country)));
        }
        Ok(politics)
    }

    pub fn name(&self, hex: SheetHex) -> Option<&'a str> {
        self.owners.get(&hex).map(|country| country.name.as_str())
    }

    pub fn hexes_of(&self, name: &str) -> HexSet {
        self.owners.iter().filter(|(_, country)| country.name == name).map(|(&hex, _)| hex).collect()
    }

    pub fn select(&self, patches: &[Patch]) -> Result<HexSet> {
        let allows = |names: &[String], name: Option<&str>| {
            names.is_empty() || names.iter().any(|listed| Some(listed.as_str()) == name)
        };
        let mut hexes = HexSet::default();
        for patch in patches {
            for name in &patch.within {
                ensure!(self.owners.values().any(|country| country.name == *name), "no country is called {name}");
            }
            let candidates = match &patch.outline {
                Some(outline) => self.atlas.enclosed(outline),
                None if patch.today.is_empty() && patch.within.is_empty() => HexSet::default(),
                None => self.owners.keys().copied().collect(),
            };
            hexes.extend(candidates.iter().filter(|&hex| {
                allows(&patch.today, self.today.get(&hex).copied()) && allows(&patch.within, self.name(hex))
            }));
            hexes.add_all(&patch.hexes);
            hexes.remove_all(&patch.except);
        }
        Ok(hexes)
    }
}

/// Gives each land hex to the country that holds most of it. Land that only the recipe makes follows its neighbours.
fn present_day<'a>(atlas: &'a Atlas, land: &HexSet) -> BTreeMap<SheetHex, &'a str> {
    let mut raster = blank(u16::MAX);
    for (id, (_, shape)) in (0..).zip(&atlas.countries) {
        shape.iter().for_each(|piece| raster.fill(piece, |_, cell| *cell = id));
    }
    let holder = |hex: SheetHex| {
        let mut votes: BTreeMap<&str, u32> = BTreeMap::new();
        for point in samples(hex.on_grid(), 10.0) {
            let id = raster.at((point.x / CELL) as i32, (point.y / CELL) as i32);
            if let Some((code, _)) = atlas.countries.get(usize::from(id)) {
                *votes.entry(code).or_default() += 1;
            }
        }
        votes.into_iter().max_by_key(|&(_, count)| count).map(|(code, _)| code)
    };
    let nearest = |hex| holder(*cheapest([hex], |hex| holder(hex).is_some(), |_, _| Some(1))?.last()?);
    land.iter().filter_map(|hex| Some((hex, holder(hex).or_else(|| nearest(hex))?))).collect()
}
