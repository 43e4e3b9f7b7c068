//! A game's optional rules, folded away until a player asks for them.

use std::collections::BTreeSet;

use catalog::{OWN, OptionalRule, Title};
use leptos::prelude::*;

use super::Options;

impl Options {
    /// The chosen optional rules that suit a scenario, and those that do not.
    pub(super) fn rules_for(self, title: &Title, scenario: &str) -> (Vec<OptionalRule>, Vec<OptionalRule>) {
        let (chosen, suiting) = (self.chosen.read(), (title.optional_rules.suiting)(scenario));
        all(title).into_iter().filter(|rule| chosen.contains(rule.id)).partition(|rule| suiting.contains(rule))
    }

    /// Why a scenario cannot start with them.
    pub(super) fn clash(self, title: &Title, scenario: &str) -> Option<String> {
        let ids: BTreeSet<_> = self.rules_for(title, scenario).0.iter().map(|rule| rule.id.to_owned()).collect();
        (title.optional_rules.check)(&ids).err()
    }

    /// What a scenario's card says of them.
    pub(super) fn rules_note(self, title: &'static Title, scenario: &'static str) -> impl IntoView {
        move || {
            let (played, left_out) = self.rules_for(title, scenario);
            let list = |label: &str, rules: Vec<OptionalRule>| {
                let names = rules.iter().map(|rule| rule.name).collect::<Vec<_>>().join(", ");
                (!rules.is_empty()).then(|| view! { <p class="quiet">{format!("{label}: {names}.")}</p> })
            };
            view! {
                {list("With", played)}
                {list("Not in this scenario", left_out)}
                {self.clash(title, scenario).map(|clash| view! { <p class="problem">{clash} "."</p> })}
            }
        }
    }
}

/// Every one of them is on offer to a player's own scenario.
fn all(title: &Title) -> Vec<OptionalRule> {
    (title.optional_rules.suiting)(OWN)
}

#[component]
pub fn OptionalRules(title: &'static Title, options: Options) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let label = move || match options.rules_for(title, OWN).0.len() {
        0 => "Optional rules".to_owned(),
        count => format!("Optional rules: {count} chosen"),
    };
    let row = move |OptionalRule { id, name, rule, explanation }| {
        let words = view! { <span><b>{name}</b> " " <span class="quiet">{rule}</span> <br /> {explanation}</span> };
        view! { <li>{options.switch(id, words)}</li> }
    };
    let list = move || {
        view! {
            <p class="quiet">"None is needed for a first game. Each scenario takes those that suit it."</p>
            <ul>{all(title).into_iter().map(row).collect_view()}</ul>
        }
    };
    (!all(title).is_empty()).then(|| view! {
        <div class="optional-rules">
            <button aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|it| *it = !*it)>
                {label}
            </button>
            {move || is_open.get().then(list)}
            {move || options.clash(title, OWN).map(|clash| view! { <p class="problem" role="alert">{clash} "."</p> })}
        </div>
    })
}
