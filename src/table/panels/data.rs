use leptos::prelude::*;

use crate::table::session::Session;

#[component]
pub fn OwnData(session: Session) -> impl IntoView {
    _ = session;
}
