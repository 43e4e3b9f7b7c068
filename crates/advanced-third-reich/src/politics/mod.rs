//! War, peace, and the fate of nations.

pub mod conquest;
pub mod diplomacy;
pub mod minors;
pub mod pact;
pub mod passage;
mod relations;
pub mod surrender;
pub mod tension;
pub mod vichy;
pub mod war;
pub mod winter;
