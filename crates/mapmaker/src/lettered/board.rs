//! What each hex and hexside is in play.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde::Serialize;

use super::{
    Coast, Hex, Side,
    recipe::{Country, Front, Place, Recipe, Region},
    shipping::Shipping,
};
use crate::{claims, earth::Earth, recipe::Banks, tile::Tile};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    Grey,
    Sea,
    Lake,
    Clear,
    Mountain,
    Swamp,
}

pub struct Board<'a> {
    pub recipe: &'a Recipe,
    pub coast: Coast,
    pub shipping: Shipping<'a>,
    /// The country of every playable land hex.
    pub countries: BTreeMap<Hex, &'a Country>,
}

impl<'a> Board<'a> {
    pub fn new(recipe: &'a Recipe, earth: &Earth) -> Result<Self> {
        let coast = Coast::new(recipe.fit.grid(), &recipe.coast, earth, |hex| recipe.places.contains_key(&hex))?;
        let land = Hex::all().filter(|&hex| coast.is_ashore(hex) && !recipe.politics.grey.contains(&hex));
        let countries = claims::settle(
            &recipe.politics.countries,
            |it| claims::Claim { name: &it.name, today: &it.today, hexes: &it.hexes },
            land,
            earth,
            &coast.dry,
        )?;
        Ok(Self { recipe, shipping: Shipping::new(recipe, &coast), coast, countries })
    }

    pub fn is_land(&self, hex: Hex) -> bool {
        self.countries.contains_key(&hex)
    }

    pub fn terrain(&self, hex: Hex) -> Terrain {
        match self.is_land(hex) {
            true if self.recipe.terrain.mountain.contains(&hex) => Terrain::Mountain,
            true if self.recipe.terrain.swamp.contains(&hex) => Terrain::Swamp,
            true => Terrain::Clear,
            false if self.recipe.politics.grey.contains(&hex) => Terrain::Grey,
            false if self.coast.is_lake.get(hex.on_grid()) => Terrain::Lake,
            false => Terrain::Sea,
        }
    }

    pub fn hexes_of(&self, terrain: Terrain) -> impl Iterator<Item = Hex> {
        Hex::all().filter(move |&hex| self.terrain(hex) == terrain)
    }

    pub fn places(&self, wanted: impl Fn(&Place) -> bool) -> impl Iterator<Item = Hex> {
        self.recipe.places.iter().filter(move |(_, place)| wanted(place)).map(|(&hex, _)| hex)
    }

    pub fn front(&self, hex: Hex) -> Option<Front> {
        let country = self.countries.get(&hex)?;
        let listed = self.recipe.politics.fronts.iter().find(|(_, hexes)| hexes.contains(&hex));
        Some(listed.map_or(country.front, |(&front, _)| front))
    }

    pub fn regions(&self, hex: Hex) -> impl Iterator<Item = &'a Region> {
        let country = self.countries.get(&hex);
        self.recipe.politics.regions.iter().filter(move |region| {
            country.is_some_and(|country| region.hexes.contains(&hex) || region.countries.contains(&country.name))
        })
    }

    pub fn is_island(&self, hex: Hex) -> bool {
        self.is_land(hex)
            && !self.recipe.terrain.not_islands.contains(&hex)
            && !hex.neighbours().any(|next| self.coast.joins(hex, next))
    }

    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        Side::on_board(self.recipe.fit.grid())
    }

    pub fn is_between_land(&self, side: Side) -> bool {
        side.hexes().iter().all(|&hex| self.is_land(hex))
    }

    /// Whether dry land joins two playable hexes.
    pub fn is_dry(&self, side: Side) -> bool {
        self.is_between_land(side) && self.coast.joins(side.hexes()[0], side.hexes()[1])
    }

    /// Whether a ship can cross.
    pub fn is_sailed(&self, side: Side) -> bool {
        self.shipping.lanes.contains(&side) && self.shipping.shares_a_sea(side)
    }

    /// Whether it needs listing as closed, since the hexes alone would suggest that a ship can cross.
    pub fn is_closed(&self, side: Side) -> bool {
        self.shipping.shares_a_sea(side) && !self.is_dry(side) && !self.is_sailed(side)
    }

    pub fn rivers(&self) -> BTreeSet<Side> {
        let waterways = self.recipe.terrain.rivers.values().chain(self.recipe.terrain.canals.values());
        waterways.flat_map(Banks::sides).filter(|&side| self.is_dry(side)).collect()
    }

    /// What a change to the fit has left on the wrong side of the coast.
    pub fn faults(&self) -> Vec<String> {
        let beaches = || self.recipe.terrain.beach.iter().copied();
        let is_landlocked = |hex: &Hex| self.shipping.seas(*hex).is_empty();
        let listed = self.recipe.politics.countries.iter().flat_map(|country| country.hexes.iter().copied());
        let lists: [(&str, Vec<Hex>); 4] = [
            ("sea hexes are on no sea", self.hexes_of(Terrain::Sea).filter(is_landlocked).collect()),
            (
                "ports or beaches are on no sea",
                self.places(|place| place.port).chain(beaches()).filter(is_landlocked).collect(),
            ),
            (
                "beaches or hexes of a country are not land",
                beaches().chain(listed).filter(|&hex| !self.is_land(hex)).collect(),
            ),
            (
                "beaches have too little shore to be seen",
                beaches().filter(|&hex| self.coast.dry.share_of_hex(hex) > 0.97).collect(),
            ),
        ];
        let faults = lists.iter().filter(|(_, hexes)| !hexes.is_empty());
        let coast = self.coast.check(self.recipe.fit.grid()).err().map(|fault| fault.to_string());
        faults.map(|(fault, hexes)| format!("these {fault}: {hexes:?}")).chain(coast).collect()
    }
}
