//! The data files that say what the map holds. Each is described by the comments at its head.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Result, bail};
use geo::Coord;
use geography::{HexSet, SheetHex};
use serde::Deserialize;

use super::{edge::Edges, terrain::Terrain};
use crate::{
    recipe::{Brush, Fit, Labels, Port, read},
    shapes::xy,
};

pub struct Recipe {
    pub fit: Fit,
    pub coast: Coast,
    pub politics: Politics,
    pub zones: Zones,
    pub places: Places,
    pub terrain: Ground,
    pub rivers: Rivers,
    pub rails: Rails,
    pub labels: Labels,
}

impl Recipe {
    pub fn load(folder: &Path) -> Result<Self> {
        Ok(Self {
            fit: read(folder, "fit.toml")?,
            coast: read(folder, "coast.toml")?,
            politics: read(folder, "countries.toml")?,
            zones: read(folder, "zones.toml")?,
            places: read(folder, "places.toml")?,
            terrain: read(folder, "terrain.toml")?,
            rivers: read(folder, "rivers.toml")?,
            rails: read(folder, "rails.toml")?,
            labels: read(folder, "labels.toml")?,
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Coast {
    pub land: HexSet,
    pub sea: HexSet,
    pub natural_reservoirs: Vec<String>,
    pub lagoons: Vec<String>,
    pub dry: Edges,
    pub water: Edges,
    pub crossings: Edges,
    pub fill: Vec<Brush>,
    pub straits: BTreeMap<String, Edges>,
    pub channels: BTreeMap<String, Track>,
    pub long_lakes: BTreeMap<String, Track>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Politics {
    pub countries: Vec<Country>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Country {
    pub name: String,
    pub tint: String,
    /// No start line is drawn along the border of a country that kept out of the war.
    #[serde(default)]
    pub neutral: bool,
    /// Natural Earth's codes for the present-day countries whose hexes it takes.
    #[serde(default)]
    pub today: Vec<String>,
    /// What it takes from the countries that those codes would give.
    #[serde(default)]
    pub claims: Vec<Patch>,
    /// Hexes that it takes whatever the claims.
    #[serde(default)]
    pub hexes: HexSet,
}

/// The hexes that meet every condition given, with some more and some less.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Patch {
    pub outline: Option<Track>,
    pub today: Vec<String>,
    pub within: Vec<String>,
    pub hexes: HexSet,
    /// These also leave the patches that come before.
    pub except: HexSet,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zones {
    pub open_water: HexSet,
    pub seas: Vec<(String, Track)>,
    pub climates: BTreeMap<String, Vec<Patch>>,
    pub fronts: BTreeMap<String, Vec<Patch>>,
    pub regions: Vec<Region>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub name: String,
    /// The sea area that it is a part of. Other regions hold only land.
    pub sea: Option<String>,
    /// Earlier regions that it takes in.
    #[serde(default)]
    pub includes: Vec<String>,
    pub patches: Vec<Patch>,
    /// The label and the ink of its outline, if that is printed.
    pub line: Option<(String, String)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Places {
    pub forts: Forts,
    /// Latitude, longitude and the rest.
    pub places: BTreeMap<String, (f64, f64, Traits)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forts {
    pub west_wall: HexSet,
    pub redoubt: HexSet,
    pub tobruk: HexSet,
    /// Each hex with those that it faces.
    pub maginot: BTreeMap<SheetHex, HexSet>,
}

/// What a place is, written as words such as `C2209 capital major`.
#[derive(Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Traits {
    pub hex: Option<SheetHex>,
    pub city: bool,
    pub capital: bool,
    pub port: Option<Port>,
    pub manufacturing: bool,
    pub resources: u8,
    pub placement: bool,
    pub personnel: bool,
}

impl TryFrom<String> for Traits {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Self> {
        let mut traits = Self { city: true, ..Self::default() };
        for word in text.split_whitespace() {
            match word {
                "site" => traits.city = false,
                "capital" => traits.capital = true,
                "major" => traits.port = Some(Port::Major),
                "minor" => traits.port = Some(Port::Minor),
                "manufacturing" => traits.manufacturing = true,
                "placement" => traits.placement = true,
                "personnel" => traits.personnel = true,
                _ => match word.strip_prefix("resources=") {
                    Some(count) => traits.resources = count.parse()?,
                    None => traits.hex = Some(word.parse()?),
                },
            }
        }
        Ok(traits)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ground {
    /// The least rise within a hex, in metres, that makes each terrain.
    pub relief: BTreeMap<Terrain, f32>,
    pub covers: Vec<Cover>,
    pub hexes: BTreeMap<Terrain, HexSet>,
    pub ridges: BTreeMap<String, Track>,
    pub passes: BTreeMap<String, (f64, f64)>,
    pub depressions: BTreeMap<String, Track>,
}

/// A terrain, the share of the hexes within an outline that it takes, and the outline.
#[derive(Deserialize)]
pub struct Cover(pub Terrain, pub f64, pub Track);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rivers {
    /// Each river, as the names that Natural Earth gives to its reaches.
    pub surveyed: Vec<Vec<String>>,
    pub drawn: BTreeMap<String, Track>,
    pub canals: BTreeMap<String, Track>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rails {
    pub routes: Vec<String>,
    pub junctions: BTreeMap<String, (f64, f64)>,
}

/// Points between spaces, each a latitude and longitude, as `48.9,2.3`, or a hex.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Track(pub Vec<Waypoint>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waypoint {
    /// With longitude as x.
    Globe(Coord),
    Hex(SheetHex),
}

impl TryFrom<String> for Track {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Self> {
        let point = |word: &str| match word.split_once(',') {
            Some((lat, lon)) => Ok(Waypoint::Globe(xy(lon.parse()?, lat.parse()?))),
            None => Ok(Waypoint::Hex(word.parse()?)),
        };
        let points: Vec<Waypoint> = text.split_whitespace().map(point).collect::<Result<_>>()?;
        if points.len() < 2 {
            bail!("\"{text}\" is too short for a line");
        }
        Ok(Self(points))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_track_mixes_degrees_and_hexes() {
        let Track(points) = Track::try_from("48.5,-2 C2209".to_owned()).unwrap();
        assert_eq!(points, [Waypoint::Globe(xy(-2.0, 48.5)), Waypoint::Hex(SheetHex::named("C2209"))]);
        assert!(Track::try_from("48.5,-2".to_owned()).is_err());
    }

    #[test]
    fn a_misspelt_trait_is_refused() {
        assert!(Traits::try_from("C2209 capital resources=2".to_owned()).is_ok());
        assert!(Traits::try_from("captial".to_owned()).is_err());
    }
}
