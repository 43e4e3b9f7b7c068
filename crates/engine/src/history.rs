use serde::{Deserialize, Serialize};

use crate::{Play, Rules, Slot, save::block};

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

    /// Whether taking the entry back would teach a player nothing.
    pub fn is_reversible(&self) -> bool {
        self.action.is_some() && self.dice.is_empty() && self.opened.is_empty()
    }

    /// The first way in which a recorded entry differs from this one, which the rules have just played.
    pub fn difference(&self, recorded: &Self) -> Option<&'static str> {
        [
            (self.seat != recorded.seat, "it is recorded for the wrong seat"),
            (self.dice != recorded.dice, "its dice are not the ones that this game rolls"),
            (self.opened != recorded.opened, "it opens the wrong secrets"),
            (self.events != recorded.events, "its results are not what the rules give"),
            (self.unfinished != recorded.unfinished, "it ends in the wrong place"),
        ]
        .into_iter()
        .find_map(|(differs, how)| differs.then_some(how))
    }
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
    /// Where `play`, which started here, now stands. The chunk between the two is still to be added.
    pub fn after<R: Rules<Position = P>>(&self, play: &Play<R>) -> Self {
        Self {
            chunks: self.chunks,
            chain: self.chain.clone(),
            actions: play.actions,
            batches: play.batches,
            slots: play.slots(),
            position: play.position.clone(),
        }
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
