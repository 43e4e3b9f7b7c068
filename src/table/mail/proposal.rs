//! The bar that puts a distant seat's proposal to the players here.

use engine::mail::Pending;
use leptos::prelude::*;

use super::{called, latest_note};
use crate::table::{history, panels::log_line, session::Session};

#[component]
pub fn ProposalBar(session: Session) -> impl IntoView {
    let Pending { by, what, effect, goes_back_to, .. } = session.peek(|table| table.pending())?;
    let is_possible = effect.is_ok();
    let effect = match (effect, goes_back_to) {
        (Err(error), _) => {
            view! { <p class="problem">"This Hexfront cannot carry it out. " {error.to_string()}</p> }.into_any()
        }
        (Ok(_), Some(_)) => {
            view! { <p>"What came after stays in the log. All later dice and draws will be new."</p> }.into_any()
        }
        (Ok(lines), None) => {
            let lines = lines.into_iter().map(|line| log_line(line, None)).collect_view();
            view! { <ol class="log note scroll" tabindex="0">{lines}</ol> }.into_any()
        }
    };
    let accept = move |_| {
        // An edit may have corrected the map.
        if session.change(|table| table.consent()) {
            session.lay_out_again();
        }
    };
    Some(view! {
        <section class="bar mail" aria-label="Decision" tabindex="-1">
            <div class="when" aria-live="polite">
                <h2>{session.peek(|table| called(table, &by.id))} " proposes " {what}</h2>
            </div>
            {session.peek(latest_note)}
            {effect}
            <div class="options">
                <div class="actions">
                    {goes_back_to.map(|to| view! { <button on:click=move |_| history::show(session, to)>"See that position"</button> })}
                </div>
                <div class="actions">
                    <button on:click=move |_| _ = session.change(|table| table.refuse())>"Refuse"</button>
                    <button class="primary" disabled=!is_possible on:click=accept>"Accept"</button>
                </div>
            </div>
        </section>
    })
}
