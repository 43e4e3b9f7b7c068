//! Looks up a place, a space, a country, a sea or a unit.

mod directory;

use engine::screen::SpaceId;
use leptos::{html::Input, prelude::*};

use self::directory::{Directory, Entry, MOST_SHOWN, pieces};
use crate::table::{session::Session, stage::Stage};

/// `directory` is drawn up for the first search, and kept for the others.
#[component]
pub fn Find(session: Session, stage: Stage, directory: StoredValue<Option<Directory>>) -> impl IntoView {
    let pieces = pieces(&session.board.read_value(), &session.view.read_untracked());
    let (query, field) = (RwSignal::new(String::new()), NodeRef::<Input>::new());
    Effect::new(move |_| field.get().map(|field| field.focus().is_ok()));
    let found = Memo::new(move |_| {
        let (board, query) = (session.board.read_value(), query.read());
        let draw_up = || Directory::new(&board, session.peek(|table| table.gazetteer()));
        match query.is_empty() {
            true => Vec::new(),
            false => directory.write_value().get_or_insert_with(draw_up).search(&board, &pieces, &query),
        }
    });
    let show = move |spaces: Vec<SpaceId>| {
        session.panel.set(None);
        match spaces[..] {
            [space] => stage.go_to(space),
            _ => stage.outline(spaces),
        }
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        found.get_untracked().into_iter().take(1).for_each(|entry| show(entry.spaces));
    };
    let row = move |Entry { name, detail, spaces, .. }| {
        view! { <li><button on:click=move |_| show(spaces.clone())><b>{name}</b> " " <small>{detail}</small></button></li> }
    };
    let space = if session.board.read_value().is_grid() { "a hex number" } else { "a territory" };
    let status = move || match found.read().len() {
        0 if query.read().trim().is_empty() => format!("Type a city, {space}, a country, a sea or a unit."),
        0 => format!("Nothing on the map is called “{}”.", query.read().trim()),
        MOST_SHOWN => "The best matches. Enter goes to the first.".to_owned(),
        count => format!("{count} found. Enter goes to the first."),
    };
    view! {
        <div class="find">
            <form role="search" on:submit=submit>
                <input
                    type="search"
                    aria-label="Name or number"
                    autocomplete="off"
                    spellcheck="false"
                    enterkeyhint="go"
                    node_ref=field
                    on:input=move |event| query.set(event_target_value(&event))
                />
            </form>
            <p class="quiet" aria-live="polite">{status}</p>
            <ul>{move || found.get().into_iter().map(row).collect_view()}</ul>
        </div>
    }
}
