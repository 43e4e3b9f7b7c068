use super::Presenter;

/// A guided first game.
pub trait Lesson: Presenter {}
