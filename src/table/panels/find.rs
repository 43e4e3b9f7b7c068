//! Looks up a place, a space, a country, a sea or a unit.

use engine::screen::{NamedArea, SpaceId};
use js_sys::JsString;
use leptos::{html::Input, prelude::*};

use crate::table::{session::Session, stage::Stage};

const MOST_SHOWN: usize = 12;
/// Letters that have no accent to take off, and the spellings that stand in for an umlaut.
const PLAINER: [(&str, &str); 11] = [
    ("ß", "ss"),
    ("ł", "l"),
    ("ø", "o"),
    ("đ", "d"),
    ("ı", "i"),
    ("æ", "a"),
    ("œ", "o"),
    ("ae", "a"),
    ("oe", "o"),
    ("ue", "u"),
    ("saint ", "st "),
];

#[derive(Clone, PartialEq)]
struct Entry {
    name: String,
    detail: String,
    /// What a search is compared with.
    key: String,
    spaces: Vec<SpaceId>,
}

#[component]
pub fn Find(session: Session, stage: Stage) -> impl IntoView {
    let (entries, query, field) =
        (StoredValue::new(entries(session)), RwSignal::new(String::new()), NodeRef::<Input>::new());
    Effect::new(move |_| field.get().map(|field| field.focus().is_ok()));
    let found = Memo::new(move |_| search(&entries.read_value(), &fold(&query.read())));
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

fn entries(session: Session) -> Vec<Entry> {
    let (board, areas) = (session.board.read_value(), session.peek(|table| table.gazetteer()));
    let mut lies_in = vec![""; board.spaces.len()];
    for (area, space) in areas.iter().rev().flat_map(|area| area.spaces.iter().map(move |space| (area, space))) {
        lies_in.get_mut(space.0).into_iter().for_each(|name| *name = &area.name);
    }
    let entry = |name: &str, detail: [&str; 2], spaces| {
        let detail = detail.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
        Entry { name: name.to_owned(), detail, key: fold(name), spaces }
    };
    let spaces =
        || board.spaces.iter().zip(&lies_in).enumerate().map(|(index, (it, &area))| (SpaceId(index), it, area));
    let places = spaces().filter_map(|(id, it, area)| Some(entry(it.place.as_ref()?, [&it.id, area], vec![id])));
    let numbers =
        spaces().map(|(id, it, area)| entry(&it.id, [it.place.as_deref().unwrap_or_default(), area], vec![id]));
    let named = areas.iter().map(|NamedArea { name, kind, spaces }| entry(name, [kind, ""], spaces.clone()));

    let view = session.view.read_untracked();
    let stacks = view.stacks.iter().filter_map(|stack| Some((stack, board.spaces.get(stack.space.0)?)));
    let pieces = stacks.flat_map(|(stack, at)| {
        let whereabouts = [at.place.as_deref().unwrap_or_default(), &at.id];
        stack.pieces().map(move |piece| entry(&piece.label, whereabouts, vec![stack.space]))
    });
    places.chain(named).chain(numbers).chain(pieces).collect()
}

/// The whole name is best, then its start, then the starts of its words in any order, then any part of it.
fn search(entries: &[Entry], query: &str) -> Vec<Entry> {
    let rank = |Entry { key, .. }: &Entry| {
        let has_words = || query.split(' ').all(|wanted| key.split(' ').any(|word| word.starts_with(wanted)));
        [key == query, key.starts_with(query), has_words(), key.contains(query)].into_iter().position(|holds| holds)
    };
    let mut found: Vec<_> =
        entries.iter().filter(|_| !query.is_empty()).filter_map(|it| Some((rank(it)?, it))).collect();
    found.sort_by_key(|&(rank, _)| rank);
    found.into_iter().take(MOST_SHOWN).map(|(_, entry)| entry.clone()).collect()
}

/// Plain small letters and digits, with one space between words.
fn fold(text: &str) -> String {
    let text = if text.is_ascii() { text.to_owned() } else { JsString::from(text).normalize("NFD").into() };
    let bare = text.to_lowercase().replace(|letter| matches!(letter, '\u{300}'..='\u{36f}'), "");
    let words = bare.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    PLAINER.into_iter().fold(words.collect::<Vec<_>>().join(" "), |text, (odd, plain)| text.replace(odd, plain))
}
