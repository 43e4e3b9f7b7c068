//! The step explained. It opens over the map, so that nothing in the bar moves.

use engine::screen::{Citation, Help};
use leptos::prelude::*;

use super::part;
use crate::{
    icon::{self, icon},
    table::session::Session,
};

const QUESTION_MARK: &str = "M8.5 8.5a3.5 3.5 0 115.3 3c-1.2.8-1.8 1.5-1.8 3M12 18.8v.2";

#[component]
pub fn HelpButton(session: Session) -> impl IntoView {
    let help = part(session, |prompt| prompt.help);
    let (open, button) = (RwSignal::new(false), NodeRef::<leptos::html::Button>::new());
    Effect::new(move |_| {
        help.track();
        open.maybe_update(std::mem::take);
    });
    let close = move |_| {
        open.set(false);
        button.get_untracked().map(|button| button.focus());
    };

    let sheet = move |Help { purpose, advice, rules }| {
        view! {
            <section class="help paper" aria-label="Help">
                <div class="scroll" tabindex="0">
                    <h3>"What this step is for"</h3>
                    <p>{purpose}</p>
                    <h3>"What to do"</h3>
                    <p>{advice}</p>
                    <p class="quiet">{Citation::list(rules)}</p>
                </div>
                <button class="square" aria-label="Close the help" aria-keyshortcuts="Escape" on:click=close>
                    {icon(icon::CLOSE)}
                </button>
            </section>
        }
    };
    view! {
        <button
            class="square ask"
            aria-label="Help"
            aria-keyshortcuts="?"
            aria-expanded=move || open.get().to_string()
            hidden=move || help.read().is_none()
            node_ref=button
            on:click=move |_| open.update(|open| *open ^= true)
        >
            {icon(QUESTION_MARK)}
        </button>
        <div class="help-place" role="status">{move || help.get().filter(|_| open.get()).map(sheet)}</div>
    }
}
