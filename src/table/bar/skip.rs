//! Ends a step, and gives the standing order that passes over it from now on.

use engine::screen::Role;
use leptos::prelude::*;

use super::part;
use crate::table::session::Session;

#[component]
pub fn SkipButton(session: Session) -> impl IntoView {
    // A standing order would pass over a caution, or drop an order in the making.
    let is_idle = part(session, |prompt| {
        let can = |role| prompt.options.iter().any(|option| option.role == role && option.choice.is_some());
        can(Role::Finish) && !can(Role::Cancel) && prompt.cautions.is_empty()
    });
    let skippable = Memo::new(move |_| is_idle.get().then(|| session.ask(|table| table.skippable())).flatten());
    let skip = move |_| {
        let Some((seat, policy)) = skippable.get_untracked() else { return };
        if session.change(|table| table.always_skip(&seat.id, policy)) {
            let (step, seat) = (policy.name, seat.name);
            session.tell(format!("{step}: skipped for {seat} from now on. More > Standing orders brings it back."));
        }
    };
    view! {
        <Show when=move || skippable.read().is_some()>
            <button class="always-skip" on:click=skip>"Always skip"</button>
        </Show>
    }
}
