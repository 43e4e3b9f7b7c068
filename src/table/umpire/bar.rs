//! The umpire's controls and the list of edits, in the place of the bar.

use engine::screen::{Form, Preview, Row};
use leptos::prelude::*;

use super::{controls::control, redraw};
use crate::{
    icon::{self, icon},
    table::session::{Mode, Session},
};

#[component]
pub fn UmpireBar(session: Session) -> impl IntoView {
    let (form, lines, doubts) = (RwSignal::new(Form::default()), RwSignal::new(Vec::new()), RwSignal::new(Vec::new()));
    Effect::new(move |_| {
        let preview = (session.mode.get() == Mode::Umpire).then(|| session.handle(|table| table.preview()));
        if let Some(Preview { form: laid_out, view, prompt, lines: told, doubts: found }) = preview.flatten() {
            session.view.set(view);
            session.prompt.set(Some(prompt));
            form.set(laid_out);
            lines.set(told);
            doubts.set(found);
        }
    });
    on_cleanup(move || session.handle(|table| table.leave_bench()));

    let take_back = move |_| {
        session.notice.set(None);
        session.handle(|table| table.take_back_edit());
        redraw(session);
    };
    let leave = move |_| {
        session.notice.set(None);
        session.handle(|table| table.leave_bench());
        session.refresh();
    };
    let amend = move |by: &str| {
        let mut corrects_data = false;
        session.change(|table| table.amend(by).map(|corrects| corrects_data = corrects));
        if corrects_data {
            session.lay_out_again();
        }
    };
    let propose = move |_| {
        let warnings = doubts.get().into_iter().map(|doubt| format!("Note: {doubt}"));
        session.propose("Make these edits?", lines.get().into_iter().chain(warnings).collect(), amend);
    };
    let row = move |Row { heading, controls }| {
        let name = (!heading.is_empty()).then(|| heading.clone());
        view! {
            <div class="row" role="group" aria-label=name hidden=controls.is_empty() && heading.is_empty()>
                <b hidden=heading.is_empty()>{heading.clone()}</b>
                {controls.iter().map(|it| control(session, it.clone())).collect_view()}
            </div>
        }
    };
    let is_untouched = move || lines.read().is_empty();

    view! {
        <section class="bar umpire" aria-label="Umpire" tabindex="-1">
            <div class="umpire-tools">
                <h2>"Umpire"</h2>
                <div role="group" aria-label="Tools">
                    {move || form.get().tabs.into_iter().map(|tab| control(session, tab)).collect_view()}
                </div>
            </div>
            <div class="umpire-form scroll">
                <p aria-live="polite">{move || form.read().text.clone()}</p>
                {move || form.get().rows.into_iter().map(row).collect_view()}
            </div>
            <div class="umpire-edits scroll newest-last" role="log" aria-label="Edits" tabindex="0">
                <div>
                    <p class="quiet" hidden=move || !is_untouched()>"No edits yet. None counts until every seat agrees."</p>
                    <ol>{move || lines.get().into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ol>
                    {move || doubts.get().into_iter().map(|doubt| view! { <p class="warning">{doubt}</p> }).collect_view()}
                </div>
            </div>
            <div class="actions">
                <button disabled=is_untouched on:click=take_back>{icon(icon::UNDO)} "Take back"</button>
                <button on:click=leave>{move || if is_untouched() { "Return to play" } else { "Put aside" }}</button>
                <button class="primary" disabled=is_untouched on:click=propose>"Propose"</button>
            </div>
        </section>
    }
}
