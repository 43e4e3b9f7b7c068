//! Everything that the map says, gathered from the recipe and the atlas.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use geo::Coord;
use geography::{HexSet, SheetHex};

use super::{
    atlas::Atlas,
    edge::{Edge, hex_at},
    politics::Politics,
    rails::Network,
    recipe::{Patch, Recipe, Traits},
    relief::Relief,
    rivers::Drainage,
    shipping::Shipping,
    shore::{Shore, Surface},
    terrain::Landscape,
};

/// The share of a land hex that must be drawn as land, for a player to see that it is.
const VISIBLE: f64 = 0.04;

pub struct Place<'a> {
    pub name: &'a str,
    pub hex: SheetHex,
    /// Where it truly lies, which may be just outside the hex that the recipe gives it.
    pub at: Coord,
    pub traits: &'a Traits,
}

pub type Areas<'a> = BTreeMap<&'a str, HexSet>;

pub struct Board<'a> {
    /// In the order of their hexes.
    pub places: Vec<Place<'a>>,
    pub shore: Shore,
    pub crossings: &'a BTreeSet<Edge>,
    pub politics: Politics<'a>,
    pub landscape: Landscape,
    pub drainage: Drainage<'a>,
    pub shipping: Shipping<'a>,
    pub rails: Network,
    pub regions: Areas<'a>,
    pub climates: Areas<'a>,
    pub fronts: Areas<'a>,
}

impl<'a> Board<'a> {
    pub fn new(recipe: &'a Recipe, atlas: &'a Atlas, relief: &Relief) -> Result<Self> {
        let places = places(recipe, atlas)?;
        let shore = Shore::new(&recipe.coast, atlas, &places);
        let politics = Politics::new(&recipe.politics.countries, atlas, &shore.land)?;
        let drainage = Drainage::new(&recipe.rivers, atlas, &shore)?;
        let mut board = Self {
            crossings: &recipe.coast.crossings,
            landscape: Landscape::new(&recipe.terrain, atlas, relief, &shore, &places),
            shipping: Shipping::new(&recipe.zones, atlas, &shore, &drainage, &places)?,
            climates: partition(&recipe.zones.climates, &politics)?,
            fronts: partition(&recipe.zones.fronts, &politics)?,
            rails: Network::default(),
            regions: Areas::new(),
            places,
            shore,
            politics,
            drainage,
        };
        board.regions = board.regions(recipe)?;
        board.rails = Network::lay(&recipe.rails, atlas, &board)?;
        Ok(board)
    }

    fn regions(&self, recipe: &'a Recipe) -> Result<Areas<'a>> {
        let banks = |edges: &BTreeSet<Edge>| edges.iter().flat_map(|edge| edge.hexes()).collect();
        let straits = recipe.coast.straits.iter().map(|(name, edges)| (name.as_str(), banks(edges)));
        let canals = self.drainage.canals.iter().map(|(&name, edges)| (name, banks(edges)));
        let mut regions: Areas = straits.chain(canals).collect();
        for region in &recipe.zones.regions {
            let mut hexes = self.politics.select(&region.patches)?;
            for name in &region.includes {
                hexes.add_all(regions.get(name.as_str()).with_context(|| format!("no earlier region is {name}"))?);
            }
            match &region.sea {
                Some(area) => hexes.keep_only(&self.shipping.hexes_of(area)),
                None => hexes.keep_only(&self.shore.land),
            }
            regions.insert(&region.name, hexes);
        }
        Ok(regions)
    }

    /// Whatever would mislead a player, or make the data file contradict itself.
    pub fn faults(&self) -> Vec<String> {
        let land = &self.shore.land;
        let crowded = self.places.windows(2).filter(|pair| pair[0].hex == pair[1].hex);
        let named = self.places.iter().map(|place| place.hex);
        let listed = named.chain(self.politics.owners.keys().chain(self.landscape.terrain.keys()).copied());
        let unseen = land.iter().filter(|&hex| self.shore.drawn.share_of_hex(Surface::Land, hex) < VISIBLE);
        let adrift = self.shore.wet.keys().filter(|edge| !edge.is_within(land));
        (crowded.map(|pair| format!("{} and {} share {}", pair[0].name, pair[1].name, pair[0].hex)))
            .chain(listed.filter(|&hex| !land.contains(hex)).map(|hex| format!("{hex} is listed as land, but is not")))
            .chain(unseen.map(|hex| format!("{hex} shows almost no land; fill it or make it sea")))
            .chain(adrift.map(|edge| format!("{edge} is not between two land hexes")))
            .collect()
    }
}

fn places<'a>(recipe: &'a Recipe, atlas: &Atlas) -> Result<Vec<Place<'a>>> {
    let mut places = Vec::new();
    for (name, (lat, lon, traits)) in &recipe.places.places {
        let at = atlas.place(*lat, *lon);
        let hex = traits.hex.or_else(|| hex_at(at)).with_context(|| format!("{name} is off the map"))?;
        places.push(Place { name, hex, at, traits });
    }
    places.sort_by_key(|place| place.hex);
    Ok(places)
}

/// Areas that do not overlap. A hex that two claim goes to the first.
fn partition<'a>(areas: &'a BTreeMap<String, Vec<Patch>>, politics: &Politics) -> Result<Areas<'a>> {
    let mut shared = Areas::new();
    for (name, patches) in areas {
        let mut hexes = politics.select(patches)?;
        shared.values().for_each(|taken| hexes.remove_all(taken));
        shared.insert(name, hexes);
    }
    Ok(shared)
}
