//! Air operations (11) and airdrops (13.1).

pub mod bases;
pub mod battle;
pub mod bombing;
pub mod flights;
pub mod forces;
pub mod interception;
pub mod jets;
pub mod landing;
pub mod losses;
pub mod missions;
pub mod overrun;
pub mod raid;
pub mod routes;
pub mod strike;
pub mod targets;

pub use forces::{FACTORS_PER_COUNTER, factors};
