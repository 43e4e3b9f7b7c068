//! A data file that a player has brought.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde_json::error::Category;

use crate::{BadData, save::text, screen::Part};

pub const MAX_DATA_FILE_BYTES: usize = 2 << 20;
const MAX_QUOTED_LETTERS: usize = 400;

/// Why a data file cannot be used, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DataFileError {
    #[error("The file is empty.")]
    Empty,
    #[error("The file is larger than {} MB, the most for a map, charts or a scenario.", MAX_DATA_FILE_BYTES >> 20)]
    TooLarge,
    #[error("The file is a compressed archive. Unpack it, and load the file inside.")]
    Archive,
    #[error(
        "The file is not a map, charts or a scenario: those are JSON text that begins with \"{{\", and has no comments."
    )]
    NotJson,
    #[error("Line {0} has a letter that is not in UTF-8 or UTF-16. Save the file as UTF-8.")]
    Encoding(usize),
    #[error("The file is cut off, or lacks a closing bracket: it ends at line {0}.")]
    CutOff(usize),
    #[error("The file is not sound JSON: {0}.")]
    Syntax(String),
    #[error("The file is a saved game. Import it on the start page.")]
    Save,
    #[error("The file is none of this game's: it has no field {0}.")]
    Unknown(String),
    #[error("The {} cannot be used: {}.", .0.part, abridged(&.0.fault))]
    Unsound(BadData),
}

impl From<BadData> for DataFileError {
    fn from(mut bad: BadData) -> Self {
        let kinds = [("u8", " from 0 to 255"), ("i8", " from -128 to 127"), ("u16", " from 0 up"), ("i32", "")];
        for (kind, range) in kinds {
            bad.fault = bad.fault.replace(&format!("expected {kind}"), &format!("expected a whole number{range}"));
        }
        Self::Unsound(bad)
    }
}

/// A fault may quote the file at any length, and ends with the line's number.
fn abridged(fault: &str) -> String {
    let letters: Vec<char> = fault.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    match letters.len().checked_sub(MAX_QUOTED_LETTERS) {
        Some(excess @ 1..) => {
            let (head, tail) = letters.split_at(MAX_QUOTED_LETTERS - 60);
            head.iter().chain(&['…']).chain(&tail[excess..]).collect()
        }
        _ => letters.into_iter().collect(),
    }
}

/// The text of a file, with its lines numbered as they were, and which of these parts it is.
pub fn read_data_file(bytes: &[u8], parts: &'static [Part]) -> Result<(&'static Part, String), DataFileError> {
    if bytes.len() > MAX_DATA_FILE_BYTES {
        return Err(DataFileError::TooLarge);
    }
    if let [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, ..] = bytes {
        return Err(DataFileError::Archive);
    }
    let decoded = text::decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let body = text::trim(&decoded);
    let Some((before, _)) = decoded.split_once('{').filter(|_| body.starts_with('{')) else {
        return Err(if body.is_empty() { DataFileError::Empty } else { DataFileError::NotJson });
    };
    let text = format!("{}{body}\n", "\n".repeat(before.matches('\n').count()));
    if let Some(index) = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(DataFileError::Encoding(index + 1));
    }
    let fields: BTreeMap<String, IgnoredAny> = serde_json::from_str(&text).map_err(|error| match error.classify() {
        Category::Eof => DataFileError::CutOff(text.lines().count()),
        _ => DataFileError::Syntax(error.to_string()),
    })?;
    match parts.iter().find(|part| fields.contains_key(part.telltale)) {
        Some(part) => Ok((part, text)),
        None if fields.contains_key("checkpoint") => Err(DataFileError::Save),
        None => {
            let telltales: Vec<_> = parts.iter().map(|part| format!("\"{}\" ({})", part.telltale, part.id)).collect();
            Err(DataFileError::Unknown(telltales.join(" or ")))
        }
    }
}
