//! How far the ground rises within each hex, from NOAA's ETOPO5.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use geography::SheetHex;

use super::{atlas::Atlas, edge::hex_at};
use crate::recipe::Fit;

const PER_DEGREE: usize = 12;
const COLUMNS: usize = 360 * PER_DEGREE;
const ROWS: usize = 180 * PER_DEGREE + 1;

/// The lowest and highest ground of each hex, in metres.
pub struct Relief(Vec<(f32, f32)>);

impl Relief {
    pub fn load(path: &Path, fit: &Fit, atlas: &Atlas) -> Result<Self> {
        let file = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        // The heights are the file's last variable: rows from the South Pole, each eastward from Greenwich.
        let size = COLUMNS * ROWS * size_of::<f32>();
        ensure!(file.starts_with(b"CDF\x01") && file.len() > size, "{} is not ETOPO5 in NetCDF", path.display());
        let (heights, _) = file[file.len() - size..].as_chunks();

        let [[south, west], [north, east]] = fit.window;
        let steps = |from: f64, to: f64| (from * PER_DEGREE as f64) as usize..(to * PER_DEGREE as f64) as usize;
        let degrees = |step: usize| step as f64 / PER_DEGREE as f64;
        let mut ranges = vec![(f32::MAX, 0.0_f32); SheetHex::INDICES];
        for row in steps(south + 90.0, north + 90.0) {
            for column in steps(west + 360.0, east + 360.0) {
                if let Some(hex) = hex_at(atlas.place(degrees(row) - 90.0, degrees(column) - 360.0)) {
                    let height = f32::from_be_bytes(heights[row * COLUMNS + column % COLUMNS]).max(0.0);
                    let (low, high) = &mut ranges[hex.index()];
                    (*low, *high) = (low.min(height), high.max(height));
                }
            }
        }
        Ok(Self(ranges))
    }

    pub fn rise(&self, hex: SheetHex) -> f32 {
        let (low, high) = self.0[hex.index()];
        (high - low).max(0.0)
    }
}
