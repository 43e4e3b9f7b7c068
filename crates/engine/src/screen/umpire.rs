use super::Presenter;

/// How an umpire edits a game.
pub trait Umpire: Presenter {}
