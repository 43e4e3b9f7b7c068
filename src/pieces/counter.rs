//! A counter, drawn around the origin. It is markup, which a browser builds far faster than one node after another.

use engine::screen::{Counter, Symbol};
use leptos::prelude::*;
use maud::{Markup, html};

const VIEW_BOX: &str = "-35 -35 70 70";

/// A counter on its own, outside the map.
pub fn counter(counter: &Counter) -> impl IntoView + use<> {
    view! { <svg class="piece" viewBox=VIEW_BOX role="img" aria-label=in_words(counter) inner_html=face(counter).0 /> }
}

/// The same with a word or two under it.
pub fn captioned(counter: &Counter, caption: &str) -> Markup {
    html! {
        svg.piece viewBox=(VIEW_BOX) role="img" aria-label=(in_words(counter)) { (face(counter)) }
        span { (caption) }
    }
}

pub fn in_words(counter: &Counter) -> String {
    let states = [(counter.reduced, "reduced"), (counter.spent, "spent"), (counter.unsupplied, "unsupplied")];
    let unsaid = states.into_iter().filter(|&(holds, word)| holds && !counter.label.contains(word));
    unsaid.fold(counter.label.clone(), |label, (_, word)| format!("{label}, {word}"))
}

/// The cardboard alone, moved down and to the right.
pub fn blank(counter: &Counter, shift: f64) -> Markup {
    let (corner, side) = (shift - Counter::SIDE / 2.0, Counter::SIDE);
    html! { rect.card x=(corner) y=(corner) width=(side) height=(side) rx="5" fill=(counter.livery.fill) {} }
}

pub fn face(counter: &Counter) -> Markup {
    let Counter { livery, symbol, spent, reduced, unsupplied, .. } = *counter;
    let (line, solid) = drawing(symbol);
    // A marker has no figures, so its symbol takes the middle.
    let place = match (counter.figures.is_empty(), livery.tag.is_empty()) {
        (true, true) => Some("translate(0 9) scale(1.5)"),
        (true, false) => Some("translate(0 14) scale(1.25)"),
        (false, _) => None,
    };
    let is_long = counter.figures.chars().count() > 4;
    let squeezed = (counter.figures.chars().count() > 5).then_some(56);
    // Figures are narrower than letters, and mean something else if they are cut short.
    let room = if counter.name.contains(char::is_alphabetic) { 5 } else { 7 };
    let name: String = counter.name.chars().take(room).collect();
    html! {
        g.counter.reduced[reduced] fill=(livery.ink) {
            (blank(counter, 0.0))
            @if reduced { path.stripe d="M-30 9h60v20h-60z" {} }
            @if !line.is_empty() { path.symbol d=(line) stroke=(livery.ink) transform=[place] {} }
            @if !solid.is_empty() { path d=(solid) transform=[place] {} }
            @if !livery.tag.is_empty() { text.tag x="-27" y="-19.5" { (livery.tag) } }
            @if !name.is_empty() { text.name x="27" y="-19.5" { (name) } }
            @if spent {
                rect.shade x="-31" y="-31" width="62" height="62" rx="5" {}
                path.spent d="M12-32h20v20z" {}
            }
            @if !counter.figures.is_empty() {
                text.figures.long[is_long] y="27" textLength=[squeezed] lengthAdjust=[squeezed.map(|_| "spacingAndGlyphs")] {
                    (counter.figures)
                }
            }
            @if unsupplied {
                path.unsupplied d="M-26-17l12 22h-24z" {}
                path.exclamation d="M-26-9v6m0 4v.5" {}
            }
        }
    }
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
        Symbol::Mountain => (framed!("M-17-15l34 21M17-15l-34 21"), "M-5 6l5-7l5 7z"),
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
        Symbol::Mechanized => {
            (framed!("M-17-15l34 21M17-15l-34 21M-6-10h12a5.5 5.5 0 010 11h-12a5.5 5.5 0 010-11z"), "")
        }
        Symbol::Artillery => (framed!(""), "M-5.5-4.5a5.5 5.5 0 1011 0a5.5 5.5 0 10-11 0z"),
        Symbol::AntiAircraft => (framed!(""), "M-16 6q16-26 32 0z"),
        Symbol::TacticalBomber => (
            "",
            "M6.1 1.1 2.4 1.4-0.7-0.8-9.6 8.6-12.7 6.5-6.6-5.5-11.7-9.9-16.4-6.5-18.3-7.9-10.7-18.8-8.7-17.4-10.3-11.9-4.5-8.6 4.7-18.5 7.8-16.3 2-4.7 5.1-2.5zM13-1a3.5 3.5 0 105 5l-1-4z",
        ),
        Symbol::Destroyer => ("M2-5v-8M8-2h5", "M-16 0h33l-5 6h-26zM-1 0v-6h6v6zM-8 0l-1-6h4l1 6z"),
        Symbol::Cruiser => (
            "M6-8v-9M14-4h7M-15-3h-6",
            "M-22-1h45l-6 7h-37zM3-1v-9h6v9zM-4-1l-1-10h5v10zM-11-1l-1-10h5v10zM11-1v-4h5v4z",
        ),
        Symbol::Battleship => (
            "M15-7l8-2M-15-7l-8-2M2-15v-4",
            "M-24-3h49l-4 10h-42zM10-3v-6h7v6zM-17-3v-6h7v6zM-8-3v-10h5v3h2v-6h7v7h2v6z",
        ),
        Symbol::Transport => ("M-11-2v-13l7 9M11-2v-13l7 8", "M-22-4h7v2h29v-3h9l-4 11h-38zM-3-2v-6h2v-5h4v5h2v6z"),
        Symbol::MinorFactory => ("", "M-11 6v-20h5v12l8-5v5l9-5v13z"),
        Symbol::MajorFactory => ("", "M-17 7v-13h2v-12h5v12h3v-12h5v12h3v-12h5v12l5 3 6-5v15z"),
        Symbol::NavalBase => {
            ("M0-13v19M-6-9h12M-12-3q2 9 12 9t12-9M-3-16a3 3 0 106 0a3 3 0 10-6 0z", "M-15 0l2-7 5 5zM15 0l-2-7-5 5z")
        }
        Symbol::RailStation => ("M-10 7l5-25M10 7l-5-25M-14 3h28M-12-3h24M-10-9h20M-9-15h18", ""),
        Symbol::Motorized => (framed!("M-17-15l34 21M17-15l-34 21M0-15v21"), ""),
        Symbol::Reconnaissance => (framed!("M17-15l-34 21M-6-10h12a5.5 5.5 0 010 11h-12a5.5 5.5 0 010-11z"), ""),
        Symbol::AntiTank => (framed!("M-17 6l17-21 17 21"), ""),
        Symbol::Supply => (framed!("M-17 0h34"), ""),
        // The engineers' bridge, over a length of track.
        Symbol::RailRepair => (framed!("M-9-5v-6h18v6M0-11v6M-13 1h26M-8-2v6M0-2v6M8-2v6"), ""),
        Symbol::Marine => {
            (framed!("M0-12v14.5M-4-8.5h8M-8-3q1 6 8 6t8-6M-17-15l7 4.3M17-15l-7 4.3M-17 6l7-4.3M17 6l-7-4.3"), "")
        }
        Symbol::HeavyBomber => (
            "M-17-14v6M-9-16v7M9-16v7M17-14v6",
            "M0-19l2.5 3v5l25.5 3v3l-25.5 1.5-.7 6.5 7.2 1.5v3h-18v-3l7.2-1.5-.7-6.5-25.5-1.5v-3l25.5-3v-5z",
        ),
        Symbol::Anchorage => ("M0-12v18M-6-8h12M-12-3q2 9 12 9t12-9M-2.5-14.5a2.5 2.5 0 105 0a2.5 2.5 0 10-5 0", ""),
        Symbol::Partisan => (framed!("M-4 3v-14h5.5a4 4 0 010 8h-5.5"), ""),
        Symbol::Flag => ("M-10 9v-26", "M-10-17h24l-6 7 6 7h-24z"),
    }
}
