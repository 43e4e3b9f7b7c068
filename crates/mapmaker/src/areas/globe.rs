//! Natural Earth's whole world, and the warp that lays it on the artwork.

use std::path::Path;

use anyhow::{Result, ensure};
use geo::{BoundingRect, Coord, LineString, MapCoords, MultiLineString, MultiPolygon, Polygon, Rect};
use shapefile::{
    Shape,
    dbase::{FieldValue, Record},
};

use super::recipe::{Fit, Recipe};
use crate::{
    earth::{records, text},
    shapes::xy,
    warp::{Mesh, Spline},
};

const LATITUDES: [f64; 2] = [-60.0, 84.0];
/// The mesh's step, in degrees.
const MESH: f64 = 0.5;

/// Shapes are in degrees, with longitude as x.
pub struct Globe {
    pub land: Vec<Polygon>,
    pub lakes: Vec<Polygon>,
    pub rivers: Vec<LineString>,
    pub ranges: Vec<Polygon>,
    /// Present-day countries, with their three-letter codes.
    pub countries: Vec<(String, MultiPolygon)>,
    longitudes: [f64; 2],
    mesh: Mesh,
}

impl Globe {
    pub fn load(folder: &Path, recipe: &Recipe) -> Result<Self> {
        let mut lakes = read(&folder.join("physical/ne_10m_lakes.shp"), "name")?;
        lakes.retain(|(name, _)| recipe.land.lakes.contains(name));
        for wanted in &recipe.land.lakes {
            ensure!(lakes.iter().any(|(name, _)| name == wanted), "Natural Earth has no lake called {wanted}");
        }
        let parts = |layer: Vec<(String, MultiPolygon)>| layer.into_iter().flat_map(|(_, shape)| shape).collect();
        let (mut rivers, mut ranges) = (Vec::new(), Vec::new());
        for (shape, record) in records(&folder.join("physical/ne_50m_rivers_lake_centerlines.shp"))? {
            if let Shape::Polyline(line) = shape
                && rank(&record, "scalerank") <= recipe.land.river_rank
            {
                rivers.extend(MultiLineString::from(line));
            }
        }
        for (shape, record) in records(&folder.join("physical/ne_10m_geography_regions_polys.shp"))? {
            let is_wanted =
                text(&record, "FEATURECLA") == "Range/mtn" && rank(&record, "SCALERANK") <= recipe.land.range_rank;
            if let Shape::Polygon(polygon) = shape
                && is_wanted
            {
                ranges.extend(MultiPolygon::from(polygon));
            }
        }
        Ok(Self {
            rivers,
            ranges,
            land: parts(read(&folder.join("physical/ne_10m_land.shp"), "featurecla")?),
            lakes: parts(lakes),
            countries: read(&folder.join("cultural/ne_10m_admin_0_countries.shp"), "ADM0_A3")?,
            longitudes: recipe.fit.longitudes,
            mesh: mesh(&recipe.fit)?,
        })
    }

    pub fn place(&self, point: Coord) -> Coord {
        self.mesh.place(point)
    }

    /// A shape on the artwork: twice, if it is near the seam.
    pub fn lay<S>(&self, shape: &S) -> Vec<S>
    where
        S: BoundingRect<f64, Output = Option<Rect>> + MapCoords<f64, f64, Output = S>,
    {
        let Some(bounds) = shape.bounding_rect().filter(|bounds| bounds.max().y > LATITUDES[0]) else {
            return Vec::new();
        };
        let [west, east] = self.longitudes;
        let turns =
            [0.0, 360.0].into_iter().filter(|turn| bounds.max().x + turn > west && bounds.min().x + turn < east);
        turns.map(|turn| shape.map_coords(|point| self.place(point + xy(turn, 0.0)))).collect()
    }
}

/// Miller's cylindrical projection, in radians.
fn project(lat: f64, lon: f64) -> Coord {
    xy(lon.to_radians(), 1.25 * (0.8 * lat.to_radians()).tan().asinh())
}

fn mesh(fit: &Fit) -> Result<Mesh> {
    // Anchors repeat beyond the seam, so that the two edges bend alike.
    const REPEAT: f64 = 50.0;
    let [west, east] = fit.longitudes;
    let pins = fit.anchors.iter().flat_map(|&[lat, lon, x, y]| {
        let turns = [-1.0, 0.0, 1.0].into_iter();
        let turns = turns.filter(move |turn| (west - REPEAT..east + REPEAT).contains(&(lon + 360.0 * turn)));
        turns.map(move |turn| (project(lat, lon + 360.0 * turn), xy(x + f64::from(fit.width) * turn, y)))
    });
    let spline = Spline::fit(pins, fit.stiffness)?;
    Ok(Mesh::new(LATITUDES, fit.longitudes, MESH, |point| spline.place(project(point.y, point.x))))
}

/// Natural Earth ranks the greatest features lowest.
fn rank(record: &Record, field: &str) -> f64 {
    match record.get(field) {
        Some(FieldValue::Numeric(Some(rank))) => *rank,
        _ => f64::INFINITY,
    }
}

fn read(path: &Path, field: &str) -> Result<Vec<(String, MultiPolygon)>> {
    let polygons = records(path)?.into_iter().filter_map(|(shape, record)| match shape {
        Shape::Polygon(polygon) => Some((text(&record, field), polygon.into())),
        _ => None,
    });
    Ok(polygons.collect())
}
