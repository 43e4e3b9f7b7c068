//! The campaign games.

mod bombing;
mod partisans;
mod peace;
mod politics;
mod production;
mod tracks;
