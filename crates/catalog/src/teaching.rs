use crate::sitting::{Hosted, Sitting};

/// The guided first game.
pub trait Teaching {}

impl<R: Hosted> Teaching for Sitting<R> {}
