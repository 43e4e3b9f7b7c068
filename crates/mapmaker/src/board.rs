//! What each hex and hexside is in play.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use geo::{BooleanOps, Distance, Euclidean, Point, Polygon};
use geography::{Grid, Hex};
use serde::Serialize;

use crate::{
    chart::Chart,
    claims,
    coast::{Coast, Mask},
    earth::Earth,
    recipe::{Banks, Country, Features, Landmass, Place, Recipe, Region},
    shapes::{Side, centre},
};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Terrain {
    Sea,
    Lake,
    Clear,
    Desert,
    Mountain,
    Swamp,
    Jungle,
    Qattara,
}

pub struct Cell<'a> {
    pub terrain: Terrain,
    pub country: Option<&'a Country>,
    pub regions: Vec<&'a Region>,
    pub landmass: Option<Landmass>,
    pub place: Place,
    pub beach: bool,
    pub zones: Vec<&'a str>,
    pub narrows: bool,
    pub ice: bool,
}

impl<'a> Cell<'a> {
    /// A hex of the chart, which is sea in no zone unless a box stands on it.
    fn off_map(recipe: &'a Recipe, chart: &'a Chart, hex: Hex) -> Self {
        let found = chart.box_at(hex);
        let country = found.and_then(|found| {
            recipe.politics.countries.iter().find(|country| found.country.as_ref() == Some(&country.name))
        });
        let zones = recipe.seas.zones.iter().filter(|zone| {
            [zone.control, zone.raiding].contains(&Some(hex))
                || found.is_some_and(|found| found.zone.as_ref() == Some(&zone.name))
        });
        Self {
            terrain: if country.is_some() { Terrain::Clear } else { Terrain::Sea },
            country,
            regions: Vec::new(),
            landmass: country.map(|_| Landmass::Island),
            place: recipe.places.get(&hex).cloned().unwrap_or_default(),
            beach: false,
            zones: zones.map(|zone| zone.name.as_str()).collect(),
            narrows: false,
            ice: false,
        }
    }

    pub fn is_limited_objective(&self) -> bool {
        self.regions.iter().any(|region| region.limited_objective)
    }
}

pub struct Hexsides {
    pub river: BTreeSet<Side>,
    pub canal: BTreeSet<Side>,
    pub strait: BTreeSet<Side>,
    pub water: BTreeSet<Side>,
    pub qattara: BTreeSet<Side>,
}

pub struct Board<'a> {
    pub grid: Grid,
    pub cells: BTreeMap<Hex, Cell<'a>>,
    pub hexsides: Hexsides,
}

impl<'a> Board<'a> {
    pub fn new(recipe: &'a Recipe, earth: &Earth, coast: &Coast) -> Result<Self> {
        let (grid, politics) = (recipe.grid(), &recipe.politics);
        let countries = claims::settle(
            &politics.countries,
            |it| claims::Claim { name: &it.name, today: &it.today, hexes: &it.hexes },
            coast.is_land.marked().filter(|&hex| !recipe.is_off_map(hex)),
            earth,
            &coast.dry,
        )?;
        let mainland = grid.flood(politics.mainlands.iter().copied(), |from, to| coast.joins(from, to));
        let waters = |corners| Waters::new(corners, recipe.seas.boundary_reach, coast);
        let zones: Vec<_> = recipe.seas.zones.iter().map(|zone| (zone.name.as_str(), waters(&zone.corners))).collect();
        let ice = waters(&recipe.seas.ice);

        let cell = |hex: Hex| {
            if let Some(chart) = recipe.chart.as_ref().filter(|chart| chart.covers(hex)) {
                return Cell::off_map(recipe, chart, hex);
            }
            let country = countries.get(&hex).copied();
            let place = recipe.places.get(&hex).cloned().unwrap_or_default();
            let serves = |name: &str, waters: &Waters| match &place.zones[..] {
                [] => waters.reach(hex, coast),
                named => named.iter().any(|zone| zone == name),
            };
            let landmass = |country: &Country| match politics.landmasses.iter().find(|(_, hexes)| hexes.contains(&hex))
            {
                Some((&landmass, _)) => landmass,
                None if mainland.get(hex) => country.landmass,
                None => Landmass::Island,
            };
            Cell {
                terrain: match country {
                    Some(_) => terrain(&recipe.terrain, hex),
                    None if coast.is_lake.get(hex) => Terrain::Lake,
                    None => Terrain::Sea,
                },
                country,
                regions: politics.regions.iter().filter(|region| region.hexes.contains(&hex)).collect(),
                landmass: country.map(landmass),
                beach: recipe.terrain.beach.contains(&hex),
                zones: zones.iter().filter(|(name, waters)| serves(name, waters)).map(|&(name, _)| name).collect(),
                narrows: recipe.seas.narrows.contains(&hex),
                ice: ice.reach(hex, coast),
                place,
            }
        };
        let cells: BTreeMap<Hex, Cell> = grid.hexes().map(|hex| (hex, cell(hex))).collect();

        let crossings = |waterways: &BTreeMap<String, Banks>| {
            let sides = waterways.values().flat_map(Banks::sides);
            sides.filter(|side| coast.joins(side.hexes()[0], side.hexes()[1])).collect()
        };
        let hexsides = Hexsides {
            river: crossings(&recipe.terrain.rivers),
            canal: crossings(&recipe.terrain.canals),
            strait: coast.straits.clone(),
            water: coast
                .water
                .iter()
                .copied()
                .filter(|side| !side.hexes().iter().any(|&hex| recipe.is_off_map(hex)))
                .collect(),
            qattara: Side::all(grid)
                .filter(|side| side.hexes().iter().any(|hex| cells[hex].terrain == Terrain::Qattara))
                .collect(),
        };
        Ok(Self { grid, cells, hexsides })
    }

    pub fn hexes_where(&self, wanted: impl Fn(&Cell) -> bool) -> impl Iterator<Item = Hex> {
        self.cells.iter().filter(move |(_, cell)| wanted(cell)).map(|(&hex, _)| hex)
    }

    /// Refuses what a change to the fit has left on the wrong side of the coast.
    pub fn check(&self, recipe: &Recipe, coast: &Coast) -> Result<()> {
        let inland: Vec<Hex> = self
            .hexes_where(|cell| (cell.place.port.is_some() || cell.beach) && cell.zones.is_empty())
            .filter(|&hex| !recipe.is_off_map(hex))
            .collect();
        ensure!(inland.is_empty(), "these ports or beaches are on no sea zone: {inland:?}");
        let afloat: Vec<Hex> =
            self.hexes_where(|cell| cell.country.is_none() && (cell.beach || !cell.regions.is_empty())).collect();
        ensure!(afloat.is_empty(), "these beaches or hexes of a region are not land: {afloat:?}");
        let unseen: Vec<Hex> =
            self.hexes_where(|cell| cell.beach).filter(|&hex| coast.dry.share_of_hex(hex) > 0.97).collect();
        ensure!(unseen.is_empty(), "these beaches have too little shore to be seen: {unseen:?}");
        Ok(())
    }
}

fn terrain(features: &Features, hex: Hex) -> Terrain {
    let listed = [
        (&features.qattara, Terrain::Qattara),
        (&features.mountain, Terrain::Mountain),
        (&features.swamp, Terrain::Swamp),
        (&features.jungle, Terrain::Jungle),
        (&features.desert, Terrain::Desert),
    ];
    listed.iter().find(|(hexes, _)| hexes.contains(&hex)).map_or(Terrain::Clear, |&(_, terrain)| terrain)
}

/// The polygon whose corners are the centres of these hexes.
pub fn area(corners: &[Hex]) -> Polygon {
    Polygon::new(corners.iter().copied().map(centre).collect(), Vec::new())
}

/// The sea within some corners.
struct Waters {
    area: Polygon,
    sea: Mask,
    rim: f64,
}

impl Waters {
    fn new(corners: &[Hex], rim: f64, coast: &Coast) -> Self {
        let area = area(corners);
        Self { sea: Mask::new(&coast.ocean.intersection(&area)), area, rim }
    }

    /// A sea hex on the edge belongs to the waters on both sides; a land hex, to those that wash its shore.
    fn reach(&self, hex: Hex, coast: &Coast) -> bool {
        if self.area.exterior().0.is_empty() {
            false
        } else if coast.is_land.get(hex) {
            let shore = |next: Hex| self.sea.covers(centre(hex) * 0.3 + centre(next) * 0.7) && !coast.is_land.get(next);
            self.sea.share_of_hex(hex) > 0.02 || hex.neighbours().into_iter().any(shore)
        } else {
            !coast.is_lake.get(hex) && Euclidean.distance(&self.area, &Point(centre(hex))) < self.rim
        }
    }
}
