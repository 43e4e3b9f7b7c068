//! Sealing a seat, restoring it, and the ways out when neither can be done.

use catalog::Table;
use engine::seal::{Audit, Keyring, Need, PHRASE_WORDS, Phrase};
use leptos::{prelude::*, task::spawn_local};

use crate::{files, inbox::ImportButtons, site, table::session::Session};

#[component]
pub fn SealBar(session: Session) -> impl IntoView {
    let need = Memo::new(move |_| session.ask(|table| table.need()));
    let body = move || {
        Some(match need.get()? {
            Need::NewPhrase => new_phrase(session),
            Need::Phrase => restore(session),
            Need::Agreement(why) => stopped(session, why),
            Need::Word => set_aside(session),
        })
    };
    view! { <section class="bar mail" aria-label="Decision" tabindex="-1">{body}</section> }
}

fn new_phrase(session: Session) -> AnyView {
    let Some((phrase, random)) = site::random().map(Phrase::new).zip(site::random()) else {
        return view! { <p class="problem" role="alert">{site::NO_RANDOMNESS}</p> }.into_any();
    };
    let (words, copy) = (words(&phrase), copy_button(session, &phrase));
    let seal = move |_| {
        let is_new = session.handle(|table| {
            table.keyring().is_none().then(|| table.take_keyring(Keyring::new(phrase.clone()), random))
        });
        session.update(|table| table.keep_seal());
        if is_new.is_none() {
            session
                .tell("Another tab has made this game's phrase. Keep that one: it is under More, then Seats and mail.");
        }
    };
    view! {
        <div class="when" aria-live="polite">
            <h2>"Seal your seat: " {move || session.ask(seats_here)}</h2>
            <p>
                "This recovery phrase restores your seat on another device, or if this browser clears its storage. \
                 No file holds it, so write it down, and show it to nobody."
            </p>
        </div>
        {words}
        <div class="options">
            <div class="actions">{copy}</div>
            <div class="actions"><button class="primary" on:click=seal>"I have kept it"</button></div>
        </div>
    }
    .into_any()
}

fn restore(session: Session) -> AnyView {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None::<String>));
    let restore = move |_| {
        let restored = site::random().ok_or_else(|| site::NO_RANDOMNESS.to_owned()).and_then(|random| {
            session.handle(|table| table.restore(&typed.read_untracked(), random)).map_err(|error| error.to_string())
        });
        fault.set(restored.clone().err());
        if restored.is_ok() {
            session.update(|_| {});
        }
    };
    view! {
        <div class="when" aria-live="polite">
            <h2>"Enter your recovery phrase"</h2>
            <p>
                "This seat was sealed on another device, or this browser has lost its keys. If the phrase is gone, or you \
                 never sealed the seat yourself, ask the others to reseal."
            </p>
        </div>
        <textarea
            aria-label="Recovery phrase"
            placeholder=format!("The {PHRASE_WORDS} words, in order")
            rows="2"
            autocapitalize="none"
            autocomplete="off"
            spellcheck="false"
            bind:value=typed
        ></textarea>
        {move || fault.get().map(|fault| view! { <p class="problem" role="alert">{fault}</p> })}
        <div class="options">
            {ways_out(session)}
            <div class="actions"><button class="primary" on:click=restore>"Restore my seat"</button></div>
        </div>
    }
    .into_any()
}

fn stopped(session: Session, why: String) -> AnyView {
    view! {
        <div class="when" aria-live="polite">
            <h2>"The seal stops play here"</h2>
            <p>{why} " Go on from the copy that the others have, or ask them to reseal."</p>
        </div>
        <div class="options">{ways_out(session)} <ImportButtons label="Import a file" primary=true /></div>
    }
    .into_any()
}

fn set_aside(session: Session) -> AnyView {
    view! {
        <div class="when" aria-live="polite">
            <h2>"This copy waits for your device"</h2>
            <p>"It gives a link for one copy of the game only. Go on only if this is the one that you all play."</p>
        </div>
        <div class="options">
            <div class="actions">
                <button class="primary" on:click=move |_| session.update(|table| table.keep_seal())>"Go on with this copy"</button>
            </div>
        </div>
    }
    .into_any()
}

fn ways_out(session: Session) -> impl IntoView {
    let is_lifted = !session.peek(|table| table.is_sealed());
    let propose = move |lifts: bool| {
        let (title, effect) = match lifts {
            true => (
                "Go on as an ordinary game?",
                "Dice will come from the seed in the file, and any player could read the secrets.",
            ),
            false => ("Reseal?", "Your seat will be sealed afresh, and any dice that are awaited will be new ones."),
        };
        let loss = "Your face-down pieces cannot be opened. Each gives way to a public stand-in of the same price.";
        let loss = session.peek(|table| table.would_lose_secrets()).then_some(loss);
        let particulars = [effect].into_iter().chain(loss).map(String::from).collect();
        session.propose(title, particulars, move |by| _ = session.change(|table| table.reseal(by, lifts)));
    };
    view! {
        <div class="actions">
            <button hidden=is_lifted on:click=move |_| propose(false)>"Reseal"</button>
            <button on:click=move |_| propose(true)>"Go on as an ordinary game"</button>
        </div>
    }
}

/// The seal's part of the panel of seats.
#[component]
pub fn SealSection(session: Session) -> impl IntoView {
    let seal = Memo::new(move |_| session.ask(|table| table.was_sealed().then(|| (table.is_sealed(), table.need()))));
    let is_shown = RwSignal::new(false);
    move || {
        // The phrase comes with a change in what the device needs.
        let (is_sealed, _) = seal.get()?;
        if !is_sealed {
            return Some(
                view! { <p class="quiet">"This game was sealed, and goes on as an ordinary one."</p> }.into_any(),
            );
        }
        let phrase = session.peek(|table| table.keyring().map(|keyring| keyring.phrase().clone()));
        let has_phrase = phrase.is_some();
        let shown = move || {
            let phrase = phrase.as_ref().filter(|_| is_shown.get())?;
            Some(view! { {words(phrase)} <div class="actions">{copy_button(session, phrase)}</div> })
        };
        Some(view! {
            <fieldset class="seal">
                <legend>"The seal"</legend>
                <p class="quiet">"Dice need a link from a device of each side, and only your device can read your secrets."</p>
                <div class="actions" hidden=!has_phrase>
                    <button aria-expanded=move || is_shown.get().to_string() on:click=move |_| is_shown.update(|it| *it = !*it)>
                        "My recovery phrase"
                    </button>
                </div>
                {shown}
                {ways_out(session)}
            </fieldset>
        }.into_any())
    }
}

/// How the audit of a finished game stands.
pub fn audit(table: &dyn Table) -> Option<String> {
    let Audit { opened, closed, lost, keepers } = table.audit()?;
    let keepers: Vec<_> = keepers.into_iter().map(|seat| seat.name).collect();
    Some(match (opened, lost) {
        _ if !keepers.is_empty() => format!("The audit waits for {} to open their secrets.", keepers.join(" and ")),
        _ if closed > 0 => "The audit has failed: some secrets belong to no seat.".into(),
        (0, 0) => "Every link of the dice has been checked.".into(),
        (_, 0) => "The audit is passed: every link and every secret has been checked.".into(),
        _ => format!("Every link is checked. Of the secrets, {opened} were opened and {lost} lost with a phrase."),
    })
}

fn words(phrase: &Phrase) -> impl IntoView + use<> {
    view! {
        <ol class="phrase" aria-label="Recovery phrase" translate="no">
            {phrase.words().map(|word| view! { <li>{word}</li> }).collect_view()}
        </ol>
    }
}

fn copy_button(session: Session, phrase: &Phrase) -> impl IntoView + use<> {
    let text = StoredValue::new(phrase.to_string());
    let copy = move |_| {
        let copying = files::copy(&text.get_value());
        spawn_local(async move {
            session.tell(match copying.await {
                Ok(()) => "The phrase is copied. Paste it somewhere private.",
                Err(_) => "The browser would not copy that. Write the words down instead.",
            });
        });
    };
    view! { <button on:click=copy>"Copy the phrase"</button> }
}

fn seats_here(table: &dyn Table) -> String {
    let here = table.places().into_iter().filter(|place| place.is_here);
    here.map(|place| place.seat.name).collect::<Vec<_>>().join(" and ")
}
