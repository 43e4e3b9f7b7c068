//! Overlays, and what else the map shows.
