//! Ships under way in an impulse: transport, landings and strikes (6.7, 6.8, 10, 11.6).

mod agenda;
mod stored;

pub use agenda::{Question, Roll, Routine};
pub use stored::{Action, Event, State};
