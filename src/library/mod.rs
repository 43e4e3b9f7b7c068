//! The start page.

mod lesson;
mod new_game;
mod safekeeping;
mod saved;

use leptos::prelude::*;

use self::{lesson::Invitation, new_game::NewGame, saved::SavedGames};
use crate::{
    inbox::ImportButtons,
    route::Route,
    site::{self, UpdateOffer},
    table::Settings,
};

#[component]
pub fn Library() -> impl IntoView {
    document().set_title("Hexfront");
    view! {
        <main class="library">
            <header>
                <img src=site::address("icon.svg") alt="" />
                <h1>"Hexfront"</h1>
                <p>"Strategy board games of the Second World War, with the rules kept for you."</p>
            </header>
            <UpdateOffer />
            {catalog::courses().into_iter().map(|course| view! { <Invitation course /> }).collect_view()}
            <section class="shelf" aria-labelledby="saved-games">
                <h2 id="saved-games">"Saved games"</h2>
                <ImportButtons label="Import a saved game" />
                <SavedGames />
            </section>
            <section class="shelf" aria-labelledby="new-game">
                <h2 id="new-game">"New game"</h2>
                <div class="actions">{catalog::titles().iter().map(calculator).collect_view()}</div>
                {catalog::titles().iter().map(|title| view! { <NewGame title /> }).collect_view()}
            </section>
            <section class="shelf" aria-labelledby="settings">
                <h2 id="settings">"Settings"</h2>
                <Settings />
            </section>
            <footer>
                "An unofficial implementation, with its own maps and artwork. Games are saved in this browser only."
            </footer>
        </main>
    }
}

fn calculator(title: &'static catalog::Title) -> impl IntoView {
    view! { <a class="button" href=Route::Odds(title.id.into()).to_string()>"Odds calculator for " {title.name}</a> }
}
