//! Many games in one file.

use serde::{Deserialize, Serialize};

use super::{
    BACKUP_FORMAT, Parts, SaveError,
    block::{parse_part, to_json},
    envelope, text,
};
use crate::mail::Here;

const BACKUP_VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    pub games: Vec<Kept>,
}

/// A game as one device has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kept {
    #[serde(default)]
    pub name: String,
    /// Absent if every seat is played there.
    #[serde(default)]
    pub seats: Option<Here>,
    /// The text of its file. As text, a damaged game cannot spoil the others.
    pub save: String,
}

/// Whatever a player may import.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    Save(Parts),
    Backup(Backup),
}

#[derive(Serialize, Deserialize)]
struct File<G> {
    format: String,
    version: u64,
    games: G,
}

impl Backup {
    pub fn to_file(&self) -> String {
        let file = File { format: BACKUP_FORMAT.to_owned(), version: BACKUP_VERSION, games: &self.games };
        text::to_ascii(&to_json(&file)) + "\n"
    }

    fn from_json(text: &str) -> Result<Self, SaveError> {
        let label: File<serde::de::IgnoredAny> = parse_part(text).map_err(SaveError::Damaged)?;
        if label.version > BACKUP_VERSION {
            return Err(SaveError::NewerBackup);
        }
        parse_part(text).map(|File { games, .. }| Self { games }).map_err(SaveError::Damaged)
    }
}

impl Delivery {
    pub fn from_file(bytes: &[u8]) -> Result<Self, SaveError> {
        let json = envelope::open(bytes)?;
        match Parts::from_json(&json) {
            Err(SaveError::Backup) => Backup::from_json(&json).map(Self::Backup),
            parts => parts.map(Self::Save),
        }
    }
}
