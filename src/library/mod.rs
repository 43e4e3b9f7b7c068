//! The start page.

mod import;
mod new_game;
mod saved;

use leptos::prelude::*;

use self::{import::Import, new_game::NewGame, saved::SavedGames};
use crate::route::Route;

#[component]
pub fn Library() -> impl IntoView {
    document().set_title("Hexfront");
    view! {
        <main class="library">
            <header>
                <h1>"Hexfront"</h1>
                <p>"Strategy board games of the Second World War, with the rules kept for you."</p>
            </header>
            <section aria-labelledby="saved-games">
                <h2 id="saved-games">"Saved games"</h2>
                <Import />
                <SavedGames />
            </section>
            <section aria-labelledby="new-game">
                <h2 id="new-game">"New game"</h2>
                {catalog::titles().iter().map(|title| view! { <NewGame title /> }).collect_view()}
            </section>
            <nav class="actions" aria-label="Odds calculators">{catalog::titles().iter().map(calculator).collect_view()}</nav>
            <footer>
                "An unofficial implementation, with its own maps and artwork. Games are saved in this browser only."
            </footer>
        </main>
    }
}

fn calculator(title: &'static catalog::Title) -> impl IntoView {
    view! { <a class="button" href=Route::Odds(title.id.into()).to_string()>"Odds calculator for " {title.name}</a> }
}
