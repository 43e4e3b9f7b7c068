//! What the page does for every screen: the theme, playing offline, lessons, the focus, and rescue after a panic.

pub mod enrolment;
mod focus;
mod offline;
mod rescue;
mod theme;

pub use self::{
    focus::visit,
    offline::{OfflineStatus, UpdateOffer, address},
    rescue::{catch_panics, hold},
    theme::ThemeChoice,
};
