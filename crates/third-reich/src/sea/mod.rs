//! Sea zones: their boxes, control and raiding, and what crosses them (6, 7.2, 12.4).

mod agenda;
mod chart;
pub(crate) mod contest;
pub mod control;
pub(crate) mod homing;
mod navigator;
pub(crate) mod placement;
pub mod ports;
pub(crate) mod raiding;
mod stored;
pub(crate) mod trade;
mod zones;

pub use agenda::{Question, Roll, Routine};
pub use chart::{SeaChart, UsBox};
pub use control::{Waters, controllers};
pub use navigator::Navigator;
pub use stored::{Action, Cargo, Convoy, Course, Crossing, Event, Posting, Shipment, State, Trade};
pub use zones::{Seas, Zones, atlantic_boxes};
