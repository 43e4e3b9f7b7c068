//! What the terrain, the marks and the counters mean.

use engine::screen::{Counter, KeyEntry, Livery, Symbol};
use leptos::prelude::*;

use crate::{map::mark_key, pieces::counter, table::session::Session};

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
            <p class="quiet">"To inspect any space, hold a finger on it or click it with the right button."</p>
        </div>
    }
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
