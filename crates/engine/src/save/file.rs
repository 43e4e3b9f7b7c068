//! From the bytes of a file to the parts of a save. Nothing here depends on the game.

use std::collections::BTreeMap;

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::{error::Category, value::RawValue};

use super::{
    BACKUP_FORMAT, FORMAT, SaveError, VERSION,
    block::{parse_part, to_json},
    envelope, text,
};

pub const MAX_FILE_BYTES: usize = 64 << 20;

/// A save in the pieces that are stored apart: the head, which changes with every action, and the blocks, which
/// are only ever added to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parts {
    pub head: String,
    pub blocks: Vec<String>,
}

/// Left unparsed, because other JSON files use these names for other things.
#[derive(Deserialize)]
struct Label<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    #[serde(borrow)]
    game: Option<&'a RawValue>,
    #[serde(borrow)]
    id: Option<&'a RawValue>,
}

impl Parts {
    pub fn from_file(bytes: &[u8]) -> Result<Self, SaveError> {
        Self::from_json(&envelope::open(bytes)?)
    }

    pub(super) fn from_json(text: &str) -> Result<Self, SaveError> {
        game_of(text)?;
        let mut fields: BTreeMap<String, &RawValue> = parse_json_borrowed(text)?;
        let blocks = fields.remove("blocks").ok_or_else(|| SaveError::Damaged("its blocks are missing".into()))?;
        let blocks = parse_part(blocks.get()).map_err(|fault| SaveError::Damaged(format!("blocks: {fault}")))?;
        Ok(Self { head: to_json(&fields), blocks })
    }

    /// Tells this game from every other, whatever else may be wrong with the save.
    pub fn id(&self) -> Option<u64> {
        u64::from_str_radix(&read::<String>(parse_json_borrowed::<Label>(&self.head).ok()?.id)?, 16).ok()
    }

    /// One file, as it would be exported, but with nothing checked.
    pub fn to_file(&self) -> String {
        let open = self.head.trim_end().strip_suffix('}').unwrap_or(&self.head);
        text::to_ascii(&format!("{open},\"blocks\":{}}}\n", to_json(&self.blocks)))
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
        return Err(if serde_json::from_str::<IgnoredAny>(text).is_ok() {
            SaveError::NotASave
        } else {
            SaveError::NotJson
        });
    }
    let label: Label = parse_json_borrowed(text)?;
    match read::<String>(label.format).as_deref() {
        Some(FORMAT) => {}
        Some(BACKUP_FORMAT) => return Err(SaveError::Backup),
        _ => return Err(SaveError::NotASave),
    }
    match read::<u64>(label.version) {
        Some(version) if version > u64::from(VERSION) => Err(SaveError::Newer(version)),
        Some(1..) => read(label.game).ok_or_else(|| SaveError::Damaged("it names no game".into())),
        _ => Err(SaveError::Damaged("its format version is missing or not a whole number".into())),
    }
}

fn read<T: DeserializeOwned>(field: Option<&RawValue>) -> Option<T> {
    serde_json::from_str(field?.get()).ok()
}

fn parse_json_borrowed<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, SaveError> {
    serde_json::from_str(text).map_err(|error| match error.classify() {
        Category::Eof => SaveError::CutOff,
        _ if text.contains(FORMAT) || text.contains(BACKUP_FORMAT) => SaveError::Damaged(error.to_string()),
        Category::Data => SaveError::NotASave,
        Category::Syntax | Category::Io => SaveError::NotJson,
    })
}
