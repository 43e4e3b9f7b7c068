//! Political markers (3.14).

mod agenda;
mod stored;

pub use agenda::{Question, Roll, Routine};
pub use stored::{Action, Event, Marker, State};
