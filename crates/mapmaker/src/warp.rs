//! From the globe to the artwork: a conic projection, then a thin-plate spline through the recipe's anchors.

use std::f64::consts::FRAC_PI_4;

use anyhow::{Context, Result};
use geo::Coord;

use crate::{recipe::Fit, shapes::length};

pub struct Warp {
    origin: [f64; 2],
    spline: Spline,
}

impl Warp {
    pub fn fit(fit: &Fit) -> Result<Self> {
        let pins = fit.anchors.iter().map(|&(lat, lon, spot)| (project(fit.origin, lat, lon), spot.0));
        Ok(Self { origin: fit.origin, spline: Spline::fit(pins, fit.stiffness)? })
    }

    /// Where a point, with its longitude as x and its latitude as y, lies on the artwork.
    pub fn place(&self, point: Coord) -> Coord {
        self.spline.place(project(self.origin, point.y, point.x))
    }
}

pub struct Spline {
    anchors: Vec<Coord>,
    /// One for each anchor, then three for the affine part.
    weights: Vec<Coord>,
}

impl Spline {
    /// Each pin is a point and where it belongs.
    pub fn fit(pins: impl Iterator<Item = (Coord, Coord)>, stiffness: f64) -> Result<Self> {
        let (anchors, mut targets): (Vec<Coord>, Vec<Coord>) = pins.unzip();
        let mut matrix: Vec<Vec<f64>> = anchors.iter().map(|&anchor| basis(&anchors, anchor).collect()).collect();
        for (index, row) in matrix.iter_mut().enumerate() {
            row[index] += stiffness;
        }
        let affine = |term| matrix.iter().map(|row| row[anchors.len() + term]).chain([0.0; 3]).collect();
        let affine: [Vec<f64>; 3] = std::array::from_fn(affine);
        matrix.extend(affine);

        targets.extend([Coord::zero(); 3]);
        let weights = solve(matrix, targets).context("the fit needs three anchors that are not in a line")?;
        Ok(Self { anchors, weights })
    }

    pub fn place(&self, point: Coord) -> Coord {
        basis(&self.anchors, point).zip(&self.weights).fold(Coord::zero(), |sum, (term, &weight)| sum + weight * term)
    }
}

/// A warp that is read off a table, since a spline is too slow for a million points.
pub struct Mesh {
    latitudes: [f64; 2],
    longitudes: [f64; 2],
    step: f64,
    rows: Vec<Vec<Coord>>,
}

impl Mesh {
    /// Tabulates `place` every `step` degrees.
    pub fn new(latitudes: [f64; 2], longitudes: [f64; 2], step: f64, place: impl Fn(Coord) -> Coord) -> Self {
        let steps =
            |[low, high]: [f64; 2]| (0..((high - low) / step) as u32 + 2).map(move |n| low + f64::from(n) * step);
        let rows = steps(latitudes).map(|y| steps(longitudes).map(|x| place(Coord { x, y })).collect()).collect();
        Self { latitudes, longitudes, step, rows }
    }

    pub fn place(&self, point: Coord) -> Coord {
        let mix = |a: Coord, b: Coord, share: f64| a + (b - a) * share;
        let step = |value: f64, [low, high]: [f64; 2]| (value.clamp(low, high) - low) / self.step;
        let (across, up) = (step(point.x, self.longitudes), step(point.y, self.latitudes));
        let along = |row: &[Coord]| mix(row[across as usize], row[across as usize + 1], across.fract());
        mix(along(&self.rows[up as usize]), along(&self.rows[up as usize + 1]), up.fract())
    }
}

/// Lambert's conformal conic, in thousands of kilometres.
fn project([origin_lat, origin_lon]: [f64; 2], lat: f64, lon: f64) -> Coord {
    const EARTH_RADIUS: f64 = 6.371;
    let stretch = |lat: f64| (FRAC_PI_4 + lat.to_radians() / 2.0).tan();
    let cone = origin_lat.to_radians().sin();
    let apex = EARTH_RADIUS / origin_lat.to_radians().tan();
    let radius = apex * (stretch(origin_lat) / stretch(lat)).powf(cone);
    let angle = cone * (lon - origin_lon).to_radians();
    Coord { x: radius * angle.sin(), y: apex - radius * angle.cos() }
}

fn basis(anchors: &[Coord], point: Coord) -> impl Iterator<Item = f64> {
    let bend = |distance: f64| if distance > 0.0 { distance * distance * distance.ln() } else { 0.0 };
    anchors.iter().map(move |&anchor| bend(length(point - anchor))).chain([1.0, point.x, point.y])
}

/// Gauss-Jordan elimination with partial pivoting.
fn solve(mut matrix: Vec<Vec<f64>>, mut targets: Vec<Coord>) -> Option<Vec<Coord>> {
    let size = matrix.len();
    for column in 0..size {
        let best = (column..size).max_by(|&a, &b| matrix[a][column].abs().total_cmp(&matrix[b][column].abs()))?;
        matrix.swap(column, best);
        targets.swap(column, best);
        let (pivot, pivot_target) = (matrix[column].clone(), targets[column]);
        if pivot[column].abs() < 1e-12 {
            return None;
        }
        for row in (0..size).filter(|&row| row != column) {
            let factor = matrix[row][column] / pivot[column];
            matrix[row].iter_mut().zip(&pivot).for_each(|(value, above)| *value -= factor * above);
            targets[row] = targets[row] - pivot_target * factor;
        }
    }
    Some((0..size).map(|row| targets[row] / matrix[row][row]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recipe::Spot;

    fn fit(anchors: &[(f64, f64, f64, f64)]) -> Result<Warp> {
        Warp::fit(&Fit {
            note: String::new(),
            columns: 1,
            rows: 1,
            origin: [45.0, 20.0],
            window: [[0.0; 2]; 2],
            stiffness: 0.0,
            anchors: anchors.iter().map(|&(lat, lon, x, y)| (lat, lon, Spot(Coord { x, y }))).collect(),
        })
    }

    #[test]
    fn a_limp_spline_passes_through_its_anchors() {
        let anchors = [(60., 30., 18., 3.), (38., 24., 26., 24.), (52., 4., 9., 15.), (50., 30., 23., 11.)];
        let warp = fit(&anchors).unwrap();
        for (lat, lon, x, y) in anchors {
            assert!(length(warp.place(Coord { x: lon, y: lat }) - Coord { x, y }) < 1e-6);
        }
    }

    #[test]
    fn two_anchors_are_too_few() {
        assert!(fit(&[(60., 30., 18., 3.), (38., 24., 26., 24.)]).is_err());
    }
}
