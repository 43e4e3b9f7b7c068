//! Partisan warfare (49 to 51).
