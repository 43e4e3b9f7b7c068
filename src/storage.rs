//! Games kept in localStorage: for each, one record that every action rewrites, and blocks that are written once.

use std::{collections::BTreeSet, fmt};

use catalog::Table;
use engine::save::{Parts, SaveError};
use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;
use serde::{Deserialize, Serialize};

const PREFIX: &str = "hexfront/game/";

/// Where one copy of a game is kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(String);

/// A game's line on the start page, stored so that listing the games opens none of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub game: String,
    pub scenario: String,
    pub turn: String,
    pub actions: u32,
    /// Whose move it is, or the verdict.
    pub status: String,
    /// In milliseconds since 1970.
    pub saved_at: f64,
}

#[derive(Serialize, Deserialize)]
struct Record {
    card: Card,
    /// Blocks past this count are left from a save that failed half-way.
    blocks: usize,
    head: String,
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("No game is saved at this address in this browser. To play one from another device, import its file.")]
    Missing,
    #[error("The stored game cannot be read, and has been left as it is.")]
    Unreadable,
    #[error("{0} The stored game has been left as it is.")]
    Refused(#[from] SaveError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("Not saved: this browser's storage is full or blocked. You can play on, but export before you leave.")]
    Unavailable,
    #[error("Not saved: another tab has changed this game. Reload to take up its moves, or export to keep these.")]
    ChangedElsewhere,
}

impl Slot {
    pub fn named(name: &str) -> Self {
        Self(name.to_owned())
    }

    /// A slot for a game with this id that holds nothing yet.
    pub fn vacant(id: u64) -> Self {
        let taken = slots();
        let mut slot = Self(format!("{id:016x}"));
        let mut copy = 1;
        while taken.contains(&slot) {
            copy += 1;
            slot = Self(format!("{id:016x}-{copy}"));
        }
        slot
    }

    /// Which copy of its game this is, unless it is the first.
    pub fn copy(&self) -> Option<&str> {
        Some(self.0.split_once('-')?.1)
    }

    fn key(&self, part: impl fmt::Display) -> String {
        format!("{PREFIX}{self}/{part}")
    }

    fn record(&self) -> Option<Record> {
        store()?;
        LocalStorage::get(self.key("head")).ok()
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Keeps a slot up to date with its table.
pub struct Autosave {
    slot: Slot,
    /// How many blocks are in the store.
    blocks: usize,
    /// The head as this tab last saw it in the store.
    head: Option<String>,
}

impl Autosave {
    pub fn fresh(slot: Slot) -> Self {
        Self { slot, blocks: 0, head: None }
    }

    pub fn is_fresh(&self) -> bool {
        self.head.is_none()
    }

    /// Writes new blocks before the head that counts them, so that a failure leaves the previous save whole.
    pub fn save(&mut self, table: &dyn Table) -> Result<(), StoreError> {
        let store = store().ok_or(StoreError::Unavailable)?;
        match self.slot.record() {
            Some(stored) if Some(&stored.head) != self.head.as_ref() => return Err(StoreError::ChangedElsewhere),
            Some(_) => {}
            // The store may have been cleared during play.
            None => self.blocks = 0,
        }
        for (index, block) in table.blocks().iter().enumerate().skip(self.blocks) {
            store.set_item(&self.slot.key(index), block).map_err(|_| StoreError::Unavailable)?;
        }
        let record = Record { card: card(table), blocks: table.blocks().len(), head: table.head() };
        LocalStorage::set(self.slot.key("head"), &record).map_err(|_| StoreError::Unavailable)?;
        (self.blocks, self.head) = (record.blocks, Some(record.head));
        Ok(())
    }
}

pub fn load(slot: Slot) -> Result<(Box<dyn Table>, Autosave), LoadError> {
    let store = store().filter(|_| slots().contains(&slot)).ok_or(LoadError::Missing)?;
    let Record { blocks: count, head, .. } = slot.record().ok_or(LoadError::Unreadable)?;
    let blocks = (0..count).map(|index| store.get_item(&slot.key(index)).ok().flatten()).collect::<Option<_>>();
    let table = catalog::resume(Parts { head: head.clone(), blocks: blocks.ok_or(LoadError::Unreadable)? })?;
    Ok((table, Autosave { slot, blocks: count, head: Some(head) }))
}

/// Every stored game, the latest first. One that cannot be read has no card.
pub fn list() -> Vec<(Slot, Option<Card>)> {
    let mut games: Vec<_> = slots().into_iter().map(|slot| (slot.clone(), slot.record().map(|it| it.card))).collect();
    let saved_at = |card: &Option<Card>| card.as_ref().map_or(0.0, |card| card.saved_at);
    games.sort_by(|a, b| saved_at(&b.1).total_cmp(&saved_at(&a.1)));
    games
}

/// The slot that already holds this game in this very state.
pub fn find(table: &dyn Table) -> Option<Slot> {
    let head = table.head();
    let same = |slot: &Slot| slot.record().is_some_and(|record| record.head == head) && load(slot.clone()).is_ok();
    slots().into_iter().find(same)
}

pub fn delete(slot: &Slot) {
    let prefix = slot.key("");
    keys().iter().filter(|key| key.starts_with(&prefix)).for_each(LocalStorage::delete);
}

fn card(table: &dyn Table) -> Card {
    let summary = table.summary();
    let status = match (summary.verdict, summary.waiting_for) {
        (Some(verdict), _) => verdict.headline,
        (None, seat) => seat.map(|seat| format!("{seat} to play")).unwrap_or_default(),
    };
    let (game, scenario) = (summary.game.to_owned(), summary.scenario);
    Card { game, scenario, turn: summary.turn, actions: summary.actions, status, saved_at: js_sys::Date::now() }
}

/// [`LocalStorage`] throws where storage is blocked, so every use of it comes after this has answered.
fn store() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

fn keys() -> Vec<String> {
    let Some(store) = store() else { return Vec::new() };
    (0..store.length().unwrap_or(0)).filter_map(|index| store.key(index).ok().flatten()).collect()
}

fn slots() -> BTreeSet<Slot> {
    keys().iter().filter_map(|key| key.strip_prefix(PREFIX)?.strip_suffix("/head")).map(Slot::named).collect()
}
