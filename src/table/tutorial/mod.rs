//! The coach of a guided game: a strip above the bar that says one thing, and points at what to tap.

mod pointer;
mod step;

use engine::screen::{Cue, Progress, Subject};
use leptos::prelude::*;

use self::{pointer::Pointer, step::Step};
use super::{
    session::{Mode, Panel, Session},
    stage::Stage,
};
use crate::site::enrolment;

#[component]
pub fn Tutorial(session: Session, stage: Stage) -> impl IntoView {
    let game = session.peek(|table| table.summary());
    let progress = enrolment::progress(&game).filter(|_| !session.is_sandbox)?;
    if game.actions == 0 {
        // The coach says what the briefing would.
        session.report.set(Vec::new());
    }
    let is_attending = RwSignal::new(true);
    let leave = move || {
        enrolment::record(game.id, None);
        is_attending.set(false);
    };
    Some(view! { <Show when=move || is_attending.get()><Coach session stage progress=progress.clone() leave /></Show> })
}

#[component]
fn Coach(
    session: Session,
    stage: Stage,
    progress: Progress,
    leave: impl Fn() + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let game = session.peek(|table| table.summary());
    let (progress, has_read) = (StoredValue::new(progress), Trigger::new());
    let advice = Memo::new(move |_| {
        has_read.track();
        session.prompt.track();
        let advice = session.ask(|table| table.advise(&mut progress.write_value()));
        enrolment::record(game.id, Some(&progress.read_value()));
        advice
    });
    let step = Memo::new(move |_| Step::of(session, advice.get()));
    let cue = move || advice.read().as_ref().map(|advice| advice.cue);
    Effect::new(move |_| {
        session.advised.set_value(if let Some(Cue::Choose(choice)) = cue() { Some(choice) } else { None })
    });
    on_cleanup(move || _ = session.advised.try_set_value(None));
    let cover = move || {
        if let Some(advice) = advice.get_untracked() {
            progress.write_value().cover(advice.topic);
            has_read.notify();
        }
    };
    Effect::new(move |_| match (cue(), session.panel.get()) {
        (Some(Cue::Inspect(_)), Some(Panel::Space(_))) => cover(),
        (Some(Cue::Leave), _) => enrolment::finish(game.game),
        _ => {}
    });
    let headway = Memo::new(move |_| {
        let (covered, all) = session.peek(|table| advice.with(|_| table.headway(&progress.read_value())));
        (if cue() == Some(Cue::Leave) { all } else { covered }, all)
    });

    // Until there is an order to give, the bar would only contradict the coach.
    let is_prologue = move || {
        let is_reading =
            matches!(cue(), Some(Cue::Read | Cue::Inspect(_))) || matches!(session.panel.get(), Some(Panel::Space(_)));
        is_reading && session.mode.get() == Mode::Play && session.ask(|table| table.summary().actions) == 0
    };
    let is_figuring = move || advice.read().as_ref().is_some_and(|advice| advice.subject == Some(Subject::Figures));

    // Leaving cannot be taken back, so it is asked for twice.
    let is_leaving = RwSignal::new(false);
    let buttons = move || match step.read().button {
        _ if is_leaving.get() => view! {
            <button class="danger" on:click=move |_| leave()>"Play on alone"</button>
            <button on:click=move |_| is_leaving.set(false)>"Keep the coach"</button>
        }
        .into_any(),
        Some(Cue::Leave) => {
            view! { <button class="primary onward" on:click=move |_| leave()>"Finish the lesson"</button> }.into_any()
        }
        button => view! {
            <button class="leave" aria-label="Leave the lesson" on:click=move |_| is_leaving.set(true)>"Leave"</button>
            {button.map(|_| view! { <button class="primary onward" on:click=move |_| cover()>"Next"</button> })}
        }
        .into_any(),
    };
    let buttons_change = Memo::new(move |_| (step.read().button, is_leaving.get()));

    view! {
        <section class="coach" class:prologue=is_prologue class:figuring=is_figuring aria-label="Coach">
            <progress aria-label="Lesson" value=move || headway.get().0 max=move || headway.get().1></progress>
            <p aria-live="polite" aria-atomic="true">
                <strong>{move || step.read().heading}</strong> " "
                {move || step.read().text.clone()} " "
                <b>{move || step.read().instruction.clone()}</b>
            </p>
            <div class="actions">{move || buttons_change.with(|_| untrack(buttons))}</div>
        </section>
        <Pointer session stage step />
    }
}
