//! The immutable parts of a save: JSON, deflated, in base64, and chained by SHA-256.

use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};
use serde::{Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

use super::SaveError;
use crate::data::parse_json;

pub const MAX_INFLATED_BYTES: usize = 16 << 20;
/// A chunk is archived while a player waits, so speed counts for more than the last few bytes.
pub(super) const LEVEL: u8 = 2;

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only text for keys")
}

pub fn pack(value: &impl Serialize) -> String {
    compress(&to_json(value))
}

pub fn unpack<T: DeserializeOwned>(packed: &str, what: &str) -> Result<T, SaveError> {
    parse_part(&expand(packed, what)?).map_err(|fault| SaveError::Damaged(format!("{what} cannot be read: {fault}")))
}

/// The result has a checksum, and never starts as JSON does.
pub fn compress(text: &str) -> String {
    BASE64_STANDARD.encode(compress_to_vec_zlib(text.as_bytes(), LEVEL))
}

pub fn expand(packed: &str, what: &str) -> Result<String, SaveError> {
    let damaged = |fault: &str| SaveError::Damaged(format!("{what} {fault}"));
    let deflated = BASE64_STANDARD.decode(packed).map_err(|_| damaged("is not base64"))?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&deflated, MAX_INFLATED_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => damaged(&format!("unpacks to more than {} MB", MAX_INFLATED_BYTES >> 20)),
            _ => damaged("is corrupt and cannot be unpacked"),
        })?;
    String::from_utf8(bytes).map_err(|_| damaged("is not text"))
}

/// Parses a part of a save. A fault names its field but no line, which would not be the line in the file.
pub fn parse_part<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    parse_json(text).map_err(|fault| fault.rsplit_once(" at line ").map_or(&*fault, |(what, _)| what).to_owned())
}

pub fn link(chain: &str, packed: &str) -> String {
    format!("{:x}", Sha256::new().chain_update(chain).chain_update(packed).finalize())
}
