//! The optional rules. Each has a file with its [`Entry`] and its logic, and a line in the table.

mod agenda;
mod entry;
mod orders;
mod stored;
mod table;

pub use agenda::{Question, Roll, Routine, Wording};
pub use entry::{Entry, Game, Setting, check};
pub use orders::Order;
pub(crate) use orders::{judge, offered};
pub use stored::{Action, Event, State};
pub use table::Variant;
