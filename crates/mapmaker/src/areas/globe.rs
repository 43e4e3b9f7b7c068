//! Natural Earth's whole world, and the warp that lays it on the artwork.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use geo::{BoundingRect, Coord, LineString, MapCoords, MultiLineString, MultiPolygon, Polygon, Rect};
use shapefile::{
    Shape,
    dbase::{FieldValue, Record},
};

use super::recipe::{Fit, Recipe};
use crate::{earth::text, shapes::xy, warp::Spline};

const LATITUDES: [f64; 2] = [-60.0, 84.0];
/// The spline is too slow for a million points, so it is read off a mesh of this many degrees.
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
    mesh: Vec<Vec<Coord>>,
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
        let step = |value: f64, [low, high]: [f64; 2]| (value.clamp(low, high) - low) / MESH;
        let (across, up) = (step(point.x, self.longitudes), step(point.y, LATITUDES));
        let along = |row: &[Coord]| mix(row[across as usize], row[across as usize + 1], across.fract());
        mix(along(&self.mesh[up as usize]), along(&self.mesh[up as usize + 1]), up.fract())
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

fn mix(a: Coord, b: Coord, share: f64) -> Coord {
    a + (b - a) * share
}

/// Miller's cylindrical projection, in radians.
fn project(lat: f64, lon: f64) -> Coord {
    xy(lon.to_radians(), 1.25 * (0.8 * lat.to_radians()).tan().asinh())
}

fn mesh(fit: &Fit) -> Result<Vec<Vec<Coord>>> {
    // Anchors repeat beyond the seam, so that the two edges bend alike.
    const REPEAT: f64 = 50.0;
    let [west, east] = fit.longitudes;
    let pins = fit.anchors.iter().flat_map(|&[lat, lon, x, y]| {
        let turns = [-1.0, 0.0, 1.0].into_iter();
        let turns = turns.filter(move |turn| (west - REPEAT..east + REPEAT).contains(&(lon + 360.0 * turn)));
        turns.map(move |turn| (project(lat, lon + 360.0 * turn), xy(x + f64::from(fit.width) * turn, y)))
    });
    let spline = Spline::fit(pins, fit.stiffness)?;
    let steps = |[low, high]: [f64; 2]| (0..((high - low) / MESH) as u32 + 2).map(move |n| low + f64::from(n) * MESH);
    Ok(steps(LATITUDES).map(|lat| steps(fit.longitudes).map(|lon| spline.place(project(lat, lon))).collect()).collect())
}

fn records(path: &Path) -> Result<Vec<(Shape, Record)>> {
    shapefile::read(path).with_context(|| format!("cannot read {}", path.display()))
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
