//! The log lines and sheets of the Pacific war.

pub mod log;
pub mod sheets;
