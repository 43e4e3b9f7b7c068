//! The question with which a game by mail begins.

use catalog::Place;
use engine::mail::MAX_NAME_LETTERS;
use leptos::{html::Dialog, prelude::*};

use crate::table::session::Session;

#[derive(Clone)]
struct Chair {
    seat: String,
    is_here: RwSignal<bool>,
    player: RwSignal<String>,
}

#[component]
pub fn Seating(session: Session, open: RwSignal<bool>) -> impl IntoView {
    let row = |(index, Place { seat, .. })| {
        let (is_here, player) = (RwSignal::new(index == 0), RwSignal::new(String::new()));
        let whereabouts = move |here: bool, label: &'static str| {
            let pressed = move || (is_here.get() == here).to_string();
            view! { <button aria-pressed=pressed on:click=move |_| is_here.set(here)>{label}</button> }
        };
        let row = view! {
            <fieldset>
                <legend>{seat.name}</legend>
                <div class="actions">
                    {whereabouts(true, "Here")}
                    {whereabouts(false, "By mail")}
                    <input aria-label="Player's name" placeholder="Player's name" maxlength=MAX_NAME_LETTERS bind:value=player />
                </div>
            </fieldset>
        };
        (Chair { seat: seat.id, is_here, player }, row)
    };
    let (chairs, rows): (Vec<_>, Vec<_>) =
        session.peek(|table| table.places()).into_iter().enumerate().map(row).unzip();
    let chairs = StoredValue::new(chairs);
    let is_mixed =
        move || [true, false].iter().all(|&here| chairs.read_value().iter().any(|it| it.is_here.get() == here));
    let begin = move |_| {
        let is_seated = session.change(|table| {
            chairs.get_value().into_iter().try_for_each(|Chair { seat, is_here, player }| {
                table.move_seat(&seat, is_here.get_untracked());
                let name = player.get_untracked();
                if name.is_empty() { Ok(()) } else { table.name_player(&seat, &name) }
            })
        });
        open.set(!is_seated);
    };
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move |_| dialog.get().map(|dialog| dialog.show_modal().is_ok()));

    view! {
        <dialog class="consent paper" aria-label="Play by email" node_ref=dialog on:close=move |_| open.set(false)>
            <h2>"Play by email"</h2>
            <p>
                "Who plays here? When another seat must decide, you send its player the game as a file, and import the \
                reply. Standing orders answer the small questions for whoever is away."
            </p>
            <div class="orders scroll">{rows}</div>
            <p class="quiet" role="status">
                {move || match is_mixed() {
                    true => "You can change this later, under More, then Seats and mail.",
                    false => "At least one seat must be played here, and one by mail.",
                }}
            </p>
            <div class="actions">
                <button class="primary" disabled=move || !is_mixed() on:click=begin>"Begin"</button>
                <button on:click=move |_| open.set(false)>"Play every seat here"</button>
            </div>
        </dialog>
    }
}
