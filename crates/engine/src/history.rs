use serde::{Deserialize, Serialize};

use crate::{Rules, Slot, save::block};

/// One answer, and all that followed from it until the next prompt.
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Entry<R: Rules> {
    pub revision: u32,
    /// Absent, like the action, where the rules ran on by themselves, as at the start of a game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub action: Option<R::Action>,
    /// How many secrets the answer laid face down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub face_down: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dice: Vec<Vec<u8>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opened: Vec<Slot>,
    pub events: Vec<R::Event>,
    /// The entry ends inside a procedure, where the position alone does not say what comes next.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unfinished: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl<R: Rules> Entry<R> {
    pub fn unprompted() -> Self {
        Self {
            revision: R::REVISION,
            seat: None,
            action: None,
            face_down: 0,
            dice: Vec::new(),
            opened: Vec::new(),
            events: Vec::new(),
            unfinished: false,
        }
    }

    pub fn batches(&self) -> u32 {
        u32::try_from(self.dice.len()).unwrap_or(u32::MAX)
    }

    pub fn is_foreign(&self) -> bool {
        self.revision != R::REVISION
    }

    /// Whether taking the entry back would teach a player nothing, and these rules could play it again.
    pub fn is_reversible(&self) -> bool {
        self.action.is_some() && self.dice.is_empty() && self.opened.is_empty() && !self.is_foreign()
    }

    /// The first way in which a recorded entry differs from this one, which the rules have just played.
    pub fn difference(&self, recorded: &Self) -> Option<&'static str> {
        [
            (self.seat != recorded.seat, "it is recorded for the wrong seat"),
            (self.face_down != recorded.face_down, "it lays the wrong number of pieces face down"),
            (self.dice != recorded.dice, "its dice are not the ones that this game rolls"),
            (self.opened != recorded.opened, "it opens the wrong secrets"),
            (self.events != recorded.events, "its results are not what the rules give"),
            (self.unfinished != recorded.unfinished, "it ends in the wrong place"),
        ]
        .into_iter()
        .find_map(|(differs, how)| differs.then_some(how))
    }
}

/// Where the procedure that is unfinished after these entries began; their length if there is none.
pub fn last_quiet<R: Rules>(entries: &[Entry<R>]) -> usize {
    entries.iter().rposition(|entry| !entry.unfinished).map_or(0, |index| index + 1)
}

/// A quiet position, and how much history lies behind it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint<P> {
    pub chunks: u32,
    /// The hash chain over the set-up, the data and those chunks.
    pub chain: String,
    pub actions: u32,
    pub batches: u32,
    pub slots: Slot,
    pub position: P,
}

impl<P: Clone> Checkpoint<P> {
    /// Where these entries lead from here, by their events alone. A chunk that holds them is still to be added.
    pub fn after<R: Rules<Position = P>>(&self, entries: &[Entry<R>]) -> Self {
        let mut reached = self.clone();
        for entry in entries {
            reached.actions = reached.actions.saturating_add(u32::from(entry.action.is_some()));
            reached.batches = reached.batches.wrapping_add(entry.batches());
            reached.slots = reached.slots.saturating_add(entry.face_down);
            entry.events.iter().for_each(|event| R::apply(&mut reached.position, event));
        }
        reached
    }

    pub fn add_chunk(&mut self, packed: &str) {
        self.chunks = self.chunks.saturating_add(1);
        self.chain = block::link(&self.chain, packed);
    }
}

/// A stretch of older history. Once sealed it never changes.
#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Chunk<R: Rules> {
    pub start: Checkpoint<R::Position>,
    pub entries: Vec<Entry<R>>,
}

/// A face-down piece in its seat's private store.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Held<S> {
    pub seat: String,
    pub secret: S,
}
