//! A battle board and its chart of outcomes. Both are tables, so that a screen reader gets every figure.

use engine::screen::{BattleSide, Chances, DiceSource, Pools, Possibility};
use leptos::prelude::*;

use super::pool;
use crate::pieces::flag;

pub fn board(sides: Vec<BattleSide>) -> AnyView {
    view! { <div class="battle-board">{sides.into_iter().map(side).collect_view()}</div> }.into_any()
}

fn side(side: BattleSide) -> impl IntoView {
    let pools = side.pools();
    let BattleSide { name, nations, counters, sources, summary, notes } = side;
    view! {
        <div class="battle-side" class:ranked=!summary.is_empty() role="group" aria-label=name.clone()>
            <div class="battle-forces">
                <p><b>{name.clone()}</b> <span>{nations.into_iter().map(flag).collect_view()}</span> <small>{summary.clone()}</small></p>
                {pool(counters)}
            </div>
            {(!sources.is_empty()).then(|| dice(sources, &pools))}
            {notes.into_iter().map(|note| view! { <p class="battle-note">{note}</p> }).collect_view()}
        </div>
    }
}

/// A column for each pool, and a row for each source.
fn dice(sources: Vec<DiceSource>, pools: &Pools) -> impl IntoView + use<> {
    let cells = |dice: &Pools| {
        let cell = |needs| view! { <td>{dice.get(needs).map(|count| count.to_string().replace('-', "−"))}</td> };
        pools.keys().map(cell).collect_view()
    };
    let row = |DiceSource { name, rule, dice }| {
        let rule = (!rule.is_empty()).then(|| view! { " " <small>"(" {rule} ")"</small> });
        view! { <tr><th scope="row">{name} {rule}</th> {cells(&dice)}</tr> }
    };
    let needs = pools.keys().map(|needs| view! { <th scope="col">"Hit on " <b>{needs.clone()}</b></th> });
    view! {
        <table class="dice-sources">
            <thead><tr><th scope="col">"Dice from"</th> {needs.collect_view()}</tr></thead>
            <tbody>{sources.into_iter().map(row).collect_view()}</tbody>
            <tfoot><tr><th scope="row">"Dice in all"</th> {cells(pools)}</tr></tfoot>
        </table>
    }
}

pub fn outcomes(charts: Vec<Chances>) -> AnyView {
    let result = |Possibility { label, chance, decisive }| {
        view! {
            <tr class:decisive=decisive>
                <th scope="row">{label}</th>
                <td><i class="gauge" style:width=format!("{:.1}%", 100.0 * chance)></i> {percent(chance)}</td>
            </tr>
        }
    };
    let chart = |Chances { title, results, summary }| {
        view! {
            <table>
                <caption>{title}</caption>
                <tbody>{results.into_iter().map(result).collect_view()}</tbody>
                <tfoot><tr><td colspan="2">{summary}</td></tr></tfoot>
            </table>
        }
    };
    view! { <div class="outcomes">{charts.into_iter().map(chart).collect_view()}</div> }.into_any()
}

/// Never rounds a chance to certainty or to nothing.
fn percent(chance: f64) -> String {
    const NOISE: f64 = 1e-10;
    match 100.0 * chance {
        percent if percent > 0.0 && percent < 0.05 => "< 0.1%".into(),
        percent if (99.95..100.0 - NOISE).contains(&percent) => "> 99.9%".into(),
        percent => format!("{percent:.1}%"),
    }
}
