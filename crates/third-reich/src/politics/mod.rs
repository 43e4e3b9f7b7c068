//! Alliances, war and surrender (5, 26).

mod agenda;
pub(crate) mod declaration;
pub(crate) mod limits;
mod relations;
mod stored;
pub(crate) mod surrender;

pub use agenda::{Question, Roll, Routine};
pub use stored::{Action, Event, Fact, State};
