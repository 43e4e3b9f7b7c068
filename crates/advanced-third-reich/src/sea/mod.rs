//! Naval operations.

pub mod battle;
pub mod interception;
pub mod invasion;
pub mod route;
pub mod voyage;
