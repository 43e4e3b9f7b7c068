use super::Presenter;

/// What can be counted and worked out in a game.
pub trait Ledger: Presenter {}
