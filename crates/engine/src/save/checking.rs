use super::SaveError;

type Stride<'a, T> = Box<dyn FnOnce() -> Result<Headway<'a, T>, SaveError> + 'a>;

/// A check of a file's history that goes a page at a time, so that a long one can show its progress.
pub struct Checking<'a, T>(Stride<'a, T>);

pub enum Headway<'a, T> {
    Partway { done: usize, pages: usize, rest: Checking<'a, T> },
    Done(T),
}

impl<'a, T> Checking<'a, T> {
    pub(super) fn new(stride: impl FnOnce() -> Result<Headway<'a, T>, SaveError> + 'a) -> Self {
        Self(Box::new(stride))
    }

    pub fn go_on(self) -> Result<Headway<'a, T>, SaveError> {
        self.0()
    }

    pub fn finish(mut self) -> Result<T, SaveError> {
        loop {
            match self.go_on()? {
                Headway::Partway { rest, .. } => self = rest,
                Headway::Done(outcome) => return Ok(outcome),
            }
        }
    }
}
