use super::{MAX_FILE_BYTES, VERSION, envelope::MAX_DEPTH};
use crate::BadData;

const MAX_QUOTED_LETTERS: usize = 300;

/// Why a file cannot be opened, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("The file is empty.")]
    Empty,
    #[error("The file is larger than {} MB, which no Hexfront save is.", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("The file is not a Hexfront save: it is not JSON text.")]
    NotJson,
    #[error("The file is a compressed archive. Unpack it, and open the save inside.")]
    Archive,
    #[error("The file is cut off before its end. Ask for it to be sent again.")]
    CutOff,
    #[error("The file nests its brackets more than {MAX_DEPTH} deep, which no Hexfront save does.")]
    TooDeep,
    #[error("The file is a backup of several games, not one save. Import it on Hexfront's start page.")]
    Backup,
    #[error("The backup was made by a newer Hexfront. Open it in one.")]
    NewerBackup,
    #[error("The file is JSON, but not a Hexfront save.")]
    NotASave,
    #[error("The save is in format {0}, and this Hexfront reads up to format {VERSION}. Open it in a newer Hexfront.")]
    Newer(u64),
    #[error("The save is of a game that this Hexfront does not have: \"{}\".", one_line(.0))]
    UnknownGame(String),
    #[error("The save is damaged: {}.", one_line(.0))]
    Damaged(String),
    #[error("The save has been altered at action {action}: {}.", one_line(.how))]
    Altered { action: u32, how: String },
}

/// A fault may quote the file, which can hold text of any length, line breaks and terminal codes.
fn one_line(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let line: String = letters.by_ref().take(MAX_QUOTED_LETTERS).collect();
    if letters.next().is_some() { line + "…" } else { line }
}

impl SaveError {
    pub(crate) fn missing_secrets() -> Self {
        Self::Damaged("some of its face-down pieces are missing".into())
    }
}

impl From<BadData> for SaveError {
    fn from(bad: BadData) -> Self {
        Self::Damaged(bad.to_string())
    }
}
