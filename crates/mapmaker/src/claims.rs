//! Shares the land hexes out among countries.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};

use crate::{coast::Mask, earth::Earth, shapes::samples, tile::Tile};

/// What a country asks for.
pub struct Claim<'a, H> {
    pub name: &'a str,
    /// Natural Earth's codes for the present-day countries whose hexes it takes.
    pub today: &'a [String],
    /// Hexes that it takes whoever holds them today.
    pub hexes: &'a [H],
}

/// Gives each land hex to the country that lists it, or else to the heir of whoever holds most of it today.
pub fn settle<'a, H: Tile + 'a, C>(
    countries: &'a [C],
    claim: impl Fn(&'a C) -> Claim<'a, H>,
    land: impl Iterator<Item = H>,
    earth: &Earth,
    dry: &Mask,
) -> Result<BTreeMap<H, &'a C>> {
    let mut listed = BTreeMap::new();
    let mut claims = Vec::new();
    for country in countries {
        let Claim { name, today, hexes } = claim(country);
        for &hex in hexes {
            if let Some(other) = listed.insert(hex, country) {
                bail!("both {} and {name} list {hex}", claim(other).name);
            }
        }
        let shapes = earth.countries.iter().filter(|(code, _)| today.contains(code));
        claims.push((country, shapes.map(|(_, shape)| Mask::new(shape)).collect::<Vec<_>>()));
    }
    let largest_claim = |hex: H| {
        let dry: Vec<_> = samples(hex, 10.0).filter(|&point| dry.covers(point)).collect();
        let share = |masks: &[Mask]| dry.iter().filter(|&&point| masks.iter().any(|mask| mask.covers(point))).count();
        let shares = claims.iter().map(|(country, masks)| (share(masks), *country));
        shares.filter(|&(share, _)| share > 0).max_by_key(|&(share, _)| share).map(|(_, country)| country)
    };
    let assign = |hex: H| {
        let country = listed.get(&hex).copied().or_else(|| largest_claim(hex));
        Ok((hex, country.with_context(|| format!("no country claims {hex}"))?))
    };
    land.map(assign).collect()
}
