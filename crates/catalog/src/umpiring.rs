use crate::sitting::{Hosted, Sitting};

/// The umpire's edits, and the game's data.
pub trait Umpiring {}

impl<R: Hosted> Umpiring for Sitting<R> {}

/// The changes that an umpire is assembling.
pub(crate) struct Bench<R: Hosted>(std::marker::PhantomData<R>);

impl<R: Hosted> Default for Bench<R> {
    fn default() -> Self {
        Self(std::marker::PhantomData)
    }
}
