use engine::screen::{LogLine, Weight};
use leptos::prelude::*;

use crate::{
    pieces::{dice, dice_in_brief},
    table::{
        history,
        session::{Mode, Session},
        stage::Stage,
    },
};

#[component]
pub fn Log(session: Session, stage: Stage) -> impl IntoView {
    let pages = Memo::new(move |_| session.ask(|table| table.log_pages()));
    // The last page may have only just begun.
    let first = RwSignal::new(pages.get_untracked().saturating_sub(2));

    let page = move |page: usize| {
        let lines = Memo::new(move |_| {
            let growing = page + 1 >= pages.get();
            if growing { session.ask(|table| table.log(page)) } else { session.peek(|table| table.log(page)) }
        });
        move || match lines.get() {
            Ok(lines) => lines.into_iter().map(|line| log_line(line, Some((session, stage)))).collect_view().into_any(),
            Err(error) => view! { <li class="problem">{error.to_string()}</li> }.into_any(),
        }
    };

    view! {
        <div>
            <p class="quiet">"Tap a line to see the map as it was then."</p>
            <Show when=move || { first.get() > 0 }>
                <button class="earlier" on:click=move |_| first.update(|page| *page = page.saturating_sub(1))>
                    "Show earlier"
                </button>
            </Show>
            <ol class="log"><For each=move || first.get()..pages.get() key=|&page| page children=page /></ol>
        </div>
    }
}

/// Given the table, a tap on the line shows the map as it was then.
pub fn log_line(line: LogLine, table: Option<(Session, Stage)>) -> impl IntoView {
    let LogLine { weight, text, dice: mut rows, space, action } = line;
    let class = match weight {
        Weight::Turn => "turn",
        Weight::Heading => "heading",
        Weight::News => "news",
        Weight::Detail => "detail",
    };
    let (text, more) = text.split_once('\n').unwrap_or((&text, ""));
    let (text, more) = (text.to_owned(), more.to_owned());
    let is_named =
        rows.iter().all(|row| row.hits_on.is_some() && row.label == rows[0].label && text.contains(&row.label));
    if is_named {
        rows.sort_by_key(|row| (1..=6).filter(|&face| row.hits_on.is_some_and(|needs| needs.is_met(face))).count());
    }
    let rows = rows.into_iter().map(|row| if is_named { dice_in_brief(row).into_any() } else { dice(row).into_any() });
    let words = view! {
        {text}
        {(!more.is_empty()).then(|| view! { <span class="more">{more}</span> })}
        {rows.collect_view()}
    };
    let Some((session, stage)) = table else { return view! { <li class=class>{words}</li> }.into_any() };
    let is_shown = move || (session.mode.get() == Mode::History && session.moment.get() == action).then_some("true");
    let show = move |_| {
        history::show(session, action);
        space.into_iter().for_each(|space| stage.show(space));
    };
    view! { <li class=class><button class="line" aria-current=is_shown on:click=show>{words}</button></li> }.into_any()
}
