//! What the computer would do at a person's prompt. It opens over the map, so that nothing in the bar moves.

use engine::computer::Suggestion;
use leptos::{html::Button, prelude::*, task::spawn_local_scoped_with_cancellation};

use super::Computer;
use crate::icon::{self, icon};

const BULB: &str = "M9.5 21h5M9 17.5c0-3-3.5-4.2-3.5-8a6.5 6.5 0 0113 0c0 3.8-3.5 5-3.5 8z";

#[component]
pub fn SuggestButton() -> impl IntoView {
    let computer = expect_context::<Computer>();
    let Computer { session, stage, .. } = computer;
    let (open, button, suggestion) = (RwSignal::new(false), NodeRef::<Button>::new(), stage.accents.suggestion);
    Effect::new(move |_| {
        session.prompt.track();
        open.maybe_update(std::mem::take);
    });
    let consult = move || async move {
        if !session.peek(|table| table.has_counsel()) {
            computer.think().await;
        }
        let found = session.peek(|table| table.suggestion());
        let ends = found.iter().flat_map(|it| it.arrows.iter().filter_map(|arrow| arrow.path.last()).chain(&it.spaces));
        ends.take(1).for_each(|&space| stage.glance(space));
        open.maybe_update(|open| found.is_none() && std::mem::take(open));
        suggestion.set(found);
    };
    Effect::new(move |_| {
        suggestion.set(None);
        if open.get() {
            spawn_local_scoped_with_cancellation(consult());
        } else if computer.thinking.get_untracked().is_some() {
            computer.stop_thinking();
        }
    });
    on_cleanup(move || _ = suggestion.try_set(None));

    let close = move |_| {
        open.set(false);
        button.get_untracked().map(|button| button.focus());
    };
    let accept = move |_| _ = session.change(|table| table.accept().map_err(|refusal| refusal.reason));
    let leave = move |_| session.update(|table| table.leave_step(true));
    let body = move || match suggestion.get() {
        None => view! { <p>"Thinking…"</p> <progress aria-label="Thinking"></progress> }.into_any(),
        Some(Suggestion { words, reason, .. }) => view! { <p><b>{words.join(" ")}</b></p> <p>{reason}</p> }.into_any(),
    };
    let is_thinking = move || suggestion.read().is_none();
    view! {
        <button
            class="square suggest"
            aria-label="Suggest"
            title="Suggest"
            aria-keyshortcuts="S"
            aria-expanded=move || open.get().to_string()
            hidden=move || session.prompt.read().is_none()
            node_ref=button
            on:click=move |_| open.update(|open| *open ^= true)
        >
            {icon(BULB)}
            <span>"Suggest"</span>
        </button>
        <div class="help-place" role="status">
            <Show when=move || open.get()>
                <section class="help suggestion paper" aria-label="Suggestion">
                    <div class="scroll" tabindex="0"><h3>"The computer suggests"</h3> {body}</div>
                    <button class="square" aria-label="Close the suggestion" aria-keyshortcuts="Escape" on:click=close>
                        {icon(icon::CLOSE)}
                    </button>
                    <div class="actions">
                        <button disabled=is_thinking on:click=leave>"Leave this step to it"</button>
                        <button class="primary" aria-keyshortcuts="A" disabled=is_thinking on:click=accept>"Do that"</button>
                    </div>
                </section>
            </Show>
        </div>
    }
}
