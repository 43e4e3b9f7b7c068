use super::{MAX_FILE_BYTES, VERSION};
use crate::BadData;

/// Why a file cannot be opened, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("The file is empty.")]
    Empty,
    #[error("The file is larger than {} MB, which no Hexfront save is.", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("The file is not a Hexfront save: it is not JSON text.")]
    NotJson,
    #[error("The file is cut off before its end. Ask for it to be sent again.")]
    CutOff,
    #[error("The file is JSON, but not a Hexfront save.")]
    NotASave,
    #[error("The save is in format {0}, and this Hexfront reads up to format {VERSION}. Open it in a newer Hexfront.")]
    Newer(u64),
    #[error("The save is of a game that this Hexfront does not have: \"{0}\".")]
    UnknownGame(String),
    #[error("The save is damaged: {0}.")]
    Damaged(String),
    #[error("The save has been altered at action {action}: {how}.")]
    Altered { action: u32, how: String },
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
