//! The bar while the computer plays. It shows nothing of the computer's prompt, which may be secret.

use std::time::Duration;

use catalog::Duty;
use engine::computer::Level;
use js_sys::Date;
use leptos::prelude::*;

use super::{Computer, Deed, pace::Pace};

#[component]
pub fn ComputerBar(computer: Computer) -> impl IntoView {
    let Computer { session, pace, thinking, headway, doing, .. } = computer;
    let (duty, stopped) = (Memo::new(move |_| session.ask(|table| table.duty())), session.stopped);
    let is_one_step = move || duty.read().as_ref().is_some_and(|duty| duty.is_one_step);

    // Most thoughts are over before they could be read about.
    let seconds = RwSignal::new(None);
    let tick = move || {
        let spent = thinking.get_untracked().map(|since| Date::now() - since).filter(|&spent| spent > 300.0);
        let spent = spent.map(|spent| (spent / 1000.0).ceil() as u32);
        seconds.maybe_update(|seconds| std::mem::replace(seconds, spent) != spent);
    };
    if let Ok(ticking) = set_interval_with_handle(tick, Duration::from_millis(200)) {
        on_cleanup(move || ticking.clear());
    }
    let deed = move || doing.get().filter(|_| !stopped.get() && seconds.read().is_none());
    let heading = Memo::new(move |_| {
        let Duty { seat, level, is_one_step } = deed().map(|deed| deed.duty).or_else(|| duty.get())?;
        Some(match (is_one_step, level) {
            (true, _) => format!("The computer takes this step for {}", seat.name),
            (_, Level::Easy) => format!("{}: the easy computer", seat.name),
            (_, Level::Strong) => format!("{}: the strong computer", seat.name),
        })
    });
    let words = move || match (deed(), seconds.get()) {
        (Some(Deed { what, why, .. }), _) => (what, why),
        _ if stopped.get() => ("Stopped. Look around, let it go on, or play this seat yourself.".to_owned(), None),
        (_, Some(seconds)) => (format!("Thinking… {seconds} s"), None),
        _ => ("Thinking…".to_owned(), None),
    };
    let share = move || {
        let (given, all) = headway.get();
        (stopped.get() || seconds.read().is_none() && all > 0).then(|| given as f64 / all.max(1) as f64)
    };

    let choice = move |(wanted, label): (Pace, &'static str)| {
        let pressed = move || (pace.get() == wanted).to_string();
        view! { <button aria-pressed=pressed on:click=move |_| pace.set(wanted)>{label}</button> }
    };
    let switch = move |_| if stopped.get_untracked() { stopped.set(false) } else { computer.stop() };
    let take = move |_| {
        if let Some(Duty { seat, .. }) = duty.get_untracked() {
            session.change(|table| table.seat_computer(&seat.id, None));
        }
    };
    view! {
        <section class="bar computer" aria-label="Decision" tabindex="-1">
            <progress aria-label="The computer's step" value=share></progress>
            <div class="when">
                <h2 aria-live="polite">{heading}</h2>
                <p>{move || words().0} " " <i class="quiet">{move || words().1}</i></p>
            </div>
            <div class="options">
                <div class="actions pace" role="group" aria-label="Pace" hidden=is_one_step>{Pace::ALL.map(choice)}</div>
                <div class="actions">
                    <button hidden=move || !stopped.get() on:click=take>"Take the seat"</button>
                    <button class="halt" class:primary=stopped aria-keyshortcuts="P" on:click=switch>
                        {move || if stopped.get() { "Go on" } else { "Stop" }}
                    </button>
                </div>
            </div>
        </section>
    }
}
