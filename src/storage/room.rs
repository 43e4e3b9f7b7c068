//! How much is stored, and making room for more.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageManager;

use super::{
    Slot, attic, local,
    record::Record,
    shelf,
    slot::{HEAD, SPARES},
};

/// What browsers allow a site in localStorage, in characters.
pub const QUOTA: usize = 5 << 20;
/// Past this, old history moves to IndexedDB. Some browsers count two bytes for a character.
pub(super) const CROWDED: usize = QUOTA * 2 / 5;

pub fn usage() -> usize {
    local::keys().iter().map(|key| key.len() + local::get(key).map_or(0, |value| value.len())).sum()
}

/// Moves old history out. In need it also gives up deleted games and spare copies, but no part of a damaged game.
pub async fn make_room(in_need: bool) {
    for shelved in shelf::list() {
        let slot = shelved.slot;
        if in_need && shelved.label.deleted_at.is_some() {
            shelf::purge(&slot);
        }
        let Some(record) = Record::read(&slot.key(HEAD)).filter(|record| record.head().is_ok()) else { continue };
        let old = (0..record.blocks).filter(|index| !record.vital.contains(index));
        let mut blocks: Vec<_> = old.filter_map(|index| Some((index, local::get(&slot.key(index))?))).collect();
        // A block that has been damaged here must not replace its good copy.
        blocks.retain(|(_, block)| engine::save::expand(block, "").is_ok());
        if !blocks.is_empty() && attic::put(&slot, &blocks).await {
            blocks.iter().for_each(|(index, _)| local::remove(&slot.key(index)));
        }
        if in_need {
            drop_spares(&slot);
        }
    }
}

fn drop_spares(slot: &Slot) {
    SPARES.iter().for_each(|spare| local::remove(&slot.key(spare)));
}

/// A page served without HTTPS has none.
fn manager() -> Option<StorageManager> {
    let navigator = window().navigator();
    Reflect::has(&navigator, &"storage".into()).is_ok_and(|has| has).then(|| navigator.storage())
}

pub async fn is_persistent() -> bool {
    is_granted(manager().and_then(|manager| manager.persisted().ok())).await
}

/// Asks the browser not to clear the site's storage by itself. Returns whether it has agreed.
pub async fn ask_to_persist() -> bool {
    is_granted(manager().and_then(|manager| manager.persist().ok())).await
}

async fn is_granted(answer: Option<js_sys::Promise>) -> bool {
    let Some(answer) = answer else { return false };
    JsFuture::from(answer).await.is_ok_and(|granted| granted.is_truthy())
}
