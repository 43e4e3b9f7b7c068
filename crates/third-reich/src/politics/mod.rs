//! Alliances, war and surrender (5, 26).

pub mod declaration;
pub mod limits;
mod relations;
pub mod surrender;
