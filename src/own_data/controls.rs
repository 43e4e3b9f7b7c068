//! The controls that the start page and the table share for a player's own files.

use engine::screen::{DataFileError, MAX_DATA_FILE_BYTES};
use js_sys::Uint8Array;
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

use crate::files::FileError;

/// What the last thing asked for has come to.
#[derive(Clone, Copy, Default)]
pub struct Outcome(RwSignal<Option<Result<String, String>>>);

impl Outcome {
    /// The page may have been left while a file was being read.
    pub fn set(self, outcome: Result<String, String>) {
        _ = self.0.try_set(Some(outcome));
    }

    pub fn note_failure(self, outcome: Result<(), String>) {
        _ = self.0.try_set(outcome.err().map(Err));
    }

    pub fn view(self) -> impl IntoView {
        let shown = NodeRef::<leptos::html::Div>::new();
        let reveal = move |_: &(), _: Option<&()>, _| {
            shown.get_untracked().inspect(|it| it.scroll_into_view_with_bool(false));
        };
        Effect::watch(move || self.0.track(), reveal, false);
        let message = move |outcome| match outcome {
            Ok(text) => view! { <p class="done">{text}</p> }.into_any(),
            Err(text) => view! { <p class="problem" role="alert">{text}</p> }.into_any(),
        };
        view! { <div class="outcome" aria-live="polite" node_ref=shown>{move || self.0.get().map(message)}</div> }
    }
}

#[component]
pub fn FileButton<F, Loading>(label: &'static str, outcome: Outcome, load: F) -> impl IntoView
where
    F: Fn(Vec<u8>) -> Loading + Copy + 'static,
    Loading: Future<Output = Result<String, String>> + 'static,
{
    let picked = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise picking the same file again would go unnoticed.
        input.set_value("");
        outcome.note_failure(Ok(()));
        spawn_local(async move {
            let loaded = match read(&file).await {
                Ok(_) if outcome.0.is_disposed() => return,
                Ok(bytes) => load(bytes).await,
                Err(error) => Err(error),
            };
            outcome.set(loaded.map_err(|error| format!("{} was not loaded. {error}", file.name())));
        });
    };
    view! { <label class="button file">{label} <input type="file" on:change=picked /></label> }
}

async fn read(file: &File) -> Result<Vec<u8>, String> {
    if file.size() > MAX_DATA_FILE_BYTES as f64 {
        return Err(DataFileError::TooLarge.to_string());
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| FileError::Read.to_string())?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// A button that asks again. Keep takes its place, so that a double tap destroys nothing.
pub fn confirmed(verb: &'static str, what: String, destroy: impl Fn() + Copy + Send + 'static) -> impl IntoView {
    let asking = RwSignal::new(false);
    let name = move || if asking.get() { format!("Keep {what}") } else { format!("{verb} {what}") };
    view! {
        <button aria-label=name on:click=move |_| asking.update(|asking| *asking = !*asking)>
            {move || if asking.get() { "Keep" } else { verb }}
        </button>
        <button class="danger" hidden=move || !asking.get() on:click=move |_| destroy()>"Yes, " {verb.to_lowercase()}</button>
    }
}
