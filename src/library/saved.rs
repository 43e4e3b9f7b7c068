use js_sys::Date;
use leptos::prelude::*;

use crate::{
    files,
    route::Route,
    storage::{self, Card, Slot},
};

#[component]
pub fn SavedGames() -> impl IntoView {
    let games = RwSignal::new(storage::list());
    view! {
        <Show when=move || games.read().is_empty()>
            <p class="none">"None yet. A game is saved here after every action."</p>
        </Show>
        <ul class="saved">
            <For each=move || games.get() key=|(slot, _)| slot.clone() let((place, card))>
                <SavedGame place card deleted=move || games.set(storage::list()) />
            </For>
        </ul>
    }
}

#[component]
fn SavedGame(place: Slot, card: Option<Card>, deleted: impl Fn() + Copy + Send + 'static) -> impl IntoView {
    let slot = StoredValue::new(place.clone());
    let deleting = RwSignal::new(false);
    let problem = RwSignal::new(None::<String>);

    let export = move |_| {
        let table = storage::load(slot.get_value()).map_err(|error| error.to_string());
        problem.set(table.and_then(|(table, _)| files::export(&*table).map_err(|error| error.to_string())).err());
    };
    let delete = move |_| {
        storage::delete(&slot.get_value());
        deleted();
    };
    // Keep takes the place of Delete, so that a double tap destroys nothing.
    let actions = move || {
        if deleting.get() {
            view! {
                <strong>"Delete this game?"</strong>
                <button class="danger" on:click=delete>"Yes, delete"</button>
                <button on:click=move |_| deleting.set(false)>"Keep it"</button>
            }
            .into_any()
        } else {
            view! {
                <a class="button primary" href=Route::Game(slot.get_value()).to_string()>"Open"</a>
                <button on:click=export>"Export"</button>
                <button on:click=move |_| deleting.set(true)>"Delete"</button>
            }
            .into_any()
        }
    };

    let (name, standing, saved) = match &card {
        Some(card) => (name(card), format!("{} · {}", card.turn, card.status), saved(card)),
        None => ("A damaged game".into(), "It cannot be read, and has been left as it is.".into(), String::new()),
    };
    view! {
        <li>
            <div>
                <h3>{name} {place.copy().map(|copy| format!(" (copy {copy})"))}</h3>
                <p>{standing}</p>
                <p class="quiet">{saved}</p>
            </div>
            <div class="actions">{actions}</div>
            {move || problem.get().map(|problem| view! { <p class="problem" role="alert">{problem}</p> })}
        </li>
    }
}

fn name(card: &Card) -> String {
    let title = catalog::title(&card.game).ok();
    let scenario = title.and_then(|title| title.scenario(&card.scenario).ok());
    format!("{}: {}", title.map_or(&*card.game, |it| it.name), scenario.map_or(&*card.scenario, |it| it.name))
}

fn saved(card: &Card) -> String {
    let date = Date::new(&card.saved_at.into());
    let day = String::from(date.to_date_string());
    format!("Action {}, saved {day} at {:02}:{:02}", card.actions, date.get_hours(), date.get_minutes())
}
