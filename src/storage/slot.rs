use std::{collections::BTreeSet, fmt};

use super::local;

const PREFIX: &str = "hexfront/game/";

/// The save as it now stands.
pub const HEAD: &str = "head";
/// Its spare copies: as it was one save ago, and when it was last opened.
pub const SPARES: [&str; 2] = ["before", "opened"];
pub const LABEL: &str = "label";

/// Where one copy of a game is kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(String);

impl Slot {
    pub fn named(name: &str) -> Self {
        Self(name.to_owned())
    }

    /// A slot for a game with this id that holds nothing yet.
    pub fn vacant(id: u64) -> Self {
        let (taken, first) = (Self::all(), Self(format!("{id:016x}")));
        let copies = (2..).map(|copy| Self(format!("{first}-{copy}")));
        [first.clone()].into_iter().chain(copies).find(|slot| !taken.contains(slot)).unwrap_or(first.clone())
    }

    /// Every slot that holds anything, however damaged.
    pub(super) fn all() -> BTreeSet<Self> {
        local::keys().iter().filter_map(|key| Some(Self::named(key.strip_prefix(PREFIX)?.split_once('/')?.0))).collect()
    }

    pub fn holds(&self, id: u64) -> bool {
        self.0.starts_with(&format!("{id:016x}"))
    }

    /// Which copy of its game this is, unless it is the first.
    pub fn copy(&self) -> Option<&str> {
        Some(self.0.split_once('-')?.1)
    }

    pub(super) fn key(&self, part: impl fmt::Display) -> String {
        format!("{PREFIX}{self}/{part}")
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let prefix = self.key("");
        local::keys().into_iter().filter(|key| key.starts_with(&prefix)).collect()
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
