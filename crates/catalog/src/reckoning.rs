use crate::sitting::{Hosted, Sitting};

/// Odds, statistics and plots.
pub trait Reckoning {}

impl<R: Hosted> Reckoning for Sitting<R> {}
