//! The buttons of a prompt. Each role has a place of its own, with Finish as far from Confirm as the bar allows, so
//! that a double tap on Confirm ends nothing, and one on Finish dismisses no caution.

use engine::screen::{OptionChoice, Prompt, Role};
use leptos::prelude::*;

use super::{
    control::{greyed, press},
    part,
    skip::SkipButton,
};
use crate::{
    icon::{self, icon},
    table::{row::row, session::Session},
};

const NO_UNDO: &str = "There is nothing to undo. Undo stops at a die, a draw or another seat's answer; \
    History can go further back if every seat agrees.";

#[derive(Clone, PartialEq)]
struct Look {
    /// Its place among the prompt's options.
    index: usize,
    label: String,
    role: Role,
    is_offered: bool,
    is_last_call: bool,
}

fn looks(prompt: &Prompt) -> Vec<Look> {
    let look = |(index, option): (usize, &OptionChoice)| Look {
        index,
        label: option.label.clone(),
        role: option.role,
        is_offered: option.choice.is_some(),
        is_last_call: option.role == Role::Confirm && prompt.is_last_call(),
    };
    prompt.options.iter().enumerate().map(look).collect()
}

fn choose(session: Session, index: usize) {
    let option = session.prompt.with_untracked(|prompt| prompt.as_ref()?.options.get(index).cloned());
    let Some(OptionChoice { role, choice, refusal, .. }) = option else { return };
    let may_be_rash = role == Role::Finish && choice.is_some() && choice != session.advised.get_value();
    match session.prompt.with_untracked(|prompt| prompt.as_ref().filter(|_| may_be_rash)?.last_call()) {
        Some(last_call) => {
            session.notice.set(None);
            session.prompt.set(Some(last_call));
        }
        None => press(session, choice, refusal.as_ref()),
    }
}

/// Whether the buttons in the middle fit between the others on a wide screen. It reckons in letters.
fn is_brief(options: &[Look]) -> bool {
    let width = |option: &Look| match option.role {
        Role::Confirm => option.label.len().saturating_sub(16),
        Role::Toggle(_) => option.label.len() + 8,
        // Always skip, or Redo, may come with it.
        Role::Finish => option.label.len() + 14,
        Role::Plain | Role::Cancel => option.label.len() + 4,
    };
    options.iter().map(width).sum::<usize>() <= 92
}

#[component]
pub fn Options(session: Session) -> impl IntoView {
    let options = part(session, looks);
    let is_last_call = part(session, Prompt::is_last_call);

    let button = move |Look { index, label, role, is_offered, is_last_call }| {
        let (class, key, pressed) = match role {
            Role::Confirm if is_last_call => ("primary confirm anyway", Some("Enter"), None),
            Role::Confirm => ("primary confirm", Some("Enter"), None),
            Role::Finish => ("finish", Some("F"), None),
            Role::Cancel => ("cancel", Some("Escape"), None),
            Role::Plain => ("plain", None, None),
            Role::Toggle(on) => ("toggle", None, Some(on.to_string())),
        };
        view! {
            <button
                class=class
                data-option=index
                aria-keyshortcuts=key
                aria-pressed=pressed
                aria-disabled=greyed(!is_offered)
                on:click=move |_| choose(session, index)
            >
                {if is_last_call { format!("{label} anyway") } else { label }}
            </button>
        }
    };
    let buttons = move |wanted: fn(Role) -> bool| {
        row(Memo::new(move |_| options.read().iter().filter(|it| wanted(it.role)).cloned().collect()), button)
    };
    let is_brief = Memo::new(move |_| is_brief(&options.read()));
    // Behind the curtain, undo would show one player the choice of another.
    let why_no_undo = move || match (session.curtain.read().is_some(), session.can_undo.get()) {
        (true, _) => Some("Undo would show one player the secret choice of another."),
        (_, can_undo) => (!can_undo).then_some(NO_UNDO),
    };
    let undo = move |_| untrack(why_no_undo).map_or_else(|| session.undo(), |reason| session.tell(reason));

    view! {
        <div class="options">
            <div class="leaving">
                <button class="turn-back" aria-keyshortcuts="Z" aria-disabled=move || greyed(why_no_undo().is_some()) on:click=undo>
                    {icon(icon::UNDO)}
                    <span>"Undo"</span>
                </button>
                {buttons(|role| role == Role::Finish)}
                <Show when=move || is_last_call.get()>
                    <button class="go-back" aria-keyshortcuts="Escape" on:click=move |_| session.show_prompt()>"Go back"</button>
                </Show>
                <Show when=move || session.can_redo.get() && session.curtain.read().is_none()>
                    <button class="turn-back" aria-keyshortcuts="Y" on:click=move |_| session.redo()>
                        {icon(icon::REDO)}
                        <span>"Redo"</span>
                    </button>
                </Show>
                <SkipButton session />
            </div>
            <div class="choosing" class:brief=is_brief>
                {buttons(|role| matches!(role, Role::Plain | Role::Toggle(_)))}
                {buttons(|role| role == Role::Cancel)}
            </div>
            <div class="confirming">{buttons(|role| role == Role::Confirm)}</div>
        </div>
    }
}
