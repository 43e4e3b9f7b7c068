//! Sea zones: their boxes, control and raiding, and what crosses them (6, 7.2, 12.4).

mod agenda;
mod chart;
pub mod control;
mod navigator;
pub mod ports;
mod stored;
mod zones;

pub use agenda::{Question, Roll, Routine};
pub use chart::{SeaChart, UsBox};
pub use control::{Waters, controllers};
pub use navigator::Navigator;
pub use stored::{Action, Event, State};
pub use zones::{Seas, Zones};

use crate::{Nation, Phase, Situation};

/// 6.4
pub(crate) fn placement_order(_now: &Situation) -> Vec<Nation> {
    Vec::new()
}

pub(crate) fn placement(_now: &Situation, _phase: Phase, _nation: Nation) -> Option<Question> {
    None
}
