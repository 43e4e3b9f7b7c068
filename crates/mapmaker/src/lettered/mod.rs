//! Advanced Third Reich's map: pointy-topped hexes in lettered rows, on which ships move hex by hex.

mod art;
mod board;
mod json;
mod recipe;
mod shipping;

use anyhow::{Result, ensure};
use geography::LetteredHex as Hex;

use self::{board::Board, recipe::Recipe};
use crate::{Arguments, earth::Earth, write};

type Side = crate::shapes::Side<Hex>;
type Coast = crate::coast::Coast<Hex>;

pub fn make(arguments: &Arguments) -> Result<()> {
    let recipe = Recipe::load(&arguments.recipe)?;
    let earth = Earth::load(&arguments.natural_earth, &recipe.fit, &recipe.coast.lakes)?;
    let board = Board::new(&recipe, &earth)?;

    let artwork = art::draw(&board, &earth);
    if let Some(path) = &arguments.proof {
        write(path, art::proof(&artwork, &board))?;
    }
    // The checks follow the proof, which shows what they complain of.
    let faults = board.faults();
    ensure!(faults.is_empty(), "the recipe does not fit the grid:\n{}", faults.join("\n"));
    write(&arguments.data, json::write(&board)?)?;
    write(&arguments.art, artwork.finish())
}
