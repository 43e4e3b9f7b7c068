use super::Presenter;

/// What the map can show of a position beyond its pieces.
pub trait Sight: Presenter {}
