use leptos::prelude::*;

use crate::table::{session::Session, stage::Stage};

#[component]
pub fn Find(session: Session, stage: Stage) -> impl IntoView {
    _ = (session, stage);
}
