//! IPCs: how they are earned, and what they buy.

pub mod convoys;
pub mod free_french;
pub mod income;
pub mod mobilize;
pub mod objectives;
pub mod purchase;
pub mod research;
