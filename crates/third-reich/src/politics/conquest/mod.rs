//! Territory that changes hands, and the minors that fall and rise with it (17, 26.2-26.4).

pub mod division;
pub mod exodus;
pub mod fleets;
pub mod gifts;
pub mod liberation;
pub mod revival;
pub mod surrender;
pub mod switching;
pub mod territory;
