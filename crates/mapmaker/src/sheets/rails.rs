//! Lays the recipe's railways over the hexes, from stop to stop.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use geo::{Distance, Euclidean, Line};
use geography::SheetHex;

use super::{
    atlas::Atlas,
    board::Board,
    edge::{Edge, centre, hex_at, neighbours},
    recipe::Rails,
    search::cheapest,
    terrain::Terrain,
};
use crate::shapes::length;

#[derive(Default)]
pub struct Network {
    pub links: BTreeSet<Edge>,
}

impl Network {
    pub fn lay(rails: &Rails, atlas: &Atlas, board: &Board) -> Result<Self> {
        let mut network = Self::default();
        for route in &rails.routes {
            let stops: Vec<SheetHex> =
                route.split(" > ").map(|name| stop(name, rails, atlas, board)).collect::<Result<_>>()?;
            for leg in stops.windows(2) {
                let (from, to) = (leg[0], leg[1]);
                let way = cheapest([from], |hex| hex == to, |a, b| network.cost(board, [from, to], a, b))
                    .with_context(|| format!("no land joins {from} to {to} on \"{route}\""))?;
                network.links.extend(way.windows(2).map(|pair| Edge::new(pair[0], pair[1])));
            }
        }
        Ok(network)
    }

    /// A line keeps near the straight way, to easy ground and to its own countries, and shares track where it can.
    fn cost(&self, board: &Board, leg: [SheetHex; 2], from: SheetHex, to: SheetHex) -> Option<u32> {
        let edge = Edge::new(from, to);
        if !board.shore.joins(edge) && !board.crossings.contains(&edge) {
            return None;
        }
        let straying = Euclidean.distance(centre(to), &Line::new(centre(leg[0]), centre(leg[1]))) as u32 / 3;
        let is_abroad = leg.iter().all(|&end| board.politics.name(end) != board.politics.name(to));
        let ground = match board.landscape.terrain[&to] {
            Terrain::Mountain => 60,
            Terrain::Rough => 25,
            Terrain::Swamp | Terrain::ArcticSwamp => 15,
            Terrain::Clear | Terrain::Broken | Terrain::Woods => 0,
        };
        let bridge = 20 * u32::from(board.drainage.rivers.contains(&edge));
        let tunnel = 80 * u32::from(board.landscape.blocked.contains(&edge));
        let works = if self.links.contains(&edge) { 50 } else { 100 + ground + bridge + tunnel };
        Some(works + straying + 300 * u32::from(is_abroad))
    }

    /// Every link once, in chains that end at junctions, at the ends of lines and wherever `breaks` says.
    pub fn chains(&self, breaks: impl Fn(SheetHex) -> bool) -> Vec<Vec<SheetHex>> {
        let exits = |hex| neighbours(hex).filter(move |&next| self.links.contains(&Edge::new(hex, next)));
        let is_end = |hex| exits(hex).count() != 2 || breaks(hex);
        let mut loose = self.links.clone();
        let mut chains = Vec::new();
        while let Some(first) = loose.pop_first() {
            let mut chain = first.hexes().to_vec();
            for _ in 0..2 {
                chain.reverse();
                while let Some(&last) = chain.last().filter(|&&last| !is_end(last))
                    && let Some(next) = exits(last).find(|&next| loose.remove(&Edge::new(last, next)))
                {
                    chain.push(next);
                }
            }
            chains.push(chain);
        }
        chains
    }
}

/// The hex of a place, of a junction or of a hex number.
fn stop(name: &str, rails: &Rails, atlas: &Atlas, board: &Board) -> Result<SheetHex> {
    let junction = || {
        let &(lat, lon) = rails.junctions.get(name)?;
        let at = atlas.place(lat, lon);
        let ashore = hex_at(at)?.within(1).filter(|&hex| board.shore.land.contains(hex));
        ashore.min_by(|&a, &b| length(centre(a) - at).total_cmp(&length(centre(b) - at)))
    };
    let place = board.places.iter().find(|place| place.name == name).map(|place| place.hex);
    place.or_else(junction).or_else(|| name.parse().ok()).with_context(|| format!("no stop on land is called {name}"))
}
