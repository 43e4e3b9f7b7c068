//! Checks that any game makes of a player's file.

use crate::Provenance;

pub const LONGEST_NAME: usize = 100;
pub const LONGEST_NOTE: usize = 2_000;

/// An error begins with the field at fault.
pub type Fault = Result<(), String>;

pub fn require(holds: bool, fault: impl Into<String>) -> Fault {
    if holds { Ok(()) } else { Err(fault.into()) }
}

pub fn short<'a>(field: &str, most: usize, texts: impl IntoIterator<Item = &'a String>) -> Fault {
    require(
        texts.into_iter().all(|text| text.chars().count() <= most),
        format!("{field}: a text has at most {most} letters"),
    )
}

pub fn provenance(provenance: &Provenance) -> Fault {
    short("provenance", LONGEST_NOTE, [&provenance.to_string()])
}
