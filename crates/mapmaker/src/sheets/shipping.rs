//! Where ships may go: the waterways between land hexes, and the sea area of every hex that they touch.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use geography::{HexSet, SheetHex};

use super::{
    atlas::Atlas,
    board::Place,
    edge::{Edge, neighbours},
    recipe::Zones,
    rivers::Drainage,
    search::cheapest,
    shore::{Shore, Surface},
};

/// The area of whatever no outline holds.
const HIGH_SEAS: &str = "high_seas";
/// The share of sea that makes a land hex coastal, though no sea hex touches it.
const COASTAL_SHARE: f64 = 0.05;

pub struct Shipping<'a> {
    pub waterways: BTreeSet<Edge>,
    pub areas: BTreeMap<SheetHex, &'a str>,
}

impl<'a> Shipping<'a> {
    pub fn new(zones: &'a Zones, atlas: &Atlas, shore: &Shore, drainage: &Drainage, places: &[Place]) -> Result<Self> {
        let mut waterways = shore.navigable.clone();
        waterways.extend(drainage.canals.values().flatten());
        let cost = |from, to| {
            let edge = Edge::new(from, to);
            let wetness = shore.drawn.share(Surface::Sea, edge.samples());
            let overland = if drainage.rivers.contains(&edge) { 30 } else { 100 };
            (!shore.lake.contains(to)).then_some(if wetness > 0.0 { 20 - (10.0 * wetness) as u32 } else { overland })
        };
        let ports = places.iter().filter(|place| place.traits.port.is_some()).map(|place| place.hex);
        let mut afloat = reach(&zones.open_water, shore, &waterways);
        for hex in shore.sea.iter().chain(ports) {
            let is_served = |hex| {
                afloat.contains(hex) || neighbours(hex).any(|next| shore.sea.contains(next) && afloat.contains(next))
            };
            if is_served(hex) {
                continue;
            }
            let basin = reach(&HexSet::from_iter([hex]), shore, &waterways);
            let way = cheapest(basin.iter(), is_served, cost).with_context(|| format!("{hex} cannot reach the sea"))?;
            let mut links: Vec<Edge> = way.windows(2).map(|pair| Edge::new(pair[0], pair[1])).collect();
            links.retain(|link| link.is_within(&shore.land));
            // One land hex between two waters opens to ships only if it has a waterway of its own.
            if let (true, Some(&sill)) = (links.is_empty(), way.last()) {
                let banks = neighbours(sill).filter(|&next| shore.land.contains(next));
                links.extend(banks.min_by_key(|&next| cost(sill, next)).map(|next| Edge::new(sill, next)));
            }
            waterways.extend(links);
            afloat = reach(&zones.open_water, shore, &waterways);
        }

        let outlines: Vec<(&str, HexSet)> =
            zones.seas.iter().map(|(name, outline)| (name.as_str(), atlas.enclosed(outline))).collect();
        let outlined =
            |hex| outlines.iter().find(|(_, hexes)| hexes.contains(hex)).map_or(HIGH_SEAS, |&(name, _)| name);
        let mut areas: BTreeMap<SheetHex, &str> = shore.sea.iter().map(|hex| (hex, outlined(hex))).collect();
        for hex in shore.land.iter() {
            let offshore: Vec<&str> = neighbours(hex).filter(|&next| shore.sea.contains(next)).map(outlined).collect();
            if let Some(&first) = offshore.first() {
                areas.insert(hex, if offshore.contains(&outlined(hex)) { outlined(hex) } else { first });
            } else if afloat.contains(hex) || is_coastal(hex, shore) {
                areas.insert(hex, outlined(hex));
            }
        }
        Ok(Self { waterways, areas })
    }

    pub fn hexes_of(&self, area: &str) -> HexSet {
        self.areas.iter().filter(|&(_, &name)| name == area).map(|(&hex, _)| hex).collect()
    }
}

fn is_coastal(hex: SheetHex, shore: &Shore) -> bool {
    // The water that is cut beside a lake is no sea, though no lake of the atlas lies under it.
    let is_lakeside = |next| shore.lake.contains(next) || shore.wet.get(&Edge::new(hex, next)) == Some(&Surface::Lake);
    shore.drawn.share_of_hex(Surface::Sea, hex) >= COASTAL_SHARE && !neighbours(hex).any(is_lakeside)
}

/// The hexes that a ship can pass through, from some that it starts in.
fn reach(starts: &HexSet, shore: &Shore, waterways: &BTreeSet<Edge>) -> HexSet {
    let banks: HexSet = waterways.iter().flat_map(|edge| edge.hexes()).collect();
    let mut reached = starts.clone();
    let mut open: Vec<SheetHex> = starts.iter().collect();
    while let Some(hex) = open.pop() {
        for next in neighbours(hex) {
            let by_land =
                || banks.contains(next) && (shore.sea.contains(hex) || waterways.contains(&Edge::new(hex, next)));
            if (shore.sea.contains(next) || by_land()) && reached.insert(next) {
                open.push(next);
            }
        }
    }
    reached
}
