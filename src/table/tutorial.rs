use leptos::prelude::*;

use super::{session::Session, stage::Stage};

#[component]
pub fn Tutorial(session: Session, stage: Stage) -> impl IntoView {
    _ = (session, stage);
}
