//! Shows how far the check of a long history has come.

use engine::save::{Checking, Headway, SaveError};
use js_sys::Date;
use leptos::prelude::*;

use crate::site;

/// In milliseconds: the longest that it checks without letting the page be painted.
const STRETCH: f64 = 300.0;

/// So many pages of so many, once a check has proved long.
#[derive(Clone, Copy, Default)]
pub struct Progress(RwSignal<Option<(usize, usize)>>);

impl Progress {
    pub async fn follow<T>(self, checking: Result<Checking<'_, T>, SaveError>) -> Result<T, SaveError> {
        let (mut checking, mut shown) = (checking?, Date::now());
        let outcome = loop {
            match checking.go_on() {
                Ok(Headway::Partway { done, pages, rest }) => {
                    checking = rest;
                    if Date::now() - shown > STRETCH {
                        self.0.set(Some((done, pages)));
                        site::after_paint().await;
                        shown = Date::now();
                    }
                }
                Ok(Headway::Done(outcome)) => break Ok(outcome),
                Err(error) => break Err(error),
            }
        };
        self.0.set(None);
        outcome
    }

    pub fn toast(self) -> impl IntoView {
        let bar =
            move || self.0.get().map(|(done, all)| view! { <progress aria-label="Checked" value=done max=all /> });
        view! { <div class="toast paper"><p role="status">"Checking the file…"</p> {bar}</div> }
    }
}
