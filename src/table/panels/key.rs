//! What the terrain, the marks, the counters and the keys mean.

use engine::screen::{Counter, KeyEntry, Livery, Symbol};
use leptos::prelude::*;

use crate::{
    map::mark_key,
    pieces::counter,
    table::{keys::KEYS, session::Session},
};

const GESTURES: [(&str, &str); 4] = [
    ("Drag, flick", "Move the map."),
    ("Pinch", "Zoom. So does a mouse's wheel."),
    ("Hold", "Inspect a space. So does a mouse's right button."),
    ("Tap twice", "Fan a stack out, to take part of it."),
];

#[component]
pub fn Key(session: Session) -> impl IntoView {
    let terrain = |&KeyEntry { symbol, name, effect }: &KeyEntry| {
        entry(view! { <svg aria-hidden="true"><use href=format!("#{symbol}") /></svg> }, name, effect)
    };
    let board = session.board.read_value();
    view! {
        <div class="sheet">
            <h3>"Terrain"</h3>
            <ul class="key">{board.key.iter().map(terrain).collect_view()}</ul>
            <h3>"Counters"</h3>
            <ul class="key">
                {entry(sample(|it| it.reduced = true), "Reduced", "Its figures are on a pale stripe.")}
                {entry(sample(|it| it.spent = true), "Spent", "It is shaded, with a corner turned down.")}
                {entry(sample(|it| it.unsupplied = true), "Unsupplied", "It carries a warning triangle.")}
            </ul>
            <h3>"Marks"</h3>
            <ul class="key">{mark_key(&board).map(|(swatch, meaning)| entry(swatch, meaning, "")).collect_view()}</ul>
            <h3>"Touch"</h3>
            <dl class="keys">{GESTURES.map(|(gesture, effect)| view! { <dt>{gesture}</dt><dd>{effect}</dd> })}</dl>
            <h3>"Keys"</h3>
            <dl class="keys">{KEYS.map(keys)}</dl>
        </div>
    }
}

fn keys((keys, effect): (&'static [&'static str], &'static str)) -> impl IntoView {
    view! { <dt>{keys.iter().map(|&key| view! { <kbd>{key}</kbd> }).collect_view()}</dt><dd>{effect}</dd> }
}

fn entry(swatch: impl IntoView, name: &'static str, meaning: &'static str) -> impl IntoView {
    view! { <li>{swatch} <div><b>{name}</b> <p>{meaning}</p></div></li> }
}

fn sample(mark: fn(&mut Counter)) -> impl IntoView {
    let mut sample = Counter {
        livery: Livery { name: "", tag: "", fill: "#6f7f68", ink: "#fff" },
        symbol: Symbol::Infantry,
        figures: "2-3".into(),
        name: String::new(),
        label: "Infantry".into(),
        spent: false,
        reduced: false,
        unsupplied: false,
    };
    mark(&mut sample);
    counter(&sample)
}
