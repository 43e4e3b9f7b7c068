//! What all of the bar's controls share: one that cannot be chosen stays within reach, and says why.

use engine::{Refusal, screen::Choice};
use leptos::prelude::*;

use crate::table::session::{Notice, Session};

/// The value of `aria-disabled`. A `disabled` button would swallow the tap, and lose the keyboard's focus.
pub fn greyed(is_unavailable: bool) -> Option<&'static str> {
    is_unavailable.then_some("true")
}

pub fn press(session: Session, choice: Option<Choice>, refusal: Option<&Refusal>) {
    match (choice, refusal) {
        (Some(_), _) => session.choose(choice),
        (None, Some(refusal)) => session.notice.set(Some(Notice::from(refusal.clone()))),
        (None, None) => session.tell("That cannot be chosen now."),
    }
}
