use engine::screen::{Sheet, SpaceId};
use leptos::prelude::*;

use crate::table::{session::Session, sheet::sections};

/// Force pools, charts and victory conditions, one at a time. The choice is a title, because sheets come and go.
#[component]
pub fn Sheets(session: Session, chosen: RwSignal<String>) -> impl IntoView {
    let sheets = Memo::new(move |_| session.ask(|table| table.sheets()));
    let open = Memo::new(move |_| sheets.read().iter().position(|it| it.title == *chosen.read()).unwrap_or(0));
    let tab = move |(index, sheet): (usize, &Sheet)| {
        let (title, pressed) = (sheet.title.clone(), move || (open.get() == index).to_string());
        view! { <button aria-pressed=pressed on:click=move |_| chosen.set(title.clone())>{sheet.title.clone()}</button> }
    };
    // Each sheet is a new element, so that it opens at its top.
    let page = move |index: usize| {
        view! { <div class="scroll" tabindex="0">{move || sheets.read().get(index).cloned().map(sheet)}</div> }
    };
    view! {
        <div class="binder">
            <div class="tabs">{move || sheets.read().iter().enumerate().map(tab).collect_view()}</div>
            <For each=move || [open.get()] key=|&index| index children=page />
        </div>
    }
}

#[component]
pub fn Inspection(session: Session, space: SpaceId) -> impl IntoView {
    move || match session.ask(|table| table.inspect(space)) {
        Some(found) => sheet(found).into_any(),
        None => view! { <p>"This is off the edge of the game."</p> }.into_any(),
    }
}

fn sheet(sheet: Sheet) -> impl IntoView {
    view! { <article class="sheet"><h3>{sheet.title}</h3> {sections(sheet.sections)}</article> }
}
