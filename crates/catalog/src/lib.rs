//! The games of Hexfront behind one interface, for the app and the command line.
//! Internal to Hexfront: nothing here is a stable interface.

mod arrival;
mod counselling;
mod mailing;
mod parcel;
mod recalling;
mod reckoning;
mod sealing;
mod seeing;
mod sitting;
mod table;
mod teaching;
mod titles;
mod umpiring;
#[cfg(not(target_family = "wasm"))]
pub mod workbench;

pub use arrival::Arrival;
pub use counselling::{Counselling, Duty, Played, Reply};
pub use mailing::*;
pub use parcel::{Parcel, file_name_part};
pub use recalling::*;
pub use reckoning::*;
pub use sealing::Sealing;
pub use seeing::*;
pub use table::*;
pub use teaching::*;
pub use titles::*;
pub use umpiring::*;
