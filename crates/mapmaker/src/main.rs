//! Turns Natural Earth's geography and a recipe into a map's data file and its artwork. See `docs/maps.md`.

mod areas;
mod art;
mod board;
mod chart;
mod claims;
mod coast;
mod earth;
mod islands;
mod json;
mod lettered;
mod recipe;
mod shapes;
mod sheets;
mod tile;
mod warp;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::Parser;

use crate::{board::Board, coast::Coast, earth::Earth, recipe::Recipe};

/// Makes a map's data file and its artwork from a recipe and Natural Earth.
#[derive(Parser)]
struct Arguments {
    /// The recipe's folder
    recipe: PathBuf,
    /// The folder that holds Natural Earth's 10m shapefiles, in `physical/` and `cultural/`
    #[arg(long)]
    natural_earth: PathBuf,
    /// NOAA's `etopo5.cdf`, from which a map of nine sheets takes its relief
    #[arg(long)]
    relief: Option<PathBuf>,
    /// Where to write the hexes or spaces, as JSON
    #[arg(long)]
    data: PathBuf,
    /// Where to write the outlines of an area map's spaces, as JSON
    #[arg(long)]
    shapes: Option<PathBuf>,
    /// Where to write the artwork, as SVG
    #[arg(long)]
    art: PathBuf,
    /// Where to write a copy of the artwork with what is needed to check it
    #[arg(long)]
    proof: Option<PathBuf>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    if arguments.recipe.join("spaces.toml").exists() {
        areas::make(&arguments)
    } else if arguments.recipe.join("rails.toml").exists() {
        sheets::make(&arguments)
    } else if arguments.recipe.join("boxes.toml").exists() {
        lettered::make(&arguments)
    } else {
        make_hex_map(&arguments)
    }
}

fn write(path: &Path, text: String) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

fn make_hex_map(arguments: &Arguments) -> Result<()> {
    let recipe = Recipe::load(&arguments.recipe)?;
    let earth = Earth::load(&arguments.natural_earth, &recipe.fit, &recipe.coast.lakes)?;
    let has_place = |hex| recipe.places.contains_key(&hex) && !recipe.is_off_map(hex);
    let coast = Coast::new(recipe.grid(), &recipe.coast, &earth, has_place)?;
    let board = Board::new(&recipe, &earth, &coast)?;

    let artwork = art::draw(&recipe, &board, &coast);
    if let Some(path) = &arguments.proof {
        write(path, art::proof(&artwork, &board, &coast))?;
    }
    // The checks follow the proof, which shows what they complain of.
    coast.check(board.grid)?;
    board.check(&recipe, &coast)?;
    write(&arguments.data, json::write(&recipe, &board)?)?;
    write(&arguments.art, artwork.finish())
}
