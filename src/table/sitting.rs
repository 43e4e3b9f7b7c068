//! A game and its place in the store. It outlasts the table, which is laid out afresh when the map changes.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use catalog::Table;
use leptos::{ev, prelude::*, task::spawn_local};

use crate::{
    inbox::Inbox,
    route::Route,
    storage::{self, Autosave, Head, Saved, Slot, StoreError},
};

/// A save waits this long, so that the tap which caused it is painted first.
const SAVE_DELAY: Duration = Duration::from_millis(40);

/// While the computer plays, saving every action would take longer than playing it.
const SAVE_INTERVAL: Duration = Duration::from_secs(3);

const MOVED_TO_A_COPY: &str =
    "Another tab has changed this game, so this tab goes on in a copy. Both are on the start page.";

/// Counted, and not owned by the page, so that a save which is still due can be made as the page goes.
struct Kept {
    table: RefCell<Box<dyn Table>>,
    /// A sandbox has none.
    autosave: RefCell<Option<Autosave>>,
    is_due: Cell<bool>,
    /// Counted, to tell whether a head that has taken a while to pack is still the game's.
    changes: Cell<u64>,
}

#[derive(Clone, Copy)]
pub struct Sitting {
    kept: StoredValue<Rc<Kept>, LocalStorage>,
    pub unsaved: RwSignal<Option<StoreError>>,
    /// What the store has to tell the player.
    pub message: RwSignal<Option<String>>,
    /// The computer waits for the player's word.
    pub stopped: RwSignal<bool>,
}

impl Sitting {
    pub fn new(table: Box<dyn Table>, mut autosave: Option<Autosave>) -> Self {
        let message = RwSignal::new(autosave.as_mut().and_then(|autosave| autosave.warning.take()));
        let is_fresh = autosave.as_ref().is_some_and(Autosave::is_fresh);
        let kept = Rc::new(Kept {
            table: table.into(),
            autosave: autosave.into(),
            is_due: is_fresh.into(),
            changes: 0.into(),
        });
        let (unsaved, stopped) = (RwSignal::new(None), RwSignal::new(crate::site::follows_a_crash()));
        let sitting = Self { kept: StoredValue::new_local(Rc::clone(&kept)), unsaved, message, stopped };
        sitting.flush(&kept, true);
        if is_fresh {
            spawn_local(async { _ = storage::ask_to_persist().await });
        }
        if let Some(slot) = sitting.slot().filter(|slot| Route::current() != Route::Game(slot.clone())) {
            Route::Game(slot).replace_current();
        }

        let inbox = expect_context::<Inbox>();
        let hiding = window_event_listener(ev::pagehide, move |_| sitting.save_now());
        let switching = window_event_listener(ev::visibilitychange, move |_| {
            sitting.save_now();
            let is_stale = sitting.kept.read_value().autosave.borrow().as_ref().is_some_and(Autosave::is_stale);
            if let Some(slot) = sitting
                .slot()
                .filter(|_| is_stale && !document().hidden() && sitting.unsaved.read_untracked().is_none())
            {
                inbox.open(slot);
            }
        });
        // The start page lists the games before this table is gone.
        let leaving = window_event_listener(ev::popstate, move |_| sitting.save_now());
        on_cleanup(|| [hiding, switching, leaving].into_iter().for_each(WindowListenerHandle::remove));
        sitting
    }

    pub fn read<T>(self, question: impl FnOnce(&dyn Table) -> T) -> T {
        question(&**self.kept.get_value().table.borrow())
    }

    pub fn write<T>(self, work: impl FnOnce(&mut dyn Table) -> T) -> T {
        let kept = self.kept.get_value();
        kept.changes.set(kept.changes.get() + 1);
        work(&mut **kept.table.borrow_mut())
    }

    pub fn slot(self) -> Option<Slot> {
        self.kept.get_value().autosave.borrow().as_ref().map(|autosave| autosave.slot().clone())
    }

    pub fn save_soon(self) {
        let kept = self.kept.get_value();
        kept.is_due.set(true);
        set_timeout(move || self.flush_between_frames(kept), SAVE_DELAY);
    }

    pub fn save_eventually(self) {
        let kept = self.kept.get_value();
        if !kept.is_due.replace(true) {
            set_timeout(move || self.flush(&kept, true), SAVE_INTERVAL);
        }
    }

    pub fn save_now(self) {
        self.flush(&self.kept.get_value(), true);
    }

    fn flush_between_frames(self, kept: Rc<Kept>) {
        if kept.is_due.get() && kept.autosave.borrow().is_some() {
            let (head, changes) = (kept.table.borrow().head(), kept.changes.get());
            Head::between_frames(head, move |head| {
                self.store(&kept, (kept.changes.get() == changes).then_some(head), true)
            });
        }
    }

    fn flush(self, kept: &Rc<Kept>, may_make_room: bool) {
        self.store(kept, None, may_make_room);
    }

    fn store(self, kept: &Rc<Kept>, head: Option<Head>, may_make_room: bool) {
        let mut autosave = kept.autosave.borrow_mut();
        let Some(autosave) = autosave.as_mut().filter(|_| kept.is_due.take()) else { return };
        let table = kept.table.borrow();
        match autosave.write(&**table, &head.unwrap_or_else(|| Head::at_once(table.head()))) {
            Err(StoreError) if may_make_room => {
                let kept = Rc::clone(kept);
                spawn_local(async move {
                    storage::make_room(true).await;
                    kept.is_due.set(true);
                    self.flush(&kept, false);
                });
            }
            outcome => {
                let is_on_the_table = self.unsaved.try_set(outcome.err()).is_none();
                if outcome == Ok(Saved::AsCopy) && is_on_the_table {
                    Route::Game(autosave.slot().clone()).replace_current();
                    self.message.set(Some(MOVED_TO_A_COPY.into()));
                }
            }
        }
    }
}
