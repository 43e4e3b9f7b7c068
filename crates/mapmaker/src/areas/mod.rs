//! Area maps: territories and sea zones on a world that wraps from east to west.

mod art;
mod borders;
mod check;
mod globe;
mod json;
mod layout;
mod paint;
pub mod raster;
mod recipe;

use anyhow::{Context, Result, ensure};

use self::{globe::Globe, recipe::Recipe};
use crate::{Arguments, write};

pub fn make(arguments: &Arguments) -> Result<()> {
    let shapes = arguments.shapes.as_ref().context("an area map needs --shapes")?;
    let recipe = Recipe::load(&arguments.recipe)?;
    let globe = Globe::load(&arguments.natural_earth, &recipe)?;
    let raster = paint::paint(&recipe, &globe)?;
    let borders = borders::trace(&recipe, &raster);
    let layouts = layout::arrange(&recipe, &raster);

    let artwork = art::draw(&recipe, &globe, &raster, &borders, &layouts);
    if let Some(path) = &arguments.proof {
        write(path, art::proof(&artwork, &recipe, &layouts))?;
    }
    // The checks follow the proof, which shows what they complain of.
    let borders = borders::coarsen(&borders);
    let faults = check::faults(&recipe, &borders, &layouts);
    ensure!(faults.is_empty(), "the drawing does not fit the rules:\n{}", faults.join("\n"));
    write(&arguments.data, json::world(&recipe)?)?;
    write(shapes, json::shapes(&recipe, &borders, &layouts))?;
    write(&arguments.art, artwork.finish())
}
