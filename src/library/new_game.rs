use std::collections::BTreeSet;

use catalog::{GameOption, Scenario, Title};
use leptos::prelude::*;

use crate::route::Route;

/// A game's scenarios and options.
#[component]
pub fn NewGame(title: &'static Title) -> impl IntoView {
    let chosen = RwSignal::new(BTreeSet::<&str>::new());

    let scenario = move |scenario: &'static Scenario| {
        let start = move |_| {
            let options = chosen.read().iter().map(|&id| id.to_owned()).collect();
            Route::New { game: title.id.into(), scenario: scenario.id.into(), options }.go();
        };
        view! {
            <li>
                <h4>{scenario.name}</h4>
                <p class="quiet">{scenario.length}</p>
                <p>{scenario.blurb}</p>
                <button class="primary" on:click=start>"Play " {scenario.name}</button>
            </li>
        }
    };
    let option = move |option: &'static GameOption| {
        let switch = move |event| {
            let mut chosen = chosen.write();
            _ = if event_target_checked(&event) { chosen.insert(option.id) } else { chosen.remove(option.id) };
        };
        view! { <label class="option"><input type="checkbox" on:change=switch /> {option.name}</label> }
    };

    view! {
        <article class="title">
            <h3>{title.name}</h3>
            <p>{title.blurb}</p>
            <ul class="scenarios">{title.scenarios.iter().map(scenario).collect_view()}</ul>
            {title.options.iter().map(option).collect_view()}
        </article>
    }
}
