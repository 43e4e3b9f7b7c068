//! Ground units on the move (7.1, 8).

pub mod capture;
pub mod movement;
pub mod stacking;
pub mod zones;
