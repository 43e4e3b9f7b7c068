//! localStorage, which a browser may block or fill at any time.

use leptos::prelude::window;
use web_sys::Storage;

fn store() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

pub fn get(key: &str) -> Option<String> {
    store()?.get_item(key).ok()?
}

/// Returns whether the value is now stored. If not, the old one still is.
#[must_use]
pub fn set(key: &str, value: &str) -> bool {
    store().is_some_and(|store| store.set_item(key, value).is_ok())
}

pub fn remove(key: &str) {
    _ = store().map(|store| store.remove_item(key));
}

pub fn keys() -> Vec<String> {
    let Some(store) = store() else { return Vec::new() };
    (0..store.length().unwrap_or(0)).filter_map(|index| store.key(index).ok().flatten()).collect()
}
