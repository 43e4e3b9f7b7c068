//! The course of the game in plots, and how each seat's dice have fallen.

mod luck;
mod plot;

use engine::screen::Bookmark;
use leptos::prelude::*;

use crate::table::session::Session;

#[component]
pub fn Figures(session: Session) -> impl IntoView {
    let bookmark = StoredValue::new(Bookmark::default());
    let statistics = Memo::new(move |_| session.ask(|table| table.statistics(&mut bookmark.write_value())));
    let problem = move || statistics.read().as_ref().err().map(ToString::to_string);
    let dice = Memo::new(move |_| statistics.read().as_ref().map(|it| it.dice.clone()).unwrap_or_default());
    let course = Memo::new(move |_| {
        statistics.read().as_ref().map(|it| (it.times.clone(), it.plots.clone())).unwrap_or_default()
    });

    let (shows_dice, as_tables) = (RwSignal::new(false), RwSignal::new(false));
    let tab = move |name: &'static str, is_dice: bool| {
        let is_open = move || (shows_dice.get() == is_dice).to_string();
        view! { <button aria-pressed=is_open on:click=move |_| shows_dice.set(is_dice)>{name}</button> }
    };
    let page = move || {
        if shows_dice.get() {
            return dice.get().into_iter().map(luck::record).collect_view().into_any();
        }
        let (times, plots) = course.get();
        plots.into_iter().map(|it| plot::plot(&times, it, as_tables.get())).collect_view().into_any()
    };
    view! {
        <div class="statistics sheet">
            <div class="actions">
                {tab("Plots", false)}
                {tab("Dice", true)}
                <button
                    class="as-tables"
                    hidden=shows_dice
                    aria-pressed=move || as_tables.get().to_string()
                    on:click=move |_| as_tables.update(|on| *on = !*on)
                >
                    "As tables"
                </button>
            </div>
            {move || problem().map(|text| view! { <p class="problem" role="alert">{text}</p> })}
            {page}
        </div>
    }
}
