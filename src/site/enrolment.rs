//! Which game on this device is a lesson, and how far it has come.

use std::cell::Cell;

use catalog::Summary;
use engine::screen::Progress;

use crate::preferences;

thread_local! {
    /// The title whose lesson has been asked for, on the way from the start page to the table.
    static APPLIED: Cell<Option<&'static str>> = const { Cell::new(None) };
}

pub fn apply(game: &'static str) {
    APPLIED.set(Some(game));
}

/// How far the lesson has come, if this game is one or has been started as one.
pub fn progress(game: &Summary) -> Option<Progress> {
    let is_new = APPLIED.take() == Some(game.game) && game.actions == 0;
    if is_new { Some(Progress::default()) } else { preferences::recall(&key(game.id)).flatten() }
}

/// With `None` the game goes on without its coach.
pub fn record(id: u64, progress: Option<&Progress>) {
    preferences::keep(&key(id), &progress);
}

pub fn finish(game: &str) {
    preferences::keep(&format!("learned/{game}"), &true);
}

pub fn has_finished(game: &str) -> bool {
    preferences::recall(&format!("learned/{game}")).unwrap_or(false)
}

fn key(id: u64) -> String {
    format!("lesson/{id:016x}")
}
