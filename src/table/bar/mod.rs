//! The bar that says who decides what.
//!
//! It is anchored at the bottom of the screen and what varies most comes first, so that no control moves under a
//! finger when the words above it change.

mod control;
mod help;
mod options;
mod skip;
mod tally;
mod tray;

use engine::screen::{Caution, Citation, Figure, Prompt};
use leptos::prelude::*;

use self::{help::HelpButton, options::Options, tray::Tray};
use super::{computer::SuggestButton, row::row, session::Session, stage::Stage};
use crate::pieces::flag;

#[component]
pub fn Bar(session: Session, stage: Stage) -> impl IntoView {
    let asker = part(session, |prompt| Some((prompt.seat.clone(), prompt.nation)));
    let words = part(session, |prompt| Some((prompt.heading(), prompt.text.clone(), prompt.rule)));
    let warning = part(session, |prompt| prompt.warning.clone());
    let cautions = part(session, |prompt| if prompt.is_last_call() { prompt.cautions.clone() } else { Vec::new() });
    let figures = part(session, |prompt| prompt.figures.clone());

    let who = move || {
        let (seat, nation) = asker.get()?;
        let name = if seat == nation.name { seat } else { format!("{} ({seat})", nation.name) };
        Some(view! { {flag(nation)} <span class="seat">{name}</span> })
    };
    let words = Memo::new(move |_| words.get().unwrap_or_else(|| without_prompt(session)));
    let cited = Memo::new(move |_| Some(words.read().2).filter(|it| is_numbered(it)));
    let figure = |Figure { label, value }| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
    let caution = |it: Caution| view! { <li>{it.text} " " {rule(it.rule)}</li> };

    view! {
        <section class="bar" aria-label="Decision" on:mousedown=leave_the_focus>
            <div class="question" role="group" aria-label="Question" tabindex="0">
                <div class="words">
                    <div class="asking">
                        {who}
                        <h2>{move || words.read().0.clone()}</h2>
                        {move || cited.get().map(rule)}
                    </div>
                    <p>{move || words.read().1.clone()}</p>
                    {move || warning.get().map(|it| view! { <p class="warning">{it.reason} " " {rule(it.rule)}</p> })}
                    <div role="status">
                        <ul class="cautions">{move || cautions.get().into_iter().map(caution).collect_view()}</ul>
                    </div>
                </div>
                <dl class="odds">{row(figures, figure)}</dl>
            </div>
            <SuggestButton />
            <HelpButton session />
            <Tray session stage />
            <Options session />
        </section>
    }
}

/// As in Safari, a pressed button takes no focus. Removing one that has it makes a browser restyle the page at once.
fn leave_the_focus(press: web_sys::MouseEvent) {
    if event_target::<web_sys::Element>(&press).closest("button").is_ok_and(|button| button.is_some()) {
        press.prevent_default();
    }
}

/// Some games name their rules instead, and a step's title then says as much as its rule's name.
fn is_numbered(rule: &'static str) -> bool {
    matches!(Citation::of(rule), Some(Citation::Numbered(_)))
}

pub fn rule(name: &'static str) -> Option<impl IntoView> {
    Citation::of(name).map(|citation| view! { <span class="rule">{citation.to_string()}</span> })
}

fn without_prompt(session: Session) -> (String, String, &'static str) {
    match (session.verdict.get(), session.curtain.get()) {
        (Some(verdict), _) => (verdict.headline, verdict.reason, ""),
        (None, seat) => (format!("{} to play", seat.unwrap_or_default()), "A secret choice comes next.".into(), ""),
    }
}

/// One part of the prompt, which is drawn again only when it changes.
fn part<T>(session: Session, pick: fn(&Prompt) -> T) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| session.prompt.read().as_ref().map(pick).unwrap_or_default())
}
