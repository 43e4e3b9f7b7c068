//! The save file. `docs/save-format.md` describes it.

mod backup;
pub(crate) mod block;
mod checking;
mod claims;
mod compression;
mod envelope;
mod error;
mod file;
mod head;
mod mend;
mod piecemeal;
pub(crate) mod text;
mod verify;

pub use backup::{Backup, Delivery, Kept};
pub use block::{compress, expand};
pub use checking::{Checking, Headway};
pub use compression::Compression;
pub use error::SaveError;
pub use file::{MAX_FILE_BYTES, Parts};
pub use piecemeal::Piecemeal;
pub use verify::Verified;

/// The version of the format that this build writes.
pub(crate) const VERSION: u32 = 3;
const FORMAT: &str = "hexfront-save";
const BACKUP_FORMAT: &str = "hexfront-backup";
