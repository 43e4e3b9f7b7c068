use leptos::prelude::*;

use super::{session::Session, stage::Stage};

#[component]
pub fn Keys(session: Session, stage: Stage) -> impl IntoView {
    _ = (session, stage);
}
