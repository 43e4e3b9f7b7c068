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
const PLACES: [&str; 3] = ["translate(-44 -50)", "translate(-44 50)", "translate(43 0)"];

#[component]
pub fn Invitation(course: Course) -> impl IntoView {
    let Course { game, name, syllabus: Syllabus { scenario, promise, cover, .. } } = course;
    let begin = move |_| {
        enrolment::apply(game);
        Route::New { game: game.into(), scenario: scenario.into(), options: Vec::new(), company: Company::Here }.go();
    };
    let hex = |(counter, place): (&Counter, &'static str)| {
        view! { <g transform=place><path class="hex" d=HEX /> {face(counter)}</g> }
    };
    view! {
        <section class="invitation" class:taken=enrolment::has_finished(game) aria-label=format!("Learn {name}")>
            <svg class="printed" viewBox="-106 -104 212 208" aria-hidden="true">
                {cover.iter().zip(PLACES).map(hex).collect_view()}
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
