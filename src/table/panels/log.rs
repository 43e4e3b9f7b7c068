use engine::screen::{LogLine, Weight};
use leptos::prelude::*;

use crate::{
    pieces::dice,
    table::{session::Session, stage::Stage},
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
            Ok(lines) => lines.into_iter().map(|line| log_line(line, Some(stage))).collect_view().into_any(),
            Err(error) => view! { <li class="problem">{error.to_string()}</li> }.into_any(),
        }
    };

    view! {
        <div>
            <Show when=move || { first.get() > 0 }>
                <button class="earlier" on:click=move |_| first.update(|page| *page = page.saturating_sub(1))>
                    "Show earlier"
                </button>
            </Show>
            <ol class="log"><For each=move || first.get()..pages.get() key=|&page| page children=page /></ol>
        </div>
    }
}

/// Given the stage, a tap on the line brings the place where it happened into view.
pub fn log_line(line: LogLine, stage: Option<Stage>) -> impl IntoView {
    let class = match line.weight {
        Weight::Turn => "turn",
        Weight::Heading => "heading",
        Weight::News => "news",
        Weight::Detail => "detail",
    };
    let place = stage.zip(line.space);
    let (text, more) = line.text.split_once('\n').unwrap_or((&line.text, ""));
    let (text, more) = (text.to_owned(), more.to_owned());
    view! {
        <li class=class class:placed=place.is_some() on:click=move |_| if let Some((stage, at)) = place { stage.show(at) }>
            {text}
            {(!more.is_empty()).then(|| view! { <p class="more">{more}</p> })}
            {line.dice.into_iter().map(dice).collect_view()}
        </li>
    }
}
