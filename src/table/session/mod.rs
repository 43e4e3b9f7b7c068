//! A game on the table, as signals. Every change to the game goes through here.

mod briefing;
mod taps;

use std::convert::Infallible;

use catalog::Table;
use engine::{
    Refusal, Verdict,
    screen::{Atlas, Choice, LogLine, Motion, Prompt, SpaceId, Throw, View},
};
use leptos::prelude::*;

use super::{consent::Proposal, history, mail::Hold, sitting::Sitting};
use crate::{
    opening::OpenError,
    storage::{News, Slot, StoreError},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Panel {
    Tracks,
    Log,
    Sheets,
    Menu,
    Key,
    Find,
    Figures,
    Calculator,
    Data,
    Settings,
    Seats,
    /// For every unit and place, or for those in a space.
    Orders(Option<SpaceId>),
    Space(SpaceId),
}

/// What the map shows, and who gets its taps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Play,
    History,
    Umpire,
}

/// Why the last tap did nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub rule: &'static str,
}

impl From<Refusal> for Notice {
    fn from(Refusal { rule, reason }: Refusal) -> Self {
        Self { text: reason, rule }
    }
}

#[derive(Clone, Copy)]
pub struct Session {
    sitting: Sitting,
    /// The sandbox to lay out next.
    sandbox: StoredValue<Option<Box<dyn Table>>, LocalStorage>,
    lay_out: Callback<()>,
    pub is_sandbox: bool,
    pub mode: RwSignal<Mode>,
    /// The action that the history shows.
    pub moment: RwSignal<u32>,
    /// What the seats are being asked to agree to.
    pub proposal: RwSignal<Option<Proposal>, LocalStorage>,
    /// The real dice that play is waiting for.
    pub throw: RwSignal<Option<Throw>>,
    pub hold: RwSignal<Option<Hold>>,
    /// The computer waits for the player's word.
    pub stopped: RwSignal<bool>,
    /// What a file has brought, while the history is showing it.
    pub news: RwSignal<Option<News>>,
    pub can_redo: RwSignal<bool>,
    pub board: StoredValue<Atlas>,
    /// Set after every action and undo.
    pub view: RwSignal<View>,
    /// Absent behind the curtain, and once the game is over.
    pub prompt: RwSignal<Option<Prompt>>,
    /// The seat that the tablet must be passed to.
    pub curtain: RwSignal<Option<String>>,
    pub verdict: RwSignal<Option<Verdict>>,
    pub can_undo: RwSignal<bool>,
    /// Where the last undo has put a piece back.
    pub restored: RwSignal<Option<SpaceId>>,
    pub report: RwSignal<Vec<LogLine>>,
    pub notice: RwSignal<Option<Notice>>,
    pub unsaved: RwSignal<Option<StoreError>>,
    pub panel: RwSignal<Option<Panel>>,
    /// Taps on the map inspect, and choose nothing.
    pub inspecting: RwSignal<bool>,
    /// The choice that a coach has asked for. It has said why, so no caution follows.
    pub advised: StoredValue<Option<Choice>>,
}

impl Session {
    pub(super) fn new(
        sitting: Sitting,
        sandbox: StoredValue<Option<Box<dyn Table>>, LocalStorage>,
        lay_out: Callback<()>,
    ) -> Self {
        let (board, summary) = sitting.read(|table| (table.board(), table.summary()));
        let session = Self {
            sitting,
            sandbox,
            lay_out,
            is_sandbox: summary.sandbox,
            mode: RwSignal::default(),
            moment: RwSignal::default(),
            proposal: RwSignal::new_local(None),
            throw: RwSignal::default(),
            can_redo: RwSignal::default(),
            board: StoredValue::new(board.into()),
            view: RwSignal::default(),
            prompt: RwSignal::default(),
            curtain: RwSignal::default(),
            verdict: RwSignal::default(),
            can_undo: RwSignal::default(),
            restored: RwSignal::default(),
            report: RwSignal::default(),
            notice: RwSignal::default(),
            unsaved: sitting.unsaved,
            hold: RwSignal::default(),
            stopped: sitting.stopped,
            news: RwSignal::default(),
            panel: RwSignal::default(),
            inspecting: RwSignal::default(),
            advised: StoredValue::default(),
        };
        session.refresh();
        Effect::new(move |_| {
            sitting.message.track();
            sitting.message.write_untracked().take().into_iter().for_each(|message| session.tell(message));
        });
        session.brief();
        if summary.taken_up_again {
            session.tell("A rule has been corrected since this game was saved, and a procedure was taken up again.");
        }
        history::catch_up(session);
        session
    }

    /// Where the game is stored. A sandbox is not.
    pub fn slot(self) -> Option<Slot> {
        self.sitting.slot()
    }

    pub fn is_by_mail(self) -> bool {
        self.peek(|table| table.places().iter().any(|place| place.is_by_mail()))
    }

    /// Asks the game something, and again after every action if the caller is reactive.
    pub fn ask<T>(self, question: impl FnOnce(&dyn Table) -> T) -> T {
        self.view.track();
        self.peek(question)
    }

    pub fn peek<T>(self, question: impl FnOnce(&dyn Table) -> T) -> T {
        self.sitting.read(question)
    }

    /// Works on what the table holds besides the game, such as an umpire's edits in the making.
    pub fn handle<T>(self, work: impl FnOnce(&mut dyn Table) -> T) -> T {
        self.sitting.write(work)
    }

    /// Changes the game, returns to play and saves. An error is shown instead. Returns whether the change was made.
    pub fn change<E: ToString>(self, change: impl FnOnce(&mut dyn Table) -> Result<(), E>) -> bool {
        renew(self.notice, None);
        let is_made = self.handle(change).map_err(|error| self.tell(error)).is_ok();
        if is_made {
            self.refresh();
            self.sitting.save_soon();
        }
        is_made
    }

    /// Like [`Self::change`], for what cannot fail.
    pub fn update(self, change: impl FnOnce(&mut dyn Table)) {
        self.change(|table| {
            change(table);
            Ok::<_, Infallible>(())
        });
    }

    /// Draws the pieces alone, between the computer's actions.
    pub fn redraw(self) {
        self.view.set(self.peek(|table| table.view()));
    }

    pub fn save_now(self) {
        self.sitting.save_now();
    }

    pub fn save_soon(self) {
        self.sitting.save_soon();
    }

    pub fn save_eventually(self) {
        self.sitting.save_eventually();
    }

    pub fn is_saving(self) -> bool {
        self.sitting.is_saving()
    }

    /// Draws everything afresh from the real game: after a change to its board, or to leave a sandbox.
    pub fn lay_out_again(self) {
        self.lay_out.run(());
    }

    /// Opens a sandbox at the position after an action.
    pub fn try_out(self, action: u32) {
        let seed = getrandom::u64().map_err(|_| OpenError::NoRandomness.to_string());
        match seed.and_then(|seed| self.peek(|table| table.sandbox(action, seed)).map_err(|error| error.to_string())) {
            Ok(sandbox) => {
                self.sandbox.set_value(Some(sandbox));
                self.lay_out_again();
            }
            Err(error) => self.tell(error),
        }
    }

    pub fn choose(self, choice: Option<Choice>) {
        let Some(choice) = choice else { return };
        renew(self.notice, None);
        match self.handle(|table| table.choose(choice)) {
            Ok(true) => {
                self.refresh();
                self.sitting.save_soon();
            }
            Ok(false) => self.show_prompt(),
            Err(refusal) => self.notice.set(Some(refusal.into())),
        }
    }

    pub fn undo(self) {
        let before = self.view.get_untracked();
        self.change(|table| table.undo());
        let motions = self.view.read_untracked().motions_since(&before, &self.board.read_value());
        self.restored.set(motions.iter().find_map(|motion| match *motion {
            Motion::Moved { to: space, .. } | Motion::Entered(space) => Some(space),
            Motion::Hit(_) | Motion::Lost(..) => None,
        }));
        // What the action before has brought is old news.
        self.report.set(Vec::new());
    }

    pub fn redo(self) {
        self.update(|table| table.redo());
    }

    pub fn show_prompt(self) {
        renew(self.curtain, None);
        self.prompt.set(self.peek(|table| table.prompt()));
    }

    pub fn tell(self, text: impl ToString) {
        self.notice.set(Some(Notice { text: text.to_string(), rule: "" }));
    }

    /// Shows the game as it stands, which also ends the history and umpire modes.
    pub fn refresh(self) {
        if self.news.write().take().is_some() {
            self.slot().iter().for_each(|slot| _ = slot.relabel(|label| label.news = None));
        }
        self.peek(|table| self.show(table));
    }

    fn show(self, table: &dyn Table) {
        let summary = table.summary();
        self.view.set(table.view());
        renew(self.can_undo, table.can_undo());
        renew(self.can_redo, table.can_redo());
        self.throw.set(table.awaited_throw());
        renew(self.hold, Hold::of(table));
        renew(self.mode, Mode::Play);
        renew(self.report, table.report());
        renew(self.verdict, summary.verdict);
        if table.needs_curtain() {
            self.curtain.set(summary.waiting_for.map(|seat| seat.name));
            self.prompt.set(None);
        } else {
            self.show_prompt();
        }
    }
}

/// A tap changes few of the signals, and whatever follows the others is left asleep.
fn renew<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|held| std::mem::replace(held, value) != *held);
}
