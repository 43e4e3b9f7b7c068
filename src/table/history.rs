//! The map as it was after any earlier action, and the ways back there.

use std::time::Duration;

use catalog::Summary;
use engine::screen::{Moment, Weight};
use leptos::prelude::*;

use super::{
    mail::latest_note,
    session::{Mode, Session},
    stage::Stage,
};
use crate::{icon::icon, site::prefers_stillness, storage::News};

/// How long each step stays in view while the history plays.
const PACE: Duration = Duration::from_millis(900);

/// A drawing, a name, and the least weight of a line to stop at.
type Stride = (&'static str, &'static str, Weight);

const STEPS_BACK: [Stride; 3] = [
    ("M5 5v14M19 5l-9 7 9 7z", "Previous turn", Weight::Turn),
    ("M12 6l-6 6 6 6M19 6l-6 6 6 6", "Previous battle or event", Weight::Heading),
    ("M15 6l-6 6 6 6", "Previous step", Weight::Detail),
];
const STEPS_ON: [Stride; 3] = [
    ("M9 6l6 6-6 6", "Next step", Weight::Detail),
    ("M12 6l6 6-6 6M5 6l6 6-6 6", "Next battle or event", Weight::Heading),
    ("M19 5v14M5 5l9 7-9 7z", "Next turn", Weight::Turn),
];
const PLAY: &str = "M7 5l12 7-12 7z";
const PAUSE: &str = "M8 5v14M16 5v14";

pub fn show(session: Session, action: u32) {
    match session.peek(|table| table.moment(action)) {
        Ok(Moment { action, view, lines }) => {
            session.mode.set(Mode::History);
            session.prompt.set(None);
            session.curtain.set(None);
            session.verdict.set(None);
            session.moment.set(action);
            session.view.set(view);
            session.report.set(lines);
        }
        Err(error) => session.tell(error),
    }
}

/// What the files have brought, and the player has yet to see.
pub fn unseen(session: Session) -> Option<News> {
    session.slot()?.label().news
}

/// Starts showing the news, unless the file only needs a link and is ready to go back. They then keep for next time.
pub fn catch_up(session: Session) {
    let is_passing = session.peek(|table| table.was_sealed() && table.summary().is_away);
    if let Some(news) = unseen(session).filter(|news| !is_passing || !news.cautions.is_empty()) {
        show_news(session, news);
    }
}

pub fn show_news(session: Session, news: News) {
    show(session, news.since);
    session.report.set(Vec::new());
    session.news.set(Some(news));
}

/// Takes the place of the bar.
#[component]
pub fn HistoryBar(session: Session, stage: Stage) -> impl IntoView {
    let (moment, last) = (session.moment, session.peek(|table| table.summary().actions));
    let go_to = move |action| {
        show(session, action);
        session
            .report
            .read_untracked()
            .iter()
            .rev()
            .find_map(|line| line.space)
            .into_iter()
            .for_each(|at| stage.glance(at));
    };
    let step = move |later, weight| match session.peek(|table| table.landmark(moment.get_untracked(), later, weight)) {
        Ok(action) => go_to(action),
        Err(error) => session.tell(error),
    };

    let news = session.news.get_untracked();
    let (is_news, first) = (news.is_some(), news.as_ref().map_or(0, |news| news.since));
    // A first file, or one that only brings a proposal, has no actions to step through.
    let is_still = is_news && first >= last;
    let heading = match (is_news, is_still) {
        (_, true) => "The file is checked",
        (true, _) => "Since your last turn",
        _ => "History",
    };
    let way_out = match session.peek(|table| table.summary()) {
        _ if !is_news => "Return to play",
        Summary { is_away: false, has_proposal: true, .. } => "See the proposal",
        Summary { is_away: false, verdict: None, .. } => "Go to my turn",
        _ => "Go to the game",
    };
    let cautions = news.into_iter().flat_map(|news| news.cautions);
    let playing = RwSignal::new(is_news && !prefers_stillness());
    let tick = move || match playing.get_untracked() {
        true if moment.get_untracked() < last => step(true, Weight::Detail),
        true => playing.set(false),
        false => {}
    };
    if let Ok(ticking) = set_interval_with_handle(tick, PACE) {
        on_cleanup(move || ticking.clear());
    }

    // A finger moves faster than a position can be found, so only its latest place in each frame counts.
    let wanted = StoredValue::new(None);
    let scrub = move |event| {
        if wanted.write_value().replace(event_target_value(&event).parse().unwrap_or(last)).is_none() {
            request_animation_frame(move || {
                wanted.try_update_value(Option::take).flatten().into_iter().for_each(|action| show(session, action));
            });
        }
    };
    let buttons = move |later, steps: [Stride; 3]| {
        steps.map(|(drawing, name, weight)| {
            let key = (weight == Weight::Detail).then_some(if later { "]" } else { "[" });
            view! {
                <button class="square" aria-label=name title=name aria-keyshortcuts=key on:click=move |_| step(later, weight)>
                    {icon(drawing)}
                </button>
            }
        })
    };
    let when = move || session.view.read().headline.join(" · ");
    let go_back = move |_| {
        let to = moment.get_untracked();
        let particulars = [
            format!("Play returns to action {to}: {}.", untrack(when)),
            format!("The actions since then, {} in all, stay in the log.", last - to),
            "Dice rolled up to there stand. All later dice and draws will be new.".to_owned(),
        ];
        playing.set(false);
        session.propose("Go back?", particulars.into(), move |by| _ = session.change(|table| table.go_back(by, to)));
    };

    view! {
        <section class="bar history" aria-label="History" tabindex="-1">
            <div class="when" aria-live="polite">
                <h2>{heading}</h2>
                <p>{when}</p>
                <p class="quiet" hidden=is_still>"Action " {moment} " of " {last}</p>
            </div>
            {is_news.then(|| session.peek(latest_note))}
            {cautions.map(|caution| view! { <p class="problem" role="alert">{caution}</p> }).collect_view()}
            <input type="range" aria-label="Action" hidden=is_still min=first max=last prop:value=moment on:input=scrub />
            <div class="options">
                <div class="actions" hidden=is_still>
                    {buttons(false, STEPS_BACK)}
                    <button
                        class="square"
                        aria-label="Play the history"
                        aria-keyshortcuts="P"
                        aria-pressed=move || playing.get().to_string()
                        on:click=move |_| playing.update(|on| *on = !*on)
                    >
                        {move || icon(if playing.get() { PAUSE } else { PLAY })}
                    </button>
                    {buttons(true, STEPS_ON)}
                </div>
                <div class="actions">
                    <button hidden=is_news on:click=move |_| session.try_out(moment.get_untracked())>"Try it out from here"</button>
                    <button hidden=is_news disabled=move || moment.get() == last on:click=go_back>"Go back to here"</button>
                    <button class="primary" aria-keyshortcuts="Escape" on:click=move |_| session.refresh()>
                        {way_out}
                    </button>
                </div>
            </div>
        </section>
    }
}
