//! Shares the land hexes out among countries.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};

use crate::{coast::Mask, earth::Earth, shapes::samples, tile::Tile};

pub trait Claimant<H> {
    fn name(&self) -> &str;

    /// Natural Earth's codes for the present-day countries whose hexes it takes.
    fn today(&self) -> &[String];

    /// Hexes that it takes whoever holds them today.
    fn hexes(&self) -> &[H];
}

/// Gives each land hex to the country that lists it, or else to the heir of whoever holds most of it today.
pub fn settle<'a, H: Tile, C: Claimant<H>>(
    countries: &'a [C],
    land: impl Iterator<Item = H>,
    earth: &Earth,
    dry: &Mask,
) -> Result<BTreeMap<H, &'a C>> {
    let mut listed = BTreeMap::new();
    let mut claims = Vec::new();
    for country in countries {
        for &hex in country.hexes() {
            if let Some(other) = listed.insert(hex, country) {
                bail!("both {} and {} list {hex}", other.name(), country.name());
            }
        }
        let shapes = earth.countries.iter().filter(|(code, _)| country.today().contains(code));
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
