//! The Diplomacy Segment (3.2, 16.1, 16.31).
