//! The games of Hexfront behind one interface, for the app and the command line.
//! Internal to Hexfront: nothing here is a stable interface.

mod sitting;
mod table;
mod titles;
pub mod workbench;

pub use table::{Summary, Table};
pub use titles::{CatalogError, GameOption, Scenario, Seating, Series, Title, import, resume, title, titles};
