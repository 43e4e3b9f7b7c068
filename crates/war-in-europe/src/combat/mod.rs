//! Combat (11.0, 12.0).

pub mod advance;
pub mod battle;
pub mod losses;
pub mod odds;
pub mod retreat;
pub mod strength;

pub use strength::WHOLE;
