//! Hex grids and searches over them. Internal to Hexfront: nothing here is a stable interface.

mod grid;
mod hex;
mod hex_map;
mod lettered;
mod routes;
mod set;
mod sheets;

pub use grid::{Grid, PerHex};
pub use hex::{BadHex, Hex};
pub use hex_map::HexMap;
pub use lettered::{BadLetteredHex, LetteredHex, LetteredSet};
pub use routes::Routes;
pub use set::{Indexed, Set};
pub use sheets::{BadSheetHex, HexSet, SheetHex};
