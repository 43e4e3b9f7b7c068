//! Moves rivers onto hexsides, so that each town stays on its own bank.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use geo::LineString;
use geography::SheetHex;

use super::{
    atlas::Atlas,
    edge::Edge,
    recipe::Rivers,
    shore::{Shore, Surface},
};

/// How many hexsides a river may be lengthened by, to reach the sea or another river.
const REACH: usize = 3;

pub struct Drainage<'a> {
    /// Canals included.
    pub rivers: BTreeSet<Edge>,
    pub canals: BTreeMap<&'a str, BTreeSet<Edge>>,
}

impl<'a> Drainage<'a> {
    pub fn new(recipe: &'a Rivers, atlas: &Atlas, shore: &Shore) -> Result<Self> {
        let mut courses: Vec<Vec<LineString>> = recipe.drawn.values().map(|track| vec![atlas.line(track)]).collect();
        for names in &recipe.surveyed {
            let reaches = |name| atlas.rivers.get(name).with_context(|| format!("Natural Earth has no river {name}"));
            courses
                .push(names.iter().map(reaches).collect::<Result<Vec<_>>>()?.into_iter().flatten().cloned().collect());
        }
        let follow = |course: &[LineString]| -> BTreeSet<Edge> {
            shore.seats.parted(course).into_iter().filter(|&edge| shore.joins(edge)).collect()
        };
        let canals: BTreeMap<&str, BTreeSet<Edge>> =
            recipe.canals.iter().map(|(name, track)| (name.as_str(), follow(&[atlas.line(track)]))).collect();
        let mut rivers: BTreeSet<Edge> = courses.iter().flat_map(|course| follow(course)).collect();

        // A gap at a mouth or a confluence would let units walk round the river.
        let grazed: BTreeSet<Edge> = courses.iter().flatten().flat_map(|line| shore.seats.crossed(line)).collect();
        let is_damp = |edge: Edge| grazed.contains(&edge) || shore.drawn.share(Surface::Land, edge.samples()) < 0.95;
        for edge in rivers.clone() {
            for flank in edge.flanks() {
                let is_water = |edge: Edge| !shore.joins(edge) || rivers.contains(&edge);
                let outlet = (0..=REACH).find_map(|reach| outlet(edge, flank, reach, &is_water, &is_damp));
                rivers.extend(outlet.into_iter().flatten());
            }
        }
        rivers.extend(canals.values().flatten());
        Ok(Self { rivers, canals })
    }
}

/// At most `reach` damp hexsides that lead to other water, from the end of `edge` that touches `flank`.
fn outlet(
    edge: Edge,
    flank: SheetHex,
    reach: usize,
    is_water: &impl Fn(Edge) -> bool,
    is_damp: &impl Fn(Edge) -> bool,
) -> Option<Vec<Edge>> {
    let forks = edge.hexes().map(|hex| Edge::new(hex, flank));
    if forks.into_iter().any(is_water) {
        return Some(Vec::new());
    }
    forks.into_iter().filter(|&fork| reach > 0 && is_damp(fork)).find_map(|fork| {
        let beyond = fork.flanks().find(|hex| !edge.hexes().contains(hex))?;
        let mut way = outlet(fork, beyond, reach - 1, is_water, is_damp)?;
        way.push(fork);
        Some(way)
    })
}
