//! The terrain of each land hex, and the hexsides that ridges and escarpments block.

use std::collections::{BTreeMap, BTreeSet};

use geo::LineString;
use geography::{HexSet, SheetHex};
use serde::Deserialize;

use super::{
    atlas::Atlas,
    board::Place,
    edge::{Edge, neighbours},
    recipe::{Cover, Ground},
    relief::Relief,
    shore::Shore,
};
use crate::shapes::length;

/// A cover replaces only the terrains that come before it here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    Clear,
    Broken,
    Woods,
    Swamp,
    ArcticSwamp,
    Rough,
    Mountain,
}

pub struct Landscape {
    pub terrain: BTreeMap<SheetHex, Terrain>,
    pub blocked: BTreeSet<Edge>,
}

impl Landscape {
    pub fn new(ground: &Ground, atlas: &Atlas, relief: &Relief, shore: &Shore, places: &[Place]) -> Self {
        let by_relief = |hex| {
            let reached = ground.relief.iter().rfind(|&(_, &rise)| relief.rise(hex) >= rise);
            reached.map_or(Terrain::Clear, |(&terrain, _)| terrain)
        };
        let mut terrain: BTreeMap<SheetHex, Terrain> = shore.land.iter().map(|hex| (hex, by_relief(hex))).collect();
        for Cover(cover, share, outline) in &ground.covers {
            let mut open: Vec<SheetHex> =
                atlas.enclosed(outline).iter().filter(|hex| terrain.get(hex).is_some_and(|now| now <= cover)).collect();
            open.sort_by_cached_key(|&hex| clumped(hex, *cover));
            open.truncate((open.len() as f64 * share).round() as usize);
            terrain.extend(open.into_iter().map(|hex| (hex, *cover)));
        }
        // A city stands in a valley or a clearing.
        for place in places.iter().filter(|place| place.traits.city) {
            terrain.entry(place.hex).and_modify(|terrain| {
                *terrain = match *terrain {
                    Terrain::Mountain => Terrain::Rough,
                    Terrain::Rough | Terrain::Broken => Terrain::Broken,
                    _ => Terrain::Clear,
                }
            });
        }
        for (&listed, hexes) in &ground.hexes {
            terrain.extend(hexes.iter().map(|hex| (hex, listed)));
        }

        let ridges: Vec<LineString> = ground.ridges.values().map(|ridge| atlas.line(ridge)).collect();
        let mut blocked = shore.seats.parted(&ridges);
        let gaps: Vec<Edge> = (ground.passes.values())
            .filter_map(|&(lat, lon)| {
                let pass = atlas.place(lat, lon);
                blocked.iter().copied().min_by(|a, b| length(a.middle() - pass).total_cmp(&length(b.middle() - pass)))
            })
            .collect();
        blocked.retain(|edge| !gaps.contains(edge));
        for floor in ground.depressions.values().map(|rim| atlas.enclosed(rim)) {
            terrain.extend(floor.iter().map(|hex| (hex, Terrain::Swamp)));
            blocked.extend(Edge::around(&floor));
        }
        blocked.retain(|&edge| shore.joins(edge));
        Self { terrain, blocked }
    }

    pub fn hexes_of(&self, wanted: Terrain) -> HexSet {
        self.terrain.iter().filter(|&(_, &terrain)| terrain == wanted).map(|(&hex, _)| hex).collect()
    }
}

/// Noise that neighbours partly share, so that a cover comes in patches.
fn clumped(hex: SheetHex, cover: Terrain) -> u64 {
    let noise = |hex: SheetHex| {
        let seed = (hex.index() as u64 * 8 + cover as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (seed ^ (seed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 48
    };
    let around: Vec<u64> = neighbours(hex).map(noise).collect();
    noise(hex) + 5 * around.iter().sum::<u64>() / around.len() as u64
}
