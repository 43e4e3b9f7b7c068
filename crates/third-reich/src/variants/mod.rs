//! The optional rules. Each has a file with its [`Entry`] and its logic, and a line in the table.

mod agenda;
pub(crate) mod air_supply;
pub(crate) mod american_entry;
mod automatic_bribes;
pub(crate) mod doctrine;
mod entry;
pub(crate) mod evacuation;
mod forced_exit;
pub(crate) mod influence_order;
pub(crate) mod invaded;
pub(crate) mod last_year;
pub(crate) mod lending;
pub(crate) mod manpower;
pub(crate) mod more_weather;
pub(crate) mod mountain;
mod orders;
pub(crate) mod soviet_limits;
mod stored;
pub(crate) mod supply_paths;
pub(crate) mod sustained_offensive;
mod table;

pub(crate) use agenda::next;
use agenda::record;
pub use agenda::{Question, Roll, Routine, Wording};
pub use entry::{Entry, Game, Setting, check};
pub use orders::Order;
pub(crate) use orders::{judge, offered};
pub use stored::{Action, Event, State};
pub use table::Variant;
