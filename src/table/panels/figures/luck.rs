//! One seat's dice.

use engine::screen::{DiceCount, DiceRecord};
use leptos::prelude::*;

use crate::table::sheet::chart;

pub fn record(DiceRecord { seat, all, by_kind }: DiceRecord) -> impl IntoView {
    let name = seat.unwrap_or_else(|| "Nobody's dice".into());
    let total = (by_kind.len() > 1).then_some(("All", all));
    let rows: Vec<_> = by_kind.into_iter().chain(total).map(row).collect();
    let columns = ["Rolled for", "Dice", "Mean", "Hits", "Expected"].map(String::from).into();
    let body = match all.dice() {
        0 => view! { <p class="quiet">"No dice yet."</p> }.into_any(),
        _ => view! { {faces(all)} {chart(columns, rows)} }.into_any(),
    };
    view! { <section class="luck" aria-label=name.clone()><h3>{name.clone()}</h3> {body}</section> }
}

fn row((kind, count): (&str, DiceCount)) -> Vec<String> {
    let expected = count.expected_hits();
    let figures = [
        count.mean().map(|mean| format!("{mean:.2}")),
        expected.map(|_| count.hits.to_string()),
        expected.map(|hits| format!("{hits:.1}")),
    ];
    [kind.to_owned(), count.dice().to_string()].into_iter().chain(figures.map(Option::unwrap_or_default)).collect()
}

/// A column for each face, against a line at the share that fair dice tend to.
fn faces(count: DiceCount) -> impl IntoView {
    let most = f64::from(count.faces.into_iter().max().unwrap_or(0).max(1));
    let height = move |times: f64| format!("{:.1}%", 100.0 * times / most);
    let fair = f64::from(count.dice()) / count.faces.len() as f64;
    let column = |(face, times): (u8, u32)| {
        view! {
            <li>
                <span class="column"><i style:height=height(times.into())></i> <u style:bottom=height(fair)></u></span>
                <span><b>{face} "s:"</b> " " {times}</span>
            </li>
        }
    };
    view! {
        <ul class="faces" aria-label="How often each face came up">{(1..).zip(count.faces).map(column).collect_view()}</ul>
        <p class="quiet">{format!("Fair dice tend to {fair:.1} of each face (the dashes), and a mean of 3.50.")}</p>
    }
}
