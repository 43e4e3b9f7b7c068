//! IndexedDB, which holds a second copy of every block, and the only one of old history once localStorage is crowded.
//! Any of this may fail, and a game can always be resumed without it.

use std::collections::BTreeMap;

use idb::{DatabaseEvent, Error, Factory, KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use wasm_bindgen::JsValue;

use super::Slot;

const DATABASE: &str = "hexfront";
const STORE: &str = "blocks";

async fn begin(mode: TransactionMode) -> Result<(Transaction, ObjectStore), Error> {
    let mut opening = Factory::new()?.open(DATABASE, Some(1))?;
    opening.on_upgrade_needed(|event| {
        _ = event.database().and_then(|it| it.create_object_store(STORE, Default::default()))
    });
    let database = opening.await?;
    let transaction = database.transaction(&[STORE], mode)?;
    // It stays open for as long as the transaction needs it.
    database.close();
    let store = transaction.object_store(STORE)?;
    Ok((transaction, store))
}

fn all_of(slot: &Slot) -> Result<Query, Error> {
    KeyRange::bound(&slot.key("").into(), &slot.key("~").into(), None, None).map(Query::KeyRange)
}

/// Returns whether every block is now stored.
pub async fn put(slot: &Slot, blocks: &[(usize, String)]) -> bool {
    let write = async {
        let (transaction, store) = begin(TransactionMode::ReadWrite).await?;
        for (index, block) in blocks {
            store.put(&format!("{index} {block}").into(), Some(&slot.key(index).into()))?;
        }
        transaction.await
    };
    write.await.is_ok_and(|outcome| outcome.is_committed())
}

pub async fn get(slot: &Slot) -> BTreeMap<usize, String> {
    let read = async { begin(TransactionMode::ReadOnly).await?.1.get_all(Some(all_of(slot)?), None)?.await };
    let numbered = |value: &JsValue| {
        let text = value.as_string()?;
        let (index, block) = text.split_once(' ')?;
        Some((index.parse().ok()?, block.to_owned()))
    };
    read.await.unwrap_or_default().iter().filter_map(numbered).collect()
}

pub async fn remove(slot: Slot) {
    _ = async { begin(TransactionMode::ReadWrite).await?.1.delete(all_of(&slot)?)?.await }.await;
}
