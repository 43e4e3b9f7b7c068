//! Where ships may go: the one body of water in each hex that counts, the hexsides that join them, and their seas.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use geo::{Area, BooleanOps, Buffer, MultiPolygon, Polygon};

use super::{
    Coast, Hex, Side,
    recipe::{Recipe, Sea},
};
use crate::{
    coast::Mask,
    shapes::{self, outline},
    tile::Tile,
};

/// How many of a hexside's samples must be wet for a ship to cross it.
const FAIRWAY: usize = 2;

pub struct Shipping<'a> {
    /// The water that counts in each coastal hex.
    pub waters: BTreeMap<Hex, MultiPolygon>,
    /// The sides that ships cross.
    pub lanes: BTreeSet<Side>,
    seas: BTreeMap<Hex, Vec<&'a Sea>>,
}

impl<'a> Shipping<'a> {
    pub fn new(recipe: &'a Recipe, coast: &Coast) -> Self {
        let is_sea = |hex: Hex| !coast.is_ashore(hex) && !coast.is_lake.get(hex.on_grid());
        // The drawn land strays a little into sea hexes, which must not bar them.
        let ocean = coast.ocean.union(&shapes::union(Hex::all().filter(|&hex| is_sea(hex))).buffer(1.5));
        let wet = Mask::new(&ocean);
        let is_coastal = |hex: Hex| sides(hex).flat_map(Side::samples).any(|point| wet.covers(point));
        let ashore = Hex::all().filter(|&hex| coast.is_ashore(hex) && !recipe.politics.grey.contains(&hex));
        let waters: BTreeMap<Hex, MultiPolygon> = ashore
            .filter(|&hex| is_coastal(hex))
            .map(|hex| (hex, water_that_counts(hex, ocean.intersection(&outline(hex).buffer(0.3)), recipe, &is_sea)))
            .collect();

        let masks: BTreeMap<Hex, Mask> = waters.iter().map(|(&hex, water)| (hex, Mask::new(water))).collect();
        let floats = |hex: Hex, point| is_sea(hex) || masks.get(&hex).is_some_and(|mask| mask.covers(point));
        let is_lane = |side: &Side| {
            side.samples().filter(|&point| side.hexes().iter().all(|&hex| floats(hex, point))).count() >= FAIRWAY
        };
        let mut lanes: BTreeSet<Side> = Side::on_board(recipe.fit.grid()).filter(is_lane).collect();
        lanes.extend(recipe.terrain.canals.values().flat_map(|banks| banks.sides()));
        lanes.retain(|side| !recipe.seas.closed.contains(side));
        Self { seas: share_out(&recipe.seas.seas, &lanes), waters, lanes }
    }

    pub fn seas(&self, hex: Hex) -> &[&'a Sea] {
        self.seas.get(&hex).map_or(&[], Vec::as_slice)
    }

    pub fn shares_a_sea(&self, side: Side) -> bool {
        let [here, there] = side.hexes().map(|hex| self.seas(hex));
        here.iter().any(|sea| there.iter().any(|other| other.name == sea.name))
    }
}

fn sides(hex: Hex) -> impl Iterator<Item = Side> {
    hex.neighbours().filter_map(move |next| Side::new(hex, next))
}

/// A gate keeps all its water. Any other hex keeps the coast that the recipe names, or else the most open one.
fn water_that_counts(hex: Hex, bodies: MultiPolygon, recipe: &Recipe, is_sea: &impl Fn(Hex) -> bool) -> MultiPolygon {
    if recipe.seas.seas.iter().any(|sea| sea.gates.contains(&hex)) {
        return bodies;
    }
    let merit = |body: &Polygon| {
        let mask = Mask::new(&body.clone().into());
        let washes = |&next: &Hex| Side::new(hex, next).is_some_and(|side| side.samples().any(|at| mask.covers(at)));
        let is_named = recipe.seas.coasts.get(&hex).is_some_and(washes);
        (is_named, hex.neighbours().filter(washes).filter(|&next| is_sea(next)).count(), body.unsigned_area() as u32)
    };
    bodies.into_iter().max_by_key(merit).into_iter().collect()
}

/// Each sea spreads along the lanes from its seeds, until it meets a gate or another sea.
fn share_out<'a>(seas: &'a [Sea], lanes: &BTreeSet<Side>) -> BTreeMap<Hex, Vec<&'a Sea>> {
    let mut shares: BTreeMap<Hex, Vec<&Sea>> = BTreeMap::new();
    let mut open = VecDeque::new();
    for sea in seas {
        sea.seeds.iter().chain(sea.gates.iter()).for_each(|&hex| shares.entry(hex).or_default().push(sea));
        open.extend(sea.seeds.iter().map(|&hex| (hex, sea)));
    }
    while let Some((hex, sea)) = open.pop_front() {
        for next in sides(hex).filter(|side| lanes.contains(side)).flat_map(Side::hexes) {
            shares.entry(next).or_insert_with(|| {
                open.push_back((next, sea));
                vec![sea]
            });
        }
    }
    shares
}
