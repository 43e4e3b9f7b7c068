use std::{collections::BTreeSet, mem, rc::Rc};

use crate::{
    Answer, BadData, Data, Play, Refusal, Rules, Source,
    history::{Checkpoint, Chunk, Entry, Held},
    replay::replay,
    save::{SaveError, block},
};

/// Entries are sealed into a chunk once this many lie beyond the reach of undo.
const ENTRIES_PER_CHUNK: usize = 64;

/// What is chosen when a game is made, and never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Tells this game from every other.
    pub id: u64,
    pub scenario: String,
    pub options: BTreeSet<String>,
    pub seed: u64,
}

/// A game in play, with its history.
pub struct Game<R: Rules> {
    pub(crate) setup: Setup,
    /// The packed data, then each sealed chunk.
    pub(crate) blocks: Vec<String>,
    pub(crate) checkpoint: Checkpoint<R::Position>,
    pub(crate) entries: Vec<Entry<R>>,
    pub(crate) superseded: Vec<Entry<R>>,
    /// Undo leaves this many entries alone, because another seat has answered since.
    pub(crate) settled: usize,
    pub(crate) play: Play<R>,
}

impl<R: Rules> Game<R> {
    pub fn new(setup: Setup, data: &Data) -> Result<Self, BadData> {
        let rules = Rc::new(R::load(data)?);
        let packed = block::pack(data);
        let checkpoint = Self::opening(&rules, &setup, &packed);
        let mut play = Play::at(rules, &checkpoint, Vec::new(), Source::Seeded(setup.seed));
        let entries = vec![play.run_on(Entry::unprompted())];
        Ok(Self { setup, blocks: vec![packed], checkpoint, entries, superseded: Vec::new(), settled: 0, play })
    }

    pub(crate) fn opening(rules: &R, setup: &Setup, packed_data: &str) -> Checkpoint<R::Position> {
        let Setup { id, scenario, options, seed } = setup;
        let identity = block::to_json(&(R::GAME, id, scenario, options, seed));
        let (chain, position) = (block::link(&identity, packed_data), rules.opening(options));
        Checkpoint { chunks: 0, chain, actions: 0, batches: 0, slots: 0, position }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn play(&self) -> &Play<R> {
        &self.play
    }

    /// The seat that gave the latest answer.
    pub fn last_seat(&self) -> Option<&str> {
        self.entries.last()?.seat.as_deref()
    }

    /// The events of the latest entry.
    pub fn last_events(&self) -> &[R::Event] {
        self.entries.last().map_or(&[], |entry| &entry.events)
    }

    /// Whether a corrected rule has made this game take up a procedure again.
    pub fn was_taken_up_again(&self) -> bool {
        !self.superseded.is_empty()
    }

    pub fn answer(&mut self, answer: Answer<R>) -> Result<(), Refusal> {
        // Sealing comes before the new entry, so that the head always holds the latest procedure whole.
        let due = self.entries.len() >= ENTRIES_PER_CHUNK && self.play.is_quiet();
        let reached = due.then(|| self.checkpoint.after(&self.play));
        let entry = self.play.record(answer)?;
        if self.last_seat() != entry.seat.as_deref() {
            self.settled = self.entries.len();
        }
        if let Some(reached) = reached.filter(|_| !self.can_undo()) {
            self.seal(reached);
        }
        self.entries.push(entry);
        Ok(())
    }

    /// Undo stops at dice, an opened secret, and any answer that another seat has answered after.
    pub fn can_undo(&self) -> bool {
        self.entries.len() > self.settled && self.entries.last().is_some_and(Entry::is_reversible)
    }

    pub fn undo(&mut self) -> Result<(), SaveError> {
        if self.can_undo() {
            self.entries.pop();
            let (entries, store) = (mem::take(&mut self.entries), mem::take(&mut self.play.secrets));
            self.play = self.play_from(&self.checkpoint, &store)?;
            self.entries = replay(&mut self.play, entries, &store)?.entries;
        }
        Ok(())
    }

    pub(crate) fn play_from(
        &self,
        checkpoint: &Checkpoint<R::Position>,
        store: &[Held<R::Secret>],
    ) -> Result<Play<R>, SaveError> {
        Self::play_at(Rc::clone(&self.play.rules), &self.setup, checkpoint, store)
    }

    pub(crate) fn play_at(
        rules: Rc<R>,
        setup: &Setup,
        checkpoint: &Checkpoint<R::Position>,
        store: &[Held<R::Secret>],
    ) -> Result<Play<R>, SaveError> {
        let secrets = store.get(..checkpoint.slots as usize).ok_or_else(SaveError::missing_secrets)?;
        rules.validate(&checkpoint.position, checkpoint.slots).map_err(SaveError::Damaged)?;
        Ok(Play::at(rules, checkpoint, secrets.to_vec(), Source::Seeded(setup.seed)))
    }

    fn seal(&mut self, reached: Checkpoint<R::Position>) {
        let start = mem::replace(&mut self.checkpoint, reached);
        let packed = block::pack(&Chunk::<R> { start, entries: mem::take(&mut self.entries) });
        self.checkpoint.add_chunk(&packed);
        self.blocks.push(packed);
        self.settled = 0;
    }
}
