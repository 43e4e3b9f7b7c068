//! The strategic air war (24, 25).
