use crate::sitting::{Hosted, Sitting};

/// What the map can show beyond the pieces.
pub trait Seeing {}

impl<R: Hosted> Seeing for Sitting<R> {}
