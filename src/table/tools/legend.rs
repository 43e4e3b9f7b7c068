//! Chooses the overlay, and says what it shows.

use engine::screen::{Livery, Overlay, Viewpoint};
use leptos::prelude::*;

use crate::{
    icon::{self, icon_button},
    map::{line_swatch, shade_swatch},
    table::{session::Session, stage::Stage},
};

#[component]
pub fn Legend(session: Session, stage: Stage) -> impl IntoView {
    let (lenses, lens, overlay) = (session.peek(|table| table.lenses()), stage.lens, stage.accents.overlay);
    stage.settle(false);
    let tab = move |(index, &name): (usize, &&'static str)| {
        let is_next = move || lens.get().is_some_and(|on| (on + 1) % lenses.len() == index);
        view! {
            <button
                aria-pressed=move || (lens.get() == Some(index)).to_string()
                aria-keyshortcuts=move || is_next().then_some("Shift+O")
                on:click=move |_| lens.set(Some(index))
            >
                {name}
            </button>
        }
    };
    let entries = move || {
        let overlay = overlay.read();
        let Overlay { shades, line, .. } = overlay.as_ref()?;
        let shades = shades.iter().map(|shade| view! { <li>{shade_swatch(shade)} {shade.meaning.clone()}</li> });
        let line = line.as_ref().map(|(meaning, _)| view! { <li>{line_swatch()} {meaning.clone()}</li> });
        Some((shades.collect_view(), line))
    };

    let nations = Memo::new(move |_| overlay.read().as_ref().map(|it| it.nations.clone()).unwrap_or_default());
    let option = move |nation: Livery| {
        let is_shown = move || overlay.read().as_ref().is_some_and(|overlay| overlay.nation == Some(nation));
        view! { <option value=nation.name prop:selected=is_shown>{nation.name}</option> }
    };
    let choose = move |event| {
        let chosen = event_target_value(&event);
        let nation = nations.read_untracked().iter().map(|nation| nation.name).find(|&name| name == chosen);
        stage.viewpoint.set(Viewpoint { nation, space: None });
    };

    // It is anchored at the bottom, so the controls come last and stay under the finger.
    view! {
        <section class="map-legend paper" aria-label="Legend">
            <ul>{entries}</ul>
            <div class="remark">
                <p aria-live="polite">{move || overlay.read().as_ref().map(|overlay| overlay.note.clone())}</p>
                <select aria-label="Seen by" hidden=move || nations.read().is_empty() on:change=choose>
                    <For each=move || nations.get() key=|nation| nation.name children=option />
                </select>
            </div>
            <div class="lenses">
                {lenses.iter().enumerate().map(tab).collect_view()}
                {icon_button(icon::CLOSE, "Hide the overlay", move || lens.set(None))}
            </div>
        </section>
    }
}
