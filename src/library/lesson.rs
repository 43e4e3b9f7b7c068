//! The invitation to a guided first game.

use catalog::Course;
use engine::screen::{Counter, Syllabus};
use leptos::prelude::*;

use crate::{
    pieces::face,
    route::{Company, Route},
    site::enrolment,
};

/// The corners of a hex, and where the three of the picture lie.
const HEX: &str = "M-58 0l29-50h58l29 50-29 50h-58z";
/// Three territories that meet at the same point.
const AREAS: [&str; 3] = [
    "M-52-22l14-22 36-6 34 8 22 24-4 24-12 18-9 26-30-5-28 7-26-14z",
    "M-55-62l26 14 28-7 30 5 14 22 12 26-14 30-34 20-40-4-22-28 6-40z",
    "M-58 0l9-26 12-18 4-24 40 4 38 22 14 40-12 38-34 24-45-12-12-26z",
];
const PLACES: [&str; 3] = ["translate(-44 -50)", "translate(-44 50)", "translate(43 0)"];

#[component]
pub fn Invitation(course: Course) -> impl IntoView {
    let Course { game, name, has_hexes, syllabus: Syllabus { scenario, promise, cover, .. } } = course;
    let begin = move |_| {
        enrolment::apply(game);
        Route::New { game: game.into(), scenario: scenario.into(), options: Vec::new(), company: Company::Here }.go();
    };
    let space = |((counter, place), area): ((&Counter, &'static str), &'static str)| {
        view! { <g transform=place><path class="ground" d=if has_hexes { HEX } else { area } /> <g inner_html=face(counter).0 /></g> }
    };
    view! {
        <section class="invitation" class:taken=enrolment::has_finished(game) aria-label=format!("Learn {name}")>
            <svg class="printed" viewBox="-106 -104 212 208" aria-hidden="true">
                {cover.iter().zip(PLACES).zip(AREAS).map(space).collect_view()}
                <path class="thrust" d="M-15-41l15 8 4-7 11 22-25 1 4-7-14-8zM-15 41l15-8 4 7 11-22-25-1 4 7-14 8z" />
            </svg>
            <div>
                <h2>"Learn " {name} " in ten minutes"</h2>
                <p>{promise}</p>
            </div>
            <button class="primary" on:click=begin>"Start the guided game"</button>
        </section>
    }
}
