//! Natural Earth's geography and the recipe's lines, laid on the artwork.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Result, ensure};
use geo::{
    Area, Coord, Densify, Euclidean, Intersects, LineString, MapCoords, MultiLineString, MultiPolygon, Polygon, Rect,
    Simplify,
};
use geography::{HexSet, SheetHex};
use shapefile::Shape;

use super::{
    edge::centre,
    recipe::{Recipe, Track, Waypoint},
};
use crate::{
    coast::Mask,
    earth::{read, records, text},
    shapes::xy,
    warp::{Mesh, Warp},
};

/// The mesh's step in degrees, which is about half a hex.
const MESH: f64 = 0.2;
/// The area below which a lake is left out.
const POND: f64 = 700.0;

pub struct Atlas {
    mesh: Mesh,
    pub land: MultiPolygon,
    pub lakes: MultiPolygon,
    /// What Natural Earth calls lakes, but ships could enter.
    pub lagoons: MultiPolygon,
    /// Present-day countries, with their three-letter codes.
    pub countries: Vec<(String, MultiPolygon)>,
    pub rivers: BTreeMap<String, Vec<LineString>>,
}

impl Atlas {
    pub fn load(folder: &Path, recipe: &Recipe) -> Result<Self> {
        let warp = Warp::fit(&recipe.fit)?;
        let [[south, west], [north, east]] = recipe.fit.window;
        let window = Rect::new(xy(west, south), xy(east, north));
        let mesh = Mesh::new([south, north], [west, east], MESH, |point| warp.place(point));
        let layer = |name: &str, field: &str| read(&folder.join(name), field, window, |point| mesh.place(point));

        let (mut lakes, mut lagoons) = (Vec::new(), Vec::new());
        let named = layer("physical/ne_10m_lakes.shp", "name")?;
        for wanted in recipe.coast.lagoons.iter().chain(&recipe.coast.natural_reservoirs) {
            ensure!(named.iter().any(|(name, _)| name == wanted), "Natural Earth has no lake called {wanted}");
        }
        for ((name, shape), (class, _)) in named.into_iter().zip(layer("physical/ne_10m_lakes.shp", "featurecla")?) {
            let is_natural = class != "Reservoir" || recipe.coast.natural_reservoirs.contains(&name);
            if recipe.coast.lagoons.contains(&name) {
                lagoons.extend(shape);
            } else if is_natural && shape.unsigned_area() > POND {
                lakes.extend(shape);
            }
        }

        let mut rivers: BTreeMap<String, Vec<LineString>> = BTreeMap::new();
        for (shape, record) in records(&folder.join("physical/ne_10m_rivers_lake_centerlines.shp"))? {
            let Shape::Polyline(line) = shape else { continue };
            let reaches = MultiLineString::from(line).into_iter().filter(|reach| window.intersects(reach));
            let laid = reaches.map(|reach| reach.map_coords(|point| mesh.place(point)).simplify(1.0));
            rivers.entry(text(&record, "name")).or_default().extend(laid);
        }
        Ok(Self {
            land: layer("physical/ne_10m_land.shp", "featurecla")?.into_iter().flat_map(|(_, shape)| shape).collect(),
            countries: layer("cultural/ne_10m_admin_0_countries.shp", "ADM0_A3")?,
            lakes: MultiPolygon(lakes),
            lagoons: MultiPolygon(lagoons),
            rivers,
            mesh,
        })
    }

    pub fn place(&self, lat: f64, lon: f64) -> Coord {
        self.mesh.place(xy(lon, lat))
    }

    pub fn line(&self, Track(points): &Track) -> LineString {
        self.bend(points)
    }

    /// The hexes whose centres lie within a closed track.
    pub fn enclosed(&self, Track(points): &Track) -> HexSet {
        let outline = Polygon::new(self.bend(&[points, &points[..1]].concat()), Vec::new());
        let outline = Mask::new(&outline.into());
        SheetHex::all().filter(|&hex| outline.covers(centre(hex))).collect()
    }

    /// Lays the points on the artwork. A leg between two on the globe bends with the parallels and meridians.
    fn bend(&self, points: &[Waypoint]) -> LineString {
        let lay = |point: Waypoint| match point {
            Waypoint::Globe(point) => self.mesh.place(point),
            Waypoint::Hex(hex) => centre(hex),
        };
        let leg = |ends: &[Waypoint]| match *ends {
            [Waypoint::Globe(from), Waypoint::Globe(to)] => {
                Euclidean.densify(&LineString(vec![from, to]), 1.0).map_coords(|point| self.mesh.place(point)).0
            }
            _ => ends.iter().copied().map(lay).collect(),
        };
        let mut line: Vec<Coord> = points.windows(2).flat_map(leg).collect();
        line.dedup();
        LineString(line)
    }
}
