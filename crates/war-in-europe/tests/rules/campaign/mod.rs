//! The campaign games.

mod bombing;
mod computer;
mod partisans;
mod peace;
mod politics;
mod production;
mod tracks;
