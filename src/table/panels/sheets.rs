use engine::screen::{Counter, Section, Sheet, SpaceId};
use leptos::prelude::*;

use crate::{pieces::counter, table::session::Session};

/// Force pools, charts and victory conditions, one at a time.
#[component]
pub fn Sheets(session: Session, chosen: RwSignal<usize>) -> impl IntoView {
    let sheets = Memo::new(move |_| session.ask(|table| table.sheets()));
    let tab = move |(index, sheet): (usize, &Sheet)| {
        let pressed = move || (chosen.get() == index).to_string();
        view! { <button aria-pressed=pressed on:click=move |_| chosen.set(index)>{sheet.title.clone()}</button> }
    };
    view! {
        <div class="tabs">{move || sheets.read().iter().enumerate().map(tab).collect_view()}</div>
        {move || sheets.read().get(chosen.get()).cloned().map(sheet)}
    }
}

#[component]
pub fn Inspection(session: Session, space: SpaceId) -> impl IntoView {
    move || match session.ask(|table| table.inspect(space)) {
        Some(found) => sheet(found).into_any(),
        None => view! { <p>"This is off the edge of the game."</p> }.into_any(),
    }
}

fn sheet(Sheet { title, sections }: Sheet) -> impl IntoView {
    view! { <article class="sheet"><h3>{title}</h3> {sections.into_iter().map(section).collect_view()}</article> }
}

fn section(Section { heading, text, counters, columns, rows }: Section) -> impl IntoView {
    let captioned = |(piece, caption): (Counter, String)| view! { <li>{counter(&piece)} <span>{caption}</span></li> };
    view! {
        {(!heading.is_empty()).then(|| view! { <h4>{heading}</h4> })}
        {(!text.is_empty()).then(|| view! { <p>{text}</p> })}
        {(!counters.is_empty()).then(|| view! { <ul class="pool">{counters.into_iter().map(captioned).collect_view()}</ul> })}
        {(!rows.is_empty()).then(|| chart(columns, rows))}
    }
}

fn chart(columns: Vec<String>, rows: Vec<Vec<String>>) -> impl IntoView {
    let column = |name: String| view! { <th scope="col">{name}</th> };
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let name = cells.next();
        view! { <tr><th scope="row">{name}</th> {cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    view! {
        <table>
            {(!columns.is_empty()).then(|| view! { <thead><tr>{columns.into_iter().map(column).collect_view()}</tr></thead> })}
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
