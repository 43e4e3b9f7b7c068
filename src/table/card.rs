//! The sheet that a decision turns on. It takes its room from the stage, so it hides neither the bar nor the action.

use engine::screen::Sheet;
use leptos::prelude::*;

use super::{session::Session, sheet::sections, stage::Stage};
use crate::icon::{self, icon, icon_button};

#[component]
pub fn Card(session: Session, stage: Stage) -> impl IntoView {
    let card = Memo::new(move |_| session.prompt.read().as_ref().and_then(|prompt| prompt.card.clone()));
    let title = Memo::new(move |_| card.read().as_ref().map(|card| card.title.clone()));

    // A card keeps its fold and its place in the scroll for as long as it keeps its title.
    let draw = move |title: String| {
        let folded = RwSignal::new(false);
        let fold = move |away| {
            folded.set(away);
            stage.settle(false);
        };
        let body = move || card.get().map(|Sheet { sections: parts, .. }| sections(parts));
        view! {
            <button class="unfold paper" hidden=move || !folded.get() on:click=move |_| fold(false)>
                {icon(icon::UNFOLD)}
                {title.clone()}
            </button>
            <section class="prompt-card paper" aria-label="Card" hidden=folded>
                <header>
                    <h3>{title}</h3>
                    {icon_button(icon::FOLD, "Fold the card away", move || fold(true))}
                </header>
                <div class="scroll" tabindex="0"><div class="sheet">{body}</div></div>
            </section>
        }
    };
    view! { <For each=move || title.get() key=Clone::clone children=draw /> }
}
