use engine::screen::Treasury;
use leptos::prelude::*;

use super::{
    row::row,
    session::{Panel, Session},
};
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
    let purses = Memo::new(move |_| session.prompt.read().as_ref().map(|it| it.purses.clone()).unwrap_or_default());

    let treasury = move |Treasury { livery, amount, unit }| {
        let current = move || purses.read().contains(&livery).then_some("true");
        view! { <li aria-current=current>{flag(livery)} <b class:deficit={amount < 0}>{amount}</b> <span class="unit">{unit}</span></li> }
    };
    let opener = move |panel: Panel, name: &'static str, key: &'static str| {
        let open = move || session.panel.get() == Some(panel);
        let toggle = move |_| session.panel.set((!open()).then_some(panel));
        view! { <button aria-keyshortcuts=key aria-expanded=move || open().to_string() on:click=toggle>{name}</button> }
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
            <ul class="treasuries" aria-label="Treasuries" tabindex="0">
                {row(treasuries, treasury)}
            </ul>
            <nav>
                {opener(Panel::Tracks, "Tracks", "T")}
                {opener(Panel::Log, "Log", "L")}
                {opener(Panel::Sheets, "Charts", "C")}
                <button on:click=move |_| session.export()>"Export"</button>
                {opener(Panel::Menu, "More", "M")}
            </nav>
        </header>
    }
}
