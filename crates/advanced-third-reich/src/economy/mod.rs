//! BRPs: where they come from, and what they buy.

pub mod accounts;
pub mod construction;
pub mod grants;
pub mod industry;
pub mod options;
pub mod recall;
pub mod year;
