use leptos::prelude::*;

use crate::table::session::Session;

#[component]
pub fn Figures(session: Session) -> impl IntoView {
    _ = session;
}
