//! The choice of theme. `public/theme.js` applies it, because that has to happen before the app has loaded.

use leptos::prelude::*;

use crate::preferences;

const CHOICE: &str = "data-theme-choice";
const THEMES: [(&str, &str); 3] = [("system", "Automatic"), ("light", "Light"), ("dark", "Dark")];

#[component]
pub fn ThemeChoice() -> impl IntoView {
    let in_force = document().document_element().and_then(|root| root.get_attribute(CHOICE));
    let chosen = RwSignal::new(THEMES.map(|(id, _)| id).into_iter().find(|&id| in_force.as_deref() == Some(id)));
    let button = move |(id, name): (&'static str, &'static str)| {
        let choose = move |_| {
            chosen.set(Some(id));
            preferences::keep("theme", &id);
            _ = document().document_element().map(|root| root.set_attribute(CHOICE, id));
        };
        view! { <button aria-pressed=move || (chosen.get() == Some(id)).to_string() on:click=choose>{name}</button> }
    };
    view! { <div class="actions" role="group" aria-label="Theme">{THEMES.map(button)}</div> }
}
