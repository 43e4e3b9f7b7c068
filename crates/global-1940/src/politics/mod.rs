//! Who is at war, and where that lets each power go.

pub mod access;
pub mod neutrals;
pub mod war;
