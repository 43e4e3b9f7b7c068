//! The victory tables (27).
