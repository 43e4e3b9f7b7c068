//! The data files that say what an area map holds. Each is described by the comments at its head.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result, ensure};
use geo::{Coord, Rect};
use serde::Deserialize;

use crate::{recipe::read, shapes::xy};

/// A space's place in the recipe's list, or one of the constants for what is no space.
pub type Id = u16;
/// Polar water, which is in no sea zone.
pub const ICE: Id = Id::MAX - 1;
/// Beyond the edge of the artwork.
pub const OUTSIDE: Id = Id::MAX;

pub struct Recipe {
    pub note: String,
    pub spaces: Vec<Space>,
    pub canals: Vec<Canal>,
    pub fit: Fit,
    pub land: Land,
    pub seas: Seas,
    pub print: Print,
    neighbours: Vec<Vec<Id>>,
}

impl Recipe {
    pub fn load(folder: &Path) -> Result<Self> {
        let Facts { note, spaces, canals } = read(folder, "spaces.toml")?;
        let mut recipe = Self {
            note,
            spaces,
            canals,
            fit: read(folder, "fit.toml")?,
            land: read(folder, "land.toml")?,
            seas: read(folder, "seas.toml")?,
            print: read(folder, "print.toml")?,
            neighbours: Vec::new(),
        };
        let ids = |space: &Space| space.neighbours.iter().map(|name| recipe.id(name)).collect();
        recipe.neighbours = recipe.spaces.iter().map(ids).collect::<Result<_>>()?;
        for (a, b) in recipe.pairs() {
            ensure!(recipe.may_touch(b, a), "{} does not list {} as a neighbour", recipe.name(b), recipe.name(a));
        }
        Ok(recipe)
    }

    /// A sea zone may be named by its number alone.
    pub fn id(&self, name: &str) -> Result<Id> {
        let found = self.spaces.iter().position(|space| space.name == name || space.short_name() == name);
        Ok(found.with_context(|| format!("there is no space called {name}"))? as Id)
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        0..self.spaces.len() as Id
    }

    pub fn space(&self, id: Id) -> Option<&Space> {
        self.spaces.get(usize::from(id))
    }

    pub fn name(&self, id: Id) -> &str {
        self.space(id).map_or("the edge", |space| &space.name)
    }

    pub fn is_land(&self, id: Id) -> bool {
        self.space(id).is_some_and(|space| !space.sea)
    }

    pub fn is_sea(&self, id: Id) -> bool {
        self.space(id).is_some_and(|space| space.sea)
    }

    /// Every pair of neighbours, both ways round.
    pub fn pairs(&self) -> impl Iterator<Item = (Id, Id)> {
        self.ids().zip(&self.neighbours).flat_map(|(a, others)| others.iter().map(move |&b| (a, b)))
    }

    pub fn may_touch(&self, a: Id, b: Id) -> bool {
        let is_passable = |id| self.space(id).is_some_and(|space| !space.impassable);
        a == b || !is_passable(a) || !is_passable(b) || self.neighbours[usize::from(a)].contains(&b)
    }

    pub fn frame(&self) -> Rect {
        Rect::new(xy(0.0, 0.0), xy(self.fit.width.into(), self.fit.height.into()))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Facts {
    note: String,
    spaces: Vec<Space>,
    canals: Vec<Canal>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Space {
    pub name: String,
    pub sea: bool,
    pub income: u8,
    pub owner: Option<String>,
    pub neutral: Option<String>,
    pub army: u8,
    pub capital: Option<String>,
    pub city: Option<String>,
    pub victory_city: bool,
    pub island: bool,
    pub impassable: bool,
    pub pacific: bool,
    pub calcutta: bool,
    pub convoy: bool,
    pub kamikaze: bool,
    pub house_convoy: bool,
    pub neighbours: Vec<String>,
}

impl Space {
    pub fn short_name(&self) -> &str {
        self.name.trim_start_matches("Sea Zone ")
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Canal {
    pub name: String,
    pub between: [String; 2],
    pub keys: Vec<String>,
    #[serde(default)]
    pub submarines_pass: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fit {
    pub width: u32,
    pub height: u32,
    pub stiffness: f64,
    /// The least and greatest longitudes that are drawn, which overlap beyond the seam.
    pub longitudes: [f64; 2],
    /// Latitude, longitude, x and y.
    pub anchors: Vec<[f64; 4]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Land {
    pub river_rank: f64,
    pub range_rank: f64,
    pub lakes: Vec<String>,
    pub drained: Vec<Points>,
    pub channels: Vec<(f64, Points)>,
    pub islands: Vec<Island>,
    /// A territory, the countries that it takes, and the polygon within which it takes them.
    pub claims: Vec<(String, String, Points)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Island {
    pub name: String,
    /// South, west, north and east.
    pub from: [f64; 4],
    /// Left, top, right and bottom.
    pub to: [f64; 4],
    pub parts: usize,
    #[serde(default)]
    pub swell: f64,
    /// A longitude, and the territory that lies east of it.
    pub east: Option<(f64, String)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seas {
    pub zones: Vec<(String, Points)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Print {
    pub tints: BTreeMap<String, String>,
    /// The counters that a space must hold, where two are too few.
    pub room: BTreeMap<String, usize>,
    /// A canal's name, the ends of its mark, and the place of its caption.
    pub canals: Vec<(String, Points)>,
    /// Text, x, y and size.
    pub waters: Vec<(String, f64, f64, f64)>,
}

/// Pairs of numbers, written `50 8, 51.5 9`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Points(pub Vec<Coord>);

impl Points {
    /// Reads each pair as a latitude and a longitude.
    pub fn on_globe(&self) -> impl Iterator<Item = Coord> {
        self.0.iter().map(|pair| xy(pair.y, pair.x))
    }
}

impl TryFrom<String> for Points {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Self> {
        let point = |pair: &str| {
            let (a, b) = pair.trim().split_once(' ').with_context(|| format!("\"{pair}\" is not two numbers"))?;
            Ok(xy(a.parse()?, b.parse()?))
        };
        text.split_terminator(',').map(point).collect::<Result<_>>().map(Self)
    }
}
