//! Combat (11.0, 12.0).

pub mod advance;
pub mod battle;
pub mod breakout;
pub mod losses;
pub mod odds;
mod refuge;
pub mod retreat;
pub mod strength;

pub use strength::WHOLE;
