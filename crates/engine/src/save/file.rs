//! From the bytes of a file to the parts of a save, and back. Nothing here depends on the game.

use std::{borrow::Cow, collections::BTreeMap};

use serde::Deserialize;
use serde_json::{Value, error::Category, value::RawValue};

use super::{FORMAT, SaveError, VERSION, block::to_json};
use crate::data::parse_json;

pub const MAX_FILE_BYTES: usize = 64 << 20;

/// A save in the pieces that are stored apart: the head, which changes with every action, and the blocks, which
/// are only ever added to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts {
    pub head: String,
    pub blocks: Vec<String>,
}

#[derive(Deserialize)]
struct Label {
    format: Option<Value>,
    version: Option<Value>,
    game: Option<String>,
}

impl Parts {
    pub fn from_file(bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = decode(bytes);
        let text = text.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '\u{feff}' | '\0'));
        game_of(text)?;
        let mut fields: BTreeMap<String, &RawValue> = parse_json_borrowed(text)?;
        let blocks = fields.remove("blocks").ok_or_else(|| SaveError::Damaged("its blocks are missing".into()))?;
        let blocks = parse_json(blocks.get()).map_err(|fault| SaveError::Damaged(format!("blocks: {fault}")))?;
        Ok(Self { head: to_json(&fields), blocks })
    }

    /// The id of the game, once the head is known to be a save that this build can read.
    pub fn game(&self) -> Result<String, SaveError> {
        game_of(&self.head)
    }
}

fn game_of(text: &str) -> Result<String, SaveError> {
    if text.is_empty() {
        return Err(SaveError::Empty);
    }
    if !text.starts_with('{') {
        let is_json = serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
        return Err(if is_json { SaveError::NotASave } else { SaveError::NotJson });
    }
    let label: Label = parse_json_borrowed(text)?;
    if label.format.as_ref().and_then(Value::as_str) != Some(FORMAT) {
        return Err(SaveError::NotASave);
    }
    match label.version.as_ref().and_then(Value::as_u64) {
        Some(version) if version > u64::from(VERSION) => Err(SaveError::Newer(version)),
        Some(1..) => label.game.ok_or_else(|| SaveError::Damaged("it names no game".into())),
        _ => Err(SaveError::Damaged("it has no format version".into())),
    }
}

fn parse_json_borrowed<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, SaveError> {
    serde_json::from_str(text).map_err(|error| match error.classify() {
        Category::Eof => SaveError::CutOff,
        _ if text.contains(FORMAT) => SaveError::Damaged(error.to_string()),
        Category::Data => SaveError::NotASave,
        Category::Syntax | Category::Io => SaveError::NotJson,
    })
}

/// Editors on Windows re-save text as UTF-16, with a byte-order mark or without.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        Cow::Owned(String::from_utf16_lossy(&units))
    };
    match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes),
    }
}
