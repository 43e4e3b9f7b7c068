//! The bar while another device has to act: sending the game, and taking the reply in.

use catalog::{Advance, Parcel};
use engine::{
    Seat,
    mail::{MAX_NOTE_LETTERS, Pending},
};
use leptos::prelude::*;

use super::{audit, called, latest_note};
use crate::{
    files,
    icon::{self, icon},
    inbox::ImportButtons,
    table::{
        history,
        session::{Panel, Session},
    },
};

#[component]
pub fn AwayBar(session: Session) -> impl IntoView {
    let summary = Memo::new(move |_| session.ask(|table| table.summary()));
    let letter =
        Memo::new(move |_| session.ask(|table| table.current_letter().filter(|it| table.here().contains(&it.from))));
    let advance = Memo::new(move |_| session.ask(|table| table.advance()));
    let note = RwSignal::new(letter.get_untracked().map(|letter| letter.note).unwrap_or_default());
    let parcel = RwSignal::new(None::<Parcel>);
    // Only a sealed game's file is sent on with its news unseen.
    let unseen = history::unseen(session);
    let is_passing = unseen.is_some();
    let waits_on_seal = move || session.ask(|table| table.waits_on_seal());
    let addressee = move |name: &dyn Fn(Seat) -> String| summary.get().waiting_for.map_or("the others".into(), name);
    let player = move || addressee(&|seat| session.peek(|table| called(table, &seat.id)));

    // Sending again changes nothing, so every way of sending starts here.
    let wrap = move || {
        let made = session
            .change(|table| table.hand_off(&note.get_untracked()).map(|made| parcel.set(Some(with_address(made)))));
        session.save_now();
        parcel.get_untracked().filter(|_| made).map(|parcel| (parcel, session.peek(|table| table.export())))
    };
    let send = move |_| {
        if let Some((parcel, file)) = wrap() {
            session.hand_over(files::send(&parcel, &file));
        }
    };
    let copy = move |with_game: bool| {
        let Some((Parcel { body, .. }, file)) = wrap() else { return };
        // Mail programs break lines at spaces, so the game's text has none.
        let text = if with_game { format!("{body}\n\n{}", file.replace(' ', "\\u0020")) } else { body };
        let what = if with_game { "The summary and the game are" } else { "The summary is" };
        let copying = files::copy(&text);
        session.hand_over(async move {
            copying.await?;
            session.tell(format!("{what} copied. Paste into your email."));
            Ok(with_game)
        });
    };

    let heading = move || match (summary.get().verdict, letter.get()) {
        (Some(verdict), _) if !summary.read().has_proposal => verdict.headline,
        (_, Some(_)) => format!("Waiting for {}", player()),
        (_, None) => format!("Over to {}", player()),
    };
    let advice = move || match (letter.get(), advance.get()) {
        (Some(letter), _) => {
            format!("File {} is made. Attach it to an email, and import the reply here.", letter.number)
        }
        (_, Some(Advance { round, is_complete: false, .. })) => {
            format!("You have steps to come in {round}. Give them now, and the game need not come back for them.")
        }
        (_, Some(Advance { round, .. })) => format!("Your orders for {round} travel with the file."),
        _ if summary.read().has_proposal => match session.peek(|table| table.pending()) {
            Some(Pending { by, what, .. }) => format!("{} proposes {what}. Send the game for their consent.", by.name),
            None => String::new(),
        },
        _ if summary.read().verdict.is_some() => {
            format!("Send the game, so that the others see how it ended. {}", session.peek(audit).unwrap_or_default())
        }
        _ if is_passing => "The file is checked, and this device has done its part. Send it on.".into(),
        _ if waits_on_seal() => "Their device must add to the dice, or open a secret. That takes them one tap.".into(),
        _ => "The next decision is theirs. Send them the game.".into(),
    };
    let must_plan = move || letter.read().is_none() && advance.read().as_ref().is_some_and(|it| !it.is_complete);
    let is_sent = move || letter.read().is_some();

    view! {
        <section class="bar mail" aria-label="Decision" tabindex="-1">
            <div class="when" aria-live="polite"><h2>{heading}</h2> <p>{advice}</p></div>
            {move || (is_passing && !is_sent()).then(|| session.peek(latest_note))}
            <textarea
                aria-label="Note"
                placeholder="A note to go with the file"
                rows="2"
                maxlength=MAX_NOTE_LETTERS
                hidden=is_sent
                bind:value=note
            ></textarea>
            {move || parcel.get().filter(|_| is_sent()).map(|parcel| view! {
                <p class="note scroll" tabindex="0" role="group" aria-label="Summary">{parcel.body}</p>
            })}
            <div class="options">
                <div class="actions">
                    <button hidden=is_sent disabled=move || !session.can_undo.get() on:click=move |_| session.undo()>
                        {icon(icon::UNDO)} "Undo"
                    </button>
                    <button
                        hidden=move || !summary.read().has_proposal
                        on:click=move |_| _ = session.change(|table| table.refuse())
                    >
                        "Withdraw the proposal"
                    </button>
                    <button hidden=!is_passing on:click=move |_| unseen.iter().for_each(|news| history::show_news(session, news.clone()))>
                        "See what has happened"
                    </button>
                    <button on:click=move |_| session.panel.set(Some(Panel::Orders(None)))>"Standing orders"</button>
                    <button hidden=move || !is_sent() on:click=move |_| copy(false)>"Copy the summary"</button>
                    <button on:click=move |_| copy(true)>"Copy as text"</button>
                </div>
                <div class="actions">
                    <button class:primary=move || !must_plan() && !is_sent() on:click=send>
                        {move || if is_sent() { "Send again".to_owned() } else { format!("Send to {}", addressee(&|seat| seat.name)) }}
                    </button>
                    <Show when=must_plan>
                        <button class="primary" on:click=move |_| session.update(|table| table.rehearse(true))>
                            "Give my orders in advance"
                        </button>
                    </Show>
                    <Show when=is_sent><ImportButtons label="Import the reply" primary=true /></Show>
                </div>
            </div>
        </section>
    }
}

/// The player who is sent a first file may never have heard of Hexfront.
fn with_address(parcel: Parcel) -> Parcel {
    let page = window().location().href().unwrap_or_default();
    let site = page.split(['#', '?']).next().unwrap_or_default();
    Parcel { body: format!("{}\n{site}", parcel.body), ..parcel }
}
