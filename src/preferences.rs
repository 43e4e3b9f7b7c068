//! Small choices that belong to this device, and to no game.

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

/// A signal that starts as it was last left. Where storage is blocked it starts from its default.
pub fn remembered<T>(name: &str) -> RwSignal<T>
where
    T: Default + Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let (key, store) = (format!("hexfront/preference/{name}"), || window().local_storage().ok().flatten());
    let stored = store().and_then(|store| store.get_item(&key).ok().flatten());
    let signal = RwSignal::new(stored.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default());
    let keep = move |text: &Option<String>, _: Option<&_>, _| {
        if let Some((store, text)) = store().zip(text.as_ref()) {
            _ = store.set_item(&key, text);
        }
    };
    Effect::watch(move || serde_json::to_string(&*signal.read()).ok(), keep, false);
    signal
}
