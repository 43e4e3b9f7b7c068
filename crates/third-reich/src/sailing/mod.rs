//! Ships under way in an impulse: transport, landings and strikes (6.7, 6.8, 10, 11.6).

mod agenda;
pub(crate) mod hits;
mod line;
mod round;
mod stored;

pub use agenda::{Question, Roll, Routine};
pub use hits::Hits;
pub use line::{Kind, Line};
pub use round::Round;
pub use stored::{Action, Event, Scene, State, Target};
