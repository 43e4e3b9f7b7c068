//! A game and its place in the store. It outlasts the table, which is laid out afresh when the map changes.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};

use catalog::Table;
use engine::save::Piecemeal;
use js_sys::Date;
use leptos::{ev, prelude::*, task::spawn_local};

use crate::{
    inbox::Inbox,
    route::Route,
    site,
    storage::{self, Autosave, Head, Record, Saved, Slot, StoreError},
};

/// A save waits this long, so that the tap which caused it is painted first.
const SAVE_DELAY: Duration = Duration::from_millis(40);

/// While the computer plays, saving every action would take longer than playing it.
const SAVE_INTERVAL: Duration = Duration::from_secs(3);

/// In milliseconds: a head is written for about this long at a stretch.
const STRETCH: f64 = 2.0;
const KEYS_NOT_STORED: &str = "This browser would not store your seal. Keep your recovery phrase at hand.";
const MOVED_TO_A_COPY: &str =
    "Another tab has changed this game, so this tab goes on in a copy. Both are on the start page.";

/// Counted, and not owned by the page, so that a save which is still due can be made as the page goes.
struct Kept {
    table: RefCell<Box<dyn Table>>,
    /// A sandbox has none.
    autosave: RefCell<Option<Autosave>>,
    /// How many saves have been asked for, and how many of those have been made.
    asked: Cell<u64>,
    made: Cell<u64>,
    /// Counted, to tell whether the pieces of a head are still the game's.
    changes: Cell<u64>,
    is_writing_head: Cell<bool>,
    awaits_interval: Cell<bool>,
    /// The id of a sealed game.
    sealed: Option<u64>,
}

/// The game as it stood after so many saves had been asked for.
struct Snapshot {
    asked: u64,
    record: Record,
    head: Head,
}

impl Kept {
    fn ask(&self) {
        self.asked.update(|asked| asked + 1);
    }

    /// Absent if no save is due.
    fn due(&self) -> Option<(u64, Record)> {
        let asked = Some(self.asked.get()).filter(|&asked| asked > self.made.get())?;
        Some((asked, self.autosave.borrow_mut().as_mut()?.record_of(&**self.table.borrow())))
    }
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
        let sealed = table.was_sealed().then(|| table.summary().id);
        let kept = Rc::new(Kept {
            sealed,
            table: table.into(),
            autosave: autosave.into(),
            asked: u64::from(is_fresh).into(),
            made: 0.into(),
            changes: 0.into(),
            is_writing_head: false.into(),
            awaits_interval: false.into(),
        });
        let (unsaved, stopped) = (RwSignal::new(None), RwSignal::new(site::follows_a_crash()));
        let sitting = Self { kept: StoredValue::new_local(Rc::clone(&kept)), unsaved, message, stopped };
        if sealed.is_some() {
            // A link is given for one copy only, so looking at another must not spend it.
            let is_in_play = sitting.slot().is_some_and(|slot| slot.label().aside.is_none());
            sitting.write(|table| is_in_play.then(|| table.keep_seal()));
            kept.ask();
        }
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
        let mut table = kept.table.borrow_mut();
        let Some(id) = kept.sealed else { return work(&mut **table) };
        let (outcome, is_stored) = storage::keyring::guard(id, &mut **table, work);
        if !is_stored {
            self.message.set(Some(KEYS_NOT_STORED.into()));
        }
        outcome
    }

    pub fn slot(self) -> Option<Slot> {
        self.kept.get_value().autosave.borrow().as_ref().map(|autosave| autosave.slot().clone())
    }

    pub fn save_soon(self) {
        let kept = self.kept.get_value();
        kept.ask();
        set_timeout(move || self.flush_between_frames(kept), SAVE_DELAY);
    }

    pub fn save_eventually(self) {
        let kept = self.kept.get_value();
        kept.ask();
        if !kept.awaits_interval.replace(true) {
            let flush = move || {
                kept.awaits_interval.set(false);
                self.flush_between_frames(kept);
            };
            set_timeout(flush, SAVE_INTERVAL);
        }
    }

    pub fn save_now(self) {
        self.flush(&self.kept.get_value(), true);
    }

    /// A change to the game now would make a save begin again.
    pub fn is_saving(self) -> bool {
        self.kept.read_value().is_writing_head.get()
    }

    fn flush_between_frames(self, kept: Rc<Kept>) {
        if !kept.autosave.borrow().as_ref().is_some_and(Autosave::is_large) {
            self.flush(&kept, true);
        } else if kept.asked.get() > kept.made.get() && !kept.is_writing_head.replace(true) {
            self.write_head(kept, Piecemeal::default());
        }
    }

    fn write_head(self, kept: Rc<Kept>, mut written: Piecemeal) {
        let (began, changes, mut head) = (Date::now(), kept.changes.get(), None);
        while head.is_none() && Date::now() - began <= STRETCH {
            head = kept.table.borrow().head_by_pieces(&mut written);
        }
        let Some(head) = head else {
            let go_on = move || {
                let written = if kept.changes.get() == changes { written } else { Piecemeal::default() };
                self.write_head(kept, written);
            };
            return set_timeout(go_on, Duration::ZERO);
        };
        kept.is_writing_head.set(false);
        if let Some((asked, record)) = kept.due() {
            Head::between_frames(head, move |head| self.store(&kept, Snapshot { asked, record, head }, true));
        }
    }

    fn flush(self, kept: &Rc<Kept>, may_make_room: bool) {
        if let Some((asked, record)) = kept.due() {
            let head = Head::at_once(kept.table.borrow().head());
            self.store(kept, Snapshot { asked, record, head }, may_make_room);
        }
    }

    fn store(self, kept: &Rc<Kept>, Snapshot { asked, record, head }: Snapshot, may_make_room: bool) {
        let mut autosave = kept.autosave.borrow_mut();
        // A later save may have overtaken this one.
        let Some(autosave) = autosave.as_mut().filter(|_| asked > kept.made.get()) else { return };
        kept.made.set(asked);
        match autosave.write(&**kept.table.borrow(), record, head) {
            Err(StoreError) if may_make_room => {
                let kept = Rc::clone(kept);
                spawn_local(async move {
                    storage::make_room(true).await;
                    kept.ask();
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
