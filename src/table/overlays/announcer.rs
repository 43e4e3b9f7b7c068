//! Tells a screen reader what has happened and what is asked, once each. A refusal is an alert of its own.

use std::time::Duration;

use engine::screen::{DiceRow, LogLine, Prompt};
use leptos::prelude::*;

use crate::{pieces::dice_label, table::session::Session};

#[component]
pub fn Announcer(session: Session) -> impl IntoView {
    let news = RwSignal::new(Vec::new());
    // The report grows through a battle, and a prompt keeps most of its words from tap to tap.
    Effect::new(move |said: Option<Vec<Sentence>>| {
        let (current, said) = (sentences(session), said.unwrap_or_default());
        let fresh: Vec<_> = current.iter().filter(|it| !it.1.is_empty() && !said.contains(it)).cloned().collect();
        if !fresh.is_empty() {
            // It can wait until the tap has been painted.
            set_timeout(move || _ = news.try_set(fresh), Duration::ZERO);
        }
        current
    });
    view! {
        <div class="unseen" role="log" aria-label="Announcements">
            <For each=move || news.get().into_iter().enumerate() key=Clone::clone let((_, (_, words)))><p>{words}</p></For>
        </div>
    }
}

/// Words, with the action that brought them if they are a result: two battles may end alike.
type Sentence = (Option<u32>, String);

fn sentences(session: Session) -> Vec<Sentence> {
    let results: Vec<_> = session.report.read().iter().map(|line| (Some(line.action), result(line))).collect();
    let standing = match (session.verdict.get(), session.curtain.get(), &*session.prompt.read()) {
        (Some(verdict), ..) => vec![verdict.headline, verdict.reason],
        (_, Some(seat), _) => vec![format!("Pass the tablet on: {seat} to play")],
        (.., Some(prompt)) => question(prompt),
        _ => session.throw.read().iter().map(|_| "Roll the dice, and type their faces in".into()).collect(),
    };
    results.into_iter().chain(standing.into_iter().map(|words| (None, words))).collect()
}

fn result(line: &LogLine) -> String {
    let dice = line.dice.iter().map(|DiceRow { label, faces, hits_on }| match hits_on {
        Some(_) => format!(" {}.", dice_label(label, *hits_on)),
        None => format!(" {label}: {}.", faces.iter().map(u8::to_string).collect::<Vec<_>>().join(", ")),
    });
    line.text.clone() + &dice.collect::<String>()
}

fn question(prompt: &Prompt) -> Vec<String> {
    let asked = [format!("{}: {}", prompt.nation.name, prompt.heading()), prompt.text.clone()];
    let figures = prompt.figures.iter().map(|figure| format!("{}: {}", figure.label, figure.value));
    asked.into_iter().chain(prompt.warning.iter().map(|warning| warning.reason.clone())).chain(figures).collect()
}
