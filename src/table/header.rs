use engine::screen::Treasury;
use leptos::prelude::*;

use super::session::{Panel, Session};
use crate::{
    icon::{self, icon},
    pieces::flag,
    route::Route,
};

/// The turn and the treasuries, and the way to everything else.
#[component]
pub fn Header(session: Session) -> impl IntoView {
    let headline = Memo::new(move |_| session.view.read().headline.clone());
    let treasuries = Memo::new(move |_| session.view.read().treasuries.clone());

    let treasury = |Treasury { livery, amount, unit }| {
        view! { <li>{flag(livery)} <b>{amount}</b> <span class="unit">{unit}</span></li> }
    };
    let opener = move |panel: Panel, name: &'static str| {
        let open = move || session.panel.get() == Some(panel);
        let toggle = move |_| session.panel.set((!open()).then_some(panel));
        view! { <button aria-expanded=move || open().to_string() on:click=toggle>{name}</button> }
    };

    view! {
        <header class="header">
            <a class="button square" href=Route::Library.to_string() aria-label="Start page" title="Start page">
                {icon(icon::BACK)}
            </a>
            <h1>
                {move || headline.read().first().cloned()}
                <small>{move || headline.read().get(1..).unwrap_or_default().join(" · ")}</small>
            </h1>
            <ul class="treasuries" aria-label="Treasuries">
                {move || treasuries.get().into_iter().map(treasury).collect_view()}
            </ul>
            <nav>
                {opener(Panel::Tracks, "Tracks")}
                {opener(Panel::Log, "Log")}
                {opener(Panel::Sheets, "Charts")}
                {opener(Panel::Key, "Key")}
                <button on:click=move |_| session.export()>"Export"</button>
            </nav>
        </header>
    }
}
