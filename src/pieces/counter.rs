//! A counter, 62 units square around the origin.

use engine::screen::{Counter, Symbol};
use leptos::prelude::*;

/// A counter on its own, outside the map.
pub fn counter(counter: &Counter) -> impl IntoView + use<> {
    view! { <svg class="piece" viewBox="-35 -35 70 70" role="img" aria-label=in_words(counter)>{face(counter)}</svg> }
}

pub fn in_words(counter: &Counter) -> String {
    let states = [(counter.reduced, "reduced"), (counter.spent, "spent"), (counter.unsupplied, "unsupplied")];
    let unsaid = states.into_iter().filter(|&(holds, word)| holds && !counter.label.contains(word));
    unsaid.fold(counter.label.clone(), |label, (_, word)| format!("{label}, {word}"))
}

/// The cardboard alone, moved down and to the right.
pub fn blank(counter: &Counter, shift: f64) -> impl IntoView + use<> {
    view! { <rect class="card" x=shift - 31.0 y=shift - 31.0 width="62" height="62" rx="5" fill=counter.livery.fill /> }
}

pub fn face(counter: &Counter) -> AnyView {
    let Counter { livery, symbol, spent, reduced, unsupplied, .. } = *counter;
    let (line, solid) = drawing(symbol);
    // A marker has no figures, so its symbol takes the middle.
    let place = counter.figures.is_empty().then_some("translate(0 14) scale(1.25)");
    let name: String = counter.name.chars().take(5).collect();
    view! {
        <g class="counter" class:reduced=reduced fill=livery.ink>
            {blank(counter, 0.0)}
            {reduced.then(|| view! { <path class="stripe" d="M-30 9h60v20h-60z" /> })}
            <g transform=place>
                {(!line.is_empty()).then(|| view! { <path class="symbol" d=line stroke=livery.ink /> })}
                {(!solid.is_empty()).then(|| view! { <path d=solid /> })}
            </g>
            <text class="tag" x="-27" y="-19.5">{livery.tag}</text>
            {(!name.is_empty()).then(|| view! { <text class="name" x="27" y="-19.5">{name}</text> })}
            {spent.then(|| view! {
                <rect class="shade" x="-31" y="-31" width="62" height="62" rx="5" />
                <path class="spent" d="M12-32h20v20z" />
            })}
            <text class="figures" y="27">{counter.figures.clone()}</text>
            {unsupplied.then(|| view! {
                <path class="unsupplied" d="M-26-17l12 22h-24z" />
                <path class="exclamation" d="M-26-9v6m0 4v.5" />
            })}
        </g>
    }
    .into_any()
}

/// The strokes and the solid parts of a symbol. Ground units have the standard ones, in a frame of 34 by 21.
fn drawing(symbol: Symbol) -> (&'static str, &'static str) {
    macro_rules! framed {
        ($inside:literal) => {
            concat!("M-17-15h34v21h-34z", $inside)
        };
    }
    match symbol {
        Symbol::Infantry => (framed!("M-17-15l34 21M17-15l-34 21"), ""),
        Symbol::Armour => (framed!("M-6-10h12a5.5 5.5 0 010 11h-12a5.5 5.5 0 010-11z"), ""),
        Symbol::Cavalry => (framed!("M17-15l-34 21"), ""),
        Symbol::Parachute => (framed!("M-17-15l34 21M17-15l-34 21M-7 4q3.5-5 7-.5q3.5-4.5 7 .5"), ""),
        Symbol::Garrison => (framed!(""), "M-5-4.5a5 5 0 1010 0a5 5 0 10-10 0z"),
        Symbol::Headquarters => (framed!("M-17 6v6"), "M-17-15h34v7h-34z"),
        Symbol::Fighter => ("", "M0-19l2.5 3v4l15 3v4l-15.5 1-.7 7 5.7 2v2.5h-14v-2.5l5.7-2-.7-7-15.5-1v-4l15-3v-4z"),
        Symbol::Bomber => (
            "M-9-16v7M9-16v7",
            "M0-19l3 3v4l22 3.5v3.5l-22 1.5-1 6.5 8 1.5v3h-20v-3l8-1.5-1-6.5-22-1.5v-3.5l22-3.5v-4z",
        ),
        Symbol::Warship => ("", "M-20-2h9v-4h5v-5h3v-5h2v5h3v3h3v-4h3v6h4v4h8l-5 8h-31z"),
        Symbol::Carrier => {
            ("", "M-23-4h30v-8h6v8h10v3h-5l-2 7h-32l-2-7h-5zM-19-15l3 3h5v-4h3l1 4h4v3h-4l-1 3h-3v-3h-8z")
        }
        Symbol::Submarine => ("", "M-21 0q3-4 10-4h6v-7h2v-5h2v5h5v7h9q8 0 8 4t-8 4h-24q-7 0-10-4z"),
        Symbol::LandingCraft => ("", "M-18-10h7v6h23l7-8 2 2-8 15h-31z"),
        Symbol::Beachhead => ("M-17 3q4-4 8.5 0t8.5 0t8.5 0t8.5 0", "M0-23l10 11h-6v9h-8v-9h-6z"),
        Symbol::Airbase => ("M-12-5a12 12 0 1024 0a12 12 0 10-24 0zM-17-5h34M-10 7l20-24", ""),
        Symbol::Fortress => ("M-15 7v-23h7v5h4.5v-5h7v5h4.5v-5h7v23zM-3 7v-7h6v7", ""),
    }
}
