//! Gathers what a table needs: a new or stored game, and the artwork of its map.

use catalog::{CatalogError, Table};
use engine::{Data, Setup};
use gloo_net::http::Request;

use crate::{
    map::Artwork,
    route::Route,
    storage::{self, Autosave, LoadError, Slot},
};

pub struct Opened {
    pub table: Box<dyn Table>,
    pub artwork: Artwork,
    pub autosave: Autosave,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(transparent)]
    Catalog(#[from] CatalogError),
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error("The file {0} could not be loaded. Check the connection, and reload the page.")]
    Fetch(String),
    #[error("This browser gives no random numbers, so the dice cannot be seeded.")]
    NoRandomness,
}

pub async fn start(game: String, scenario: String, options: Vec<String>) -> Result<Opened, OpenError> {
    let title = catalog::title(&game)?;
    let mut data = Data::default();
    for file in title.data_files(&scenario)? {
        data.insert(file.part, fetch(&format!("data/{game}/{}", file.path)).await?);
    }
    let random = || getrandom::u64().map_err(|_| OpenError::NoRandomness);
    let setup = Setup { id: random()?, scenario, options: options.into_iter().collect(), seed: random()? };
    let slot = Slot::vacant(setup.id);
    let opened = lay_out(title.start(setup, &data)?, Autosave::fresh(slot.clone())).await?;
    Route::Game(slot).replace_current();
    Ok(opened)
}

pub async fn resume(slot: Slot, unstored: Option<Box<dyn Table>>) -> Result<Opened, OpenError> {
    let (table, autosave) = match unstored {
        Some(table) => (table, Autosave::fresh(slot)),
        None => storage::load(slot)?,
    };
    lay_out(table, autosave).await
}

async fn lay_out(table: Box<dyn Table>, autosave: Autosave) -> Result<Opened, OpenError> {
    let board = table.board();
    let artwork = Artwork::parse(fetch(board.artwork).await?).ok_or_else(|| OpenError::Fetch(board.artwork.into()))?;
    Ok(Opened { table, artwork, autosave })
}

async fn fetch(path: &str) -> Result<String, OpenError> {
    let failed = || OpenError::Fetch(path.to_owned());
    let response = Request::get(path).send().await.ok().filter(|response| response.ok()).ok_or_else(failed)?;
    response.text().await.map_err(|_| failed())
}
