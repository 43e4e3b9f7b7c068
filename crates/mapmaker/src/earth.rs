//! Natural Earth's shapefiles, cut to the recipe's window and laid on the artwork.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use geo::{
    BooleanOps, BoundingRect, Coord, Densify, Euclidean, Intersects, MapCoords, MultiPolygon, Polygon, Rect, Simplify,
};
use shapefile::{
    Shape,
    dbase::{FieldValue, Record},
};

use crate::{recipe::Fit, shapes::xy, warp::Warp};

pub struct Earth {
    /// All land, less the recipe's lakes.
    pub land: MultiPolygon,
    /// Present-day countries, with their three-letter codes.
    pub countries: Vec<(String, MultiPolygon)>,
}

impl Earth {
    pub fn load(folder: &Path, fit: &Fit, lake_names: &[String]) -> Result<Self> {
        let warp = Warp::fit(fit)?;
        let [[south, west], [north, east]] = fit.window;
        let window = Rect::new(xy(west, south), xy(east, north));
        let layer = |name: &str, field: &str| read(&folder.join(name), field, window, |point| warp.place(point));

        let mut lakes = layer("physical/ne_10m_lakes.shp", "name")?;
        lakes.retain(|(name, _)| lake_names.contains(name));
        for wanted in lake_names {
            ensure!(lakes.iter().any(|(name, _)| name == wanted), "Natural Earth has no lake called {wanted}");
        }
        let merge = |layer: Vec<(String, MultiPolygon)>| -> MultiPolygon {
            layer.into_iter().flat_map(|(_, shape)| shape).collect()
        };
        Ok(Self {
            land: merge(layer("physical/ne_10m_land.shp", "featurecla")?).difference(&merge(lakes)),
            countries: layer("cultural/ne_10m_admin_0_countries.shp", "ADM0_A3")?,
        })
    }
}

/// Each shape in the window, with the text of one of its fields.
pub fn read(
    path: &Path,
    field: &str,
    window: Rect,
    place: impl Fn(Coord) -> Coord + Copy,
) -> Result<Vec<(String, MultiPolygon)>> {
    let mut layer = Vec::new();
    for (shape, record) in records(path)? {
        let Shape::Polygon(polygon) = shape else { continue };
        let mut shape = MultiPolygon::from(polygon);
        if window.max().x > 180.0 {
            shape = past_the_date_line(shape);
        }
        shape.0.retain(|part| part.bounding_rect().is_some_and(|bounds| bounds.intersects(&window)));
        // The window's long edges need points along them, to bend with the projection.
        let shape = Euclidean.densify(&shape.intersection(&window.to_polygon()), 0.5);
        if !shape.0.is_empty() {
            layer.push((text(&record, field), shape.map_coords(place).simplify(0.3)));
        }
    }
    Ok(layer)
}

/// Moves the western hemisphere to the east of the eastern.
fn past_the_date_line(shape: MultiPolygon) -> MultiPolygon {
    let is_western = |part: &Polygon| part.bounding_rect().is_some_and(|bounds| bounds.max().x < 0.0);
    shape
        .into_iter()
        .map(|part| if is_western(&part) { part.map_coords(|at| at + xy(360.0, 0.0)) } else { part })
        .collect()
}

pub fn records(path: &Path) -> Result<Vec<(Shape, Record)>> {
    shapefile::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn text(record: &Record, field: &str) -> String {
    match record.get(field) {
        Some(FieldValue::Character(Some(text))) => text.trim_end_matches('\0').to_owned(),
        _ => String::new(),
    }
}
