//! The bar that takes the faces of real dice.

use engine::screen::{DiceRow, Handful, Throw};
use leptos::prelude::*;

use super::session::Session;
use crate::{
    icon::{self, icon},
    pieces::{dice, dice_label},
};

#[component]
pub fn ThrowBar(session: Session) -> impl IntoView {
    move || session.throw.get().map(|throw| view! { <Faces session throw /> })
}

#[component]
fn Faces(session: Session, throw: Throw) -> impl IntoView {
    let Throw { sides, handfuls } = throw;
    let due: usize = handfuls.iter().map(|handful| handful.count).sum();
    let faces = RwSignal::new(Vec::<u8>::new());
    let is_whole = move || faces.read().len() == due;

    let mut before = 0;
    let handful = |Handful { label, count, hits_on }| {
        let first = before;
        before += count;
        let typed = move || faces.read().iter().skip(first).take(count).copied().collect::<Vec<_>>();
        let is_next = move || (first..first + count).contains(&faces.read().len()).then_some("true");
        view! {
            <li aria-current=is_next>
                <b>{dice_label(if label.is_empty() { "Dice" } else { &label }, hits_on)}</b>
                <span class="quiet">{move || typed().len()} " of " {count}</span>
                {move || dice(DiceRow { label: String::new(), faces: typed(), hits_on })}
            </li>
        }
    };
    let handfuls = handfuls.into_iter().map(handful).collect_view();
    let key = move |face: u8| {
        let press = move |_| faces.write().push(face);
        view! { <button class="square" aria-keyshortcuts=face.to_string() disabled=is_whole on:click=press>{face}</button> }
    };
    let throw = move |typed: Option<Vec<u8>>| {
        session.change(|table| table.throw(typed.as_deref()).map_err(|refusal| refusal.reason));
    };

    view! {
        <section class="bar throw" aria-label="Decision" tabindex="-1">
            <div class="when" aria-live="polite">
                <h2>"Roll " {due} {if due == 1 { " die" } else { " dice" }}</h2>
                <p>"Tap each face that you have rolled."</p>
            </div>
            <ul class="handfuls" tabindex="0">{handfuls}</ul>
            <div class="options">
                <button on:click=move |_| throw(None)>"Roll these for me"</button>
                <div class="actions" role="group" aria-label="Faces">
                    {(1..=sides).map(key).collect_view()}
                    <button
                        class="square"
                        aria-label="Take back the last face"
                        disabled=move || faces.read().is_empty()
                        on:click=move |_| _ = faces.write().pop()
                    >
                        {icon(icon::UNDO)}
                    </button>
                </div>
                <button class="primary confirm" disabled=move || !is_whole() on:click=move |_| throw(Some(faces.get()))>
                    "Use these dice"
                </button>
            </div>
        </section>
    }
}
