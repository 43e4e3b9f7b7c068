//! War in Europe's map: one hex grid over nine sheets, whose recipe is written mostly in latitude and longitude.

mod art;
mod atlas;
mod board;
mod edge;
mod json;
mod politics;
mod rails;
mod recipe;
mod relief;
mod rivers;
mod search;
mod shipping;
mod shore;
mod terrain;

use anyhow::{Context, Result, ensure};

use self::{atlas::Atlas, board::Board, recipe::Recipe, relief::Relief};
use crate::{Arguments, write};

pub fn make(arguments: &Arguments) -> Result<()> {
    let relief = arguments.relief.as_ref().context("a map of nine sheets needs --relief")?;
    let recipe = Recipe::load(&arguments.recipe)?;
    let atlas = Atlas::load(&arguments.natural_earth, &recipe)?;
    let relief = Relief::load(relief, &recipe.fit, &atlas)?;
    let board = Board::new(&recipe, &atlas, &relief)?;

    let artwork = art::draw(&recipe, &board);
    if let Some(path) = &arguments.proof {
        write(path, art::proof(&artwork, &board))?;
    }
    // The checks follow the proof, which shows what they complain of.
    let faults = board.faults();
    ensure!(faults.is_empty(), "the recipe does not fit the grid:\n{}", faults.join("\n"));
    write(&arguments.data, json::write(&recipe, &board)?)?;
    write(&arguments.art, artwork.finish())
}
