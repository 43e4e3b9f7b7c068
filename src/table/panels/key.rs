//! What the terrain, the marks, the counters and the keys mean.

use engine::screen::{KeyEntry, Specimen};
use leptos::prelude::*;

use crate::{
    map::mark_key,
    pieces::counter,
    table::{keys::KEYS, session::Session, stage::Stage},
};

const GESTURES: [(&str, &str); 3] = [
    ("Drag, flick", "Move the map."),
    ("Pinch", "Zoom. So does a mouse's wheel."),
    ("Hold", "Inspect a space. So does a mouse's right button."),
];
const ON_A_GRID: (&str, &str) = ("Tap twice", "Fan a stack out, to take part of it.");
const ON_A_VAST_MAP: (&str, &str) =
    ("Draw", "When the bar asks for a loop or a line. Two fingers, or a drag with Shift held, then move the map.");
const ON_AREAS: (&str, &str) = ("In the bar", "Tap a counter to take one more, and hold it to take many.");

#[component]
pub fn Key(session: Session, stage: Stage) -> impl IntoView {
    let terrain = |&KeyEntry { symbol, name, effect }: &KeyEntry| {
        entry(view! { <svg aria-hidden="true"><use href=format!("#{symbol}") /></svg> }, name, effect)
    };
    let terrain = move || {
        let board = session.board.read_value();
        board.maps.get(stage.camera.map.get()).map(|map| map.key.iter().map(terrain).collect_view())
    };
    let board = session.board.read_value();
    let specimen = |it: &Specimen| entry(counter(&it.counter), it.name, it.meaning);
    let gestures = GESTURES.into_iter().chain([if board.is_grid() { ON_A_GRID } else { ON_AREAS }]);
    let gestures = gestures.chain(board.is_vast().then_some(ON_A_VAST_MAP));
    view! {
        <div class="sheet">
            <h3>{if board.is_grid() { "Terrain" } else { "The map" }}</h3>
            <ul class="key">{terrain}</ul>
            <h3>"Counters"</h3>
            <ul class="key">{board.specimens.iter().map(specimen).collect_view()}</ul>
            <h3>"Marks"</h3>
            <ul class="key">{mark_key(&board).into_iter().map(|(swatch, meaning)| entry(swatch, meaning, "")).collect_view()}</ul>
            <h3>"Touch"</h3>
            <dl class="keys">{gestures.map(|(gesture, effect)| view! { <dt>{gesture}</dt><dd>{effect}</dd> }).collect_view()}</dl>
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
