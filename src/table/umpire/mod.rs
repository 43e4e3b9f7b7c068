//! Umpire mode.

use engine::screen::{Choice, SpaceId};
use leptos::prelude::*;

use super::session::{Mode, Session};

pub fn begin(session: Session) {
    session.mode.set(Mode::Umpire);
}

pub fn tap(_session: Session, _space: SpaceId) {}

pub fn choose(_session: Session, _choice: Choice) {}

/// Takes the place of the bar.
#[component]
pub fn UmpireBar(session: Session) -> impl IntoView {
    _ = session;
}
