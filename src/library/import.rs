use catalog::Table;
use leptos::{prelude::*, task::spawn_local};
use web_sys::HtmlInputElement;

use crate::{
    app::Unstored,
    files,
    route::Route,
    storage::{self, Autosave, Slot},
};

#[component]
pub fn Import() -> impl IntoView {
    let unstored = expect_context::<Unstored>();
    let problem = RwSignal::new(None::<String>);

    let picked = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise picking the same file again would go unnoticed.
        input.set_value("");
        problem.set(None);
        spawn_local(async move {
            match files::import(&file).await {
                Ok(table) => Route::Game(shelve(table, unstored)).go(),
                Err(error) => _ = problem.try_set(Some(format!("{} was not imported. {error}", file.name()))),
            }
        });
    };

    view! {
        <label class="button import">"Import a saved game" <input type="file" on:change=picked /></label>
        {move || problem.get().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })}
    }
}

/// Stores an imported game beside any other state of the same game, never over it.
fn shelve(table: Box<dyn Table>, unstored: Unstored) -> Slot {
    storage::find(&*table).unwrap_or_else(|| {
        let slot = Slot::vacant(table.summary().id);
        if Autosave::fresh(slot.clone()).save(&*table).is_err() {
            storage::delete(&slot);
            unstored.set_value(Some((slot.clone(), table)));
        }
        slot
    })
}
