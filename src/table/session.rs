//! A game on the table, as signals. Every change to the game goes through here.

use catalog::{Summary, Table};
use engine::{
    Refusal, Verdict,
    screen::{Board, Choice, LogLine, Mark, Prompt, SpaceId, View, Weight},
};
use leptos::prelude::*;

use crate::{
    files,
    storage::{Autosave, StoreError},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Tracks,
    Log,
    Sheets,
    Key,
    Space(SpaceId),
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
    table: StoredValue<Box<dyn Table>, LocalStorage>,
    autosave: StoredValue<Autosave>,
    pub board: StoredValue<Board>,
    /// Set after every action and undo.
    pub view: RwSignal<View>,
    /// Absent behind the curtain, and once the game is over.
    pub prompt: RwSignal<Option<Prompt>>,
    /// The seat that the tablet must be passed to.
    pub curtain: RwSignal<Option<String>>,
    pub verdict: RwSignal<Option<Verdict>>,
    pub can_undo: RwSignal<bool>,
    pub report: RwSignal<Vec<LogLine>>,
    pub notice: RwSignal<Option<Notice>>,
    pub unsaved: RwSignal<Option<StoreError>>,
    pub panel: RwSignal<Option<Panel>>,
    /// Taps on the map inspect, and choose nothing.
    pub inspecting: RwSignal<bool>,
}

impl Session {
    pub fn new(table: Box<dyn Table>, board: Board, autosave: Autosave) -> Self {
        let (fresh, summary) = (autosave.is_fresh(), table.summary());
        let session = Self {
            table: StoredValue::new_local(table),
            autosave: StoredValue::new(autosave),
            board: StoredValue::new(board),
            view: RwSignal::default(),
            prompt: RwSignal::default(),
            curtain: RwSignal::default(),
            verdict: RwSignal::default(),
            can_undo: RwSignal::default(),
            report: RwSignal::default(),
            notice: RwSignal::default(),
            unsaved: RwSignal::default(),
            panel: RwSignal::default(),
            inspecting: RwSignal::default(),
        };
        session.refresh();
        if fresh {
            session.save();
        }
        if summary.actions == 0 {
            session.report.set(briefing(&summary).unwrap_or_default());
        }
        if summary.taken_up_again {
            session.tell("A rule has been corrected since this game was saved, and a procedure was taken up again.");
        }
        session
    }

    /// Asks the game something, and again after every action if the caller is reactive.
    pub fn ask<T>(self, question: impl FnOnce(&dyn Table) -> T) -> T {
        self.view.track();
        self.peek(question)
    }

    pub fn peek<T>(self, question: impl FnOnce(&dyn Table) -> T) -> T {
        self.table.with_value(|table| question(&**table))
    }

    pub fn choose(self, choice: Option<Choice>) {
        let Some(choice) = choice else { return };
        self.notice.set(None);
        let outcome = self.table.write_value().choose(choice);
        match outcome {
            Ok(true) => {
                self.refresh();
                self.save();
            }
            Ok(false) => self.show_prompt(),
            Err(refusal) => self.notice.set(Some(refusal.into())),
        }
    }

    pub fn undo(self) {
        self.notice.set(None);
        let outcome = self.table.write_value().undo();
        self.refresh();
        // What the action before has brought is old news.
        self.report.set(Vec::new());
        match outcome {
            Ok(()) => self.save(),
            Err(error) => self.tell(error),
        }
    }

    pub fn tap(self, space: SpaceId) {
        if self.inspecting.get_untracked() {
            return self.inspect(space);
        }
        let offered = self.prompt.with_untracked(|prompt| {
            let marked = prompt.as_ref()?.spaces.iter().find(|marked| marked.space == space)?;
            Some((marked.mark, marked.choice?))
        });
        if let Some((mark, choice)) = offered {
            self.put_away(mark);
            return self.choose(Some(choice));
        }
        match self.peek(|table| table.why_not(space)).filter(|_| self.curtain.read_untracked().is_none()) {
            Some(refusal) => self.notice.set(Some(refusal.into())),
            None => self.inspect(space),
        }
    }

    pub fn inspect(self, space: SpaceId) {
        self.notice.set(None);
        self.panel.set(Some(Panel::Space(space)));
    }

    pub fn export(self) {
        if let Err(error) = self.peek(files::export) {
            self.tell(error);
        }
    }

    pub fn show_prompt(self) {
        self.curtain.set(None);
        self.prompt.set(self.peek(|table| table.prompt()));
    }

    /// Clears the map of what a player who has begun another order no longer needs.
    fn put_away(self, chosen: Mark) {
        if matches!(self.panel.get_untracked(), Some(Panel::Space(_))) {
            self.panel.set(None);
        }
        if matches!(chosen, Mark::Source | Mark::Target) {
            self.report.set(Vec::new());
        }
    }

    fn tell(self, text: impl ToString) {
        self.notice.set(Some(Notice { text: text.to_string(), rule: "" }));
    }

    fn refresh(self) {
        let table = self.table.read_value();
        let summary = table.summary();
        self.view.set(table.view());
        self.can_undo.set(table.can_undo());
        self.report.set(table.report());
        self.verdict.set(summary.verdict);
        if table.needs_curtain() {
            self.curtain.set(summary.waiting_for);
            self.prompt.set(None);
        } else {
            self.show_prompt();
        }
    }

    fn save(self) {
        self.unsaved.set(self.peek(|table| self.autosave.write_value().save(table)).err());
    }
}

/// What a player needs to know before the first decision.
fn briefing(summary: &Summary) -> Option<Vec<LogLine>> {
    let scenario = catalog::title(summary.game).ok()?.scenario(&summary.scenario).ok()?;
    let how = "All sides share this screen, and the bar below says who decides. Charts shows what it takes to win. \
        Hold a finger on any space to inspect it.";
    let lines = [(Weight::Heading, scenario.name), (Weight::News, scenario.blurb), (Weight::Detail, how)];
    Some(lines.map(|(weight, text)| LogLine::new(weight, text)).into())
}
