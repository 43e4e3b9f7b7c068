//! The data files that say what one map holds. Each is described by the comments at its head.

use std::{collections::BTreeMap, fs, ops::Deref, path::Path};

use anyhow::{Context, Result, bail};
use geo::Coord;
use geography::{Grid, Hex, LetteredHex, SheetHex};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    chart::Chart,
    shapes::{Side, centre},
    tile::Tile,
};

pub struct Recipe {
    pub fit: Fit,
    pub coast: CoastEdits,
    pub politics: Politics,
    pub places: BTreeMap<Hex, Place>,
    pub terrain: Features,
    pub seas: Seas,
    pub labels: Labels,
    pub given: BTreeMap<Hex, String>,
    pub chart: Option<Chart>,
}

impl Recipe {
    pub fn load(folder: &Path) -> Result<Self> {
        Ok(Self {
            fit: read(folder, "fit.toml")?,
            coast: read(folder, "coast.toml")?,
            politics: read(folder, "countries.toml")?,
            places: read(folder, "places.toml")?,
            terrain: read(folder, "terrain.toml")?,
            seas: read(folder, "seas.toml")?,
            labels: read(folder, "labels.toml")?,
            given: read(folder, "given.toml")?,
            chart: folder.join("chart.toml").exists().then(|| read(folder, "chart.toml")).transpose()?,
        })
    }

    pub fn grid(&self) -> Grid {
        self.fit.grid()
    }

    pub fn is_off_map(&self, hex: Hex) -> bool {
        self.chart.as_ref().is_some_and(|chart| chart.covers(hex))
    }
}

pub fn read<T: DeserializeOwned>(folder: &Path, name: &str) -> Result<T> {
    let path = folder.join(name);
    let text = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    toml::from_str(&text).with_context(|| format!("cannot understand {}", path.display()))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fit {
    pub note: String,
    pub columns: u8,
    pub rows: u8,
    /// The latitude and longitude at which the cone touches the globe.
    pub origin: [f64; 2],
    /// The south-west and north-east corners of the geography that is read. Longitudes may run on past 180.
    pub window: [[f64; 2]; 2],
    pub stiffness: f64,
    /// Latitude, longitude and where that point belongs.
    pub anchors: Vec<(f64, f64, Spot)>,
}

impl Fit {
    pub fn grid(&self) -> Grid {
        Grid::new(self.columns, self.rows)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "H: Tile")]
pub struct CoastEdits<H = Hex> {
    pub land: Hexes<H>,
    pub sea: Hexes<H>,
    pub inland_seas: Hexes<H>,
    pub lakes: Vec<String>,
    pub water: Vec<Side<H>>,
    pub straits: Vec<Side<H>>,
    pub fill: Vec<Brush>,
    pub flood: Vec<Brush>,
    #[serde(default)]
    pub enlarged: Hexes<H>,
    #[serde(default)]
    pub atolls: Hexes<H>,
}

/// A stroke of land or water.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Brush {
    pub radius: f64,
    pub along: Vec<Spot>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Politics {
    pub countries: Vec<Country>,
    pub regions: Vec<Region>,
    /// The colour of each owner's land.
    pub tints: BTreeMap<String, String>,
    /// A hex on each body of land that is not an island.
    pub mainlands: Hexes,
    /// Hexes on another landmass than the rest of their country.
    pub landmasses: BTreeMap<Landmass, Hexes>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Country {
    pub name: String,
    pub owner: Option<String>,
    #[serde(default)]
    pub colony: bool,
    #[serde(default)]
    pub free: bool,
    pub brps: Option<u8>,
    #[serde(default)]
    pub keys: Hexes,
    #[serde(default)]
    pub landmass: Landmass,
    #[serde(default)]
    pub today: Vec<String>,
    #[serde(default)]
    pub hexes: Hexes,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub name: String,
    pub owner: Option<String>,
    pub brps: Option<u8>,
    #[serde(default)]
    pub keys: Hexes,
    pub hexes: Hexes,
    #[serde(default)]
    pub limited_objective: bool,
    #[serde(default)]
    pub outlined: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Landmass {
    #[default]
    Europe,
    Britain,
    Africa,
    Asia,
    Japan,
    Island,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Place {
    pub city: Option<String>,
    pub port_name: Option<String>,
    pub port: Option<Port>,
    pub capital: bool,
    pub objective: bool,
    pub fortress: bool,
    /// The sea zones that the port serves, where its coast alone does not tell.
    pub zones: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Port {
    Minor,
    Major,
    Shipyard,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Features {
    pub mountain: Hexes,
    pub swamp: Hexes,
    pub qattara: Hexes,
    pub beach: Hexes,
    pub desert: Hexes,
    #[serde(default)]
    pub jungle: Hexes,
    pub rivers: BTreeMap<String, Banks>,
    pub canals: BTreeMap<String, Banks>,
}

/// A waterway, which follows every hexside between its two banks.
#[derive(Deserialize)]
#[serde(bound = "H: Tile")]
pub struct Banks<H = Hex>(Hexes<H>, Hexes<H>);

impl<H: Tile> Banks<H> {
    pub fn sides(&self) -> impl Iterator<Item = Side<H>> {
        self.0.iter().flat_map(|&hex| self.1.iter().filter_map(move |&other| Side::new(hex, other)))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seas {
    pub narrows: Hexes,
    /// How near the edge of a zone the centre of a boundary hex lies.
    #[serde(default = "boundary_reach")]
    pub boundary_reach: f64,
    /// The corners of the area that freezes.
    pub ice: Hexes,
    pub ice_limit: Hexes,
    pub zones: Vec<Zone>,
}

fn boundary_reach() -> f64 {
    0.45 * Hex::PITCH
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub name: String,
    pub adjacent: Vec<String>,
    /// A zone on the off-map chart has none.
    #[serde(default)]
    pub corners: Hexes,
    pub control: Option<Hex>,
    pub raiding: Option<Hex>,
    /// The BRPs that raiders can destroy, by territory.
    #[serde(default)]
    pub trade: BTreeMap<String, u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Labels {
    pub countries: Vec<Label>,
    pub regions: Vec<Label>,
    pub waters: Vec<Label>,
}

/// Text, position, size and clockwise turn in degrees.
#[derive(Deserialize)]
pub struct Label(pub String, pub Spot, pub f64, pub f64);

/// Hexes between spaces, where `2101-2104` is a run down one column and `L28-33` a run along one row.
#[derive(Deserialize)]
#[serde(try_from = "String", bound = "H: Tile")]
pub struct Hexes<H = Hex>(Vec<H>);

impl<H> Default for Hexes<H> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<H> Deref for Hexes<H> {
    type Target = [H];

    fn deref(&self) -> &[H] {
        &self.0
    }
}

impl<H: Tile> TryFrom<String> for Hexes<H> {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Self> {
        Ok(Self(text.split_whitespace().map(H::run).collect::<Result<Vec<_>>>()?.concat()))
    }
}

/// A point on the artwork: a hex's centre, as `2103`, `C1928` or `L31`, or so far right of and below it, as `2103 -15 20`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Spot(pub Coord);

impl TryFrom<String> for Spot {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Self> {
        let middle = |number: &str| match LetteredHex::read(number) {
            Some(hex) => Ok(centre(hex)),
            None => number.parse().map(SheetHex::on_grid).or_else(|_| number.parse()).map(centre),
        };
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            [number] => Ok(Self(middle(number)?)),
            [number, x, y] => Ok(Self(middle(number)? + Coord { x: x.parse()?, y: y.parse()? })),
            _ => bail!("\"{text}\" is not a hex number with an optional offset, such as \"2103 -15 20\""),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_goes_down_one_column() {
        let hexes = <Hexes>::try_from("0101 2103-2104".to_owned()).unwrap();
        assert_eq!(*hexes, [Hex::new(1, 1), Hex::new(21, 3), Hex::new(21, 4)]);
        assert!(<Hexes>::try_from("2103-2204".to_owned()).is_err());
        assert!(<Hexes>::try_from("2104-2103".to_owned()).is_err());
    }

    #[test]
    fn a_spot_is_measured_from_a_centre() {
        let Spot(point) = Spot::try_from("2103 -15 20".to_owned()).unwrap();
        assert_eq!(point, centre(Hex::new(21, 3)) + Coord { x: -15.0, y: 20.0 });
        assert!(Spot::try_from("2103 5".to_owned()).is_err());
    }
}
