//! A sheet, drawn the same in the panels and on a prompt's card.

mod battle;

use engine::screen::{Counter, Goal, Lane, Livery, Section};
use leptos::prelude::*;

use crate::pieces::{captioned, flag};

pub fn sections(sections: Vec<Section>) -> impl IntoView {
    sections.into_iter().map(section).collect_view()
}

fn section(section: Section) -> impl IntoView {
    let Section { heading, text, counters, columns, rows, lanes, goals, sides, chances } = section;
    view! {
        {(!heading.is_empty()).then(|| view! { <h4>{heading}</h4> })}
        {(!sides.is_empty()).then(|| battle::board(sides))}
        {(!chances.is_empty()).then(|| battle::outcomes(chances))}
        {(!text.is_empty()).then(|| view! { <p>{text}</p> })}
        {pool(counters)}
        {(!lanes.is_empty()).then(|| tracks(lanes))}
        {(!goals.is_empty()).then(|| view! { <ul class="goals">{goals.into_iter().map(goal).collect_view()}</ul> })}
        {(!rows.is_empty()).then(|| chart(columns, rows))}
    }
}

fn pool(counters: Vec<(Counter, String)>) -> Option<impl IntoView> {
    let entry = |(piece, caption): (Counter, String)| view! { <li inner_html=captioned(&piece, &caption).0></li> };
    (!counters.is_empty()).then(|| view! { <ul class="pool">{counters.into_iter().map(entry).collect_view()}</ul> })
}

fn goal(Goal { name, text, have, need, is_won, note }: Goal) -> impl IntoView {
    let standing = if is_won { "★ Won".to_owned() } else { format!("{have} of {need}") };
    view! {
        <li class:won=is_won>
            <b>{name.clone()}</b>
            <span>{standing}</span>
            <progress aria-label=name value=if is_won { need } else { have } max=need></progress>
            <p>{text}</p>
            <p class="quiet">{note}</p>
        </li>
    }
}

pub fn chart(columns: Vec<String>, rows: Vec<Vec<String>>) -> impl IntoView {
    // A list of sums, such as an account or the modifiers of a roll.
    let is_sum = |cells: &Vec<String>| matches!(&cells[..], [_, amount] if amount.parse::<i32>().is_ok());
    let are_sums = columns.is_empty() && rows.iter().all(is_sum);
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let name = cells.next();
        view! { <tr><th scope="row">{name}</th> {cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    view! {
        <table class:sums=are_sums>
            {(!columns.is_empty()).then(|| view! { <thead><tr>{headings(columns)}</tr></thead> })}
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

fn headings(names: Vec<String>) -> impl IntoView {
    names.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view()
}

/// The boxes are named once, above the first lane. A box that is printed otherwise says so itself.
fn tracks(lanes: Vec<Lane>) -> impl IntoView {
    let shared: Vec<_> = lanes.iter().take(1).flat_map(|lane| &lane.boxes).map(|(label, _)| label.clone()).collect();
    let draw_box = |(index, (label, markers)): (usize, (String, Vec<Livery>))| {
        let own_label = (shared.get(index) != Some(&label)).then(|| view! { <small>{label}</small> });
        view! { <td>{own_label} {markers.into_iter().map(flag).collect_view()}</td> }
    };
    let draw_lane = |Lane { name, boxes }| {
        view! { <tr><th scope="row">{name}</th> {boxes.into_iter().enumerate().map(draw_box).collect_view()}</tr> }
    };
    let lanes = lanes.into_iter().map(draw_lane).collect_view();
    view! {
        <table class="lanes">
            <thead><tr><td></td> {headings(shared)}</tr></thead>
            <tbody>{lanes}</tbody>
        </table>
    }
}
